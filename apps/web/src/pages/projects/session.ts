import type { ProjectMember } from "@peaches/protocol/projects";
import type { RequestOptions } from "../../projects/api";
import type { ProjectSync, SyncState } from "../../projects/project-sync";

/** An open project, as one member sees it. */
export interface Session {
  readonly sync: ProjectSync;
  readonly secret: string;
  readonly project: NonNullable<SyncState["project"]>;
  readonly member: ProjectMember;
}

/** Sends the drafts. Throws if any remains, because the server would then use outdated files. */
export async function saveDrafts({ sync }: Session): Promise<void> {
  if (await sync.flush()) return;
  const { saveError, drafts } = sync.state.get();
  const cause = saveError ?? drafts.find(({ refusal }) => refusal)?.refusal?.error;
  throw new Error(`Your last edits are not saved yet. ${cause?.message ?? "Try again in a moment."}`);
}

/** Sends a request that changes the project, and fetches the result. */
export async function changeProject<Body = object>(
  { sync }: Session,
  path: string,
  options: Omit<RequestOptions, "secret">,
): Promise<Body> {
  const body = await sync.dependencies.request<Body>(path, options);
  await sync.poll();
  return body;
}
