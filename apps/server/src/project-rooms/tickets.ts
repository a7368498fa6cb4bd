// A project's room admits only its members. Both its code and their tickets are derived from stored values, so every
// process of a cluster computes the same ones, and replacing a member's link invalidates their ticket.
import { createHmac, hash, timingSafeEqual } from "node:crypto";
import {
  CODE_LETTERS,
  JoinError,
  type JoinOptions,
  LIMITS,
  PROJECT_CODE_LENGTH,
  truncateCharacters,
} from "@peaches/protocol";
import type { RoomTicket } from "@peaches/protocol/projects";
import { JoinRefusedError } from "../join-refused-error";
import type { PlayStore, ProjectSummary, SourceMember } from "../storage/projects/play-store";

const TOKEN_PATTERN = /^([\w-]+)\.[\w-]+$/;

/** Join options after matchmaking has verified the ticket. No client can send `membership`. */
export interface VerifiedJoinOptions extends JoinOptions {
  readonly membership?: { readonly projectId: string; readonly ticketToken: string };
}

export function getProjectRoomCode(projectId: string): string {
  const digest = hash("sha256", `room:${projectId}`, "buffer").subarray(0, PROJECT_CODE_LENGTH);
  return Array.from(digest, (byte) => CODE_LETTERS.charAt(byte % CODE_LETTERS.length)).join("");
}

export function createTicket(projectId: string, member: SourceMember): RoomTicket {
  const signature = createHmac("sha256", member.secret).update("room ticket").digest("base64url");
  return {
    code: getProjectRoomCode(projectId),
    token: `${projectId}.${signature}`,
    name: getRosterIdentity(member).name,
  };
}

export function findTicketHolder(project: ProjectSummary, ticketToken: string): SourceMember | undefined {
  const digest = hash("sha256", ticketToken, "buffer");
  return project.members.find((member) =>
    timingSafeEqual(digest, hash("sha256", createTicket(project.id, member).token, "buffer")),
  );
}

/** The roster's key for `member`, which outlasts a replaced link, and their name within `LIMITS.name`. */
export function getRosterIdentity({ id, name }: SourceMember): JoinOptions {
  return { token: `member:${id}`, name: truncateCharacters(name, LIMITS.name).trimEnd() };
}

function createTicketError(): JoinRefusedError {
  return new JoinRefusedError(
    JoinError.removed,
    "This game is for the members of a project. Open your project, and press Play together.",
  );
}

/** Returns the options with which the holder of `ticketToken` joins room `code`, or throws a `JoinRefusedError`. */
export async function verifyTicket(
  plays: PlayStore,
  code: string,
  ticketToken: string,
): Promise<VerifiedJoinOptions> {
  const projectId = TOKEN_PATTERN.exec(ticketToken)?.[1];
  const project = projectId && getProjectRoomCode(projectId) === code && (await plays.findSummary(projectId));
  const member = project && findTicketHolder(project, ticketToken);
  if (!member) throw createTicketError();
  return { ...getRosterIdentity(member), membership: { projectId: project.id, ticketToken } };
}
