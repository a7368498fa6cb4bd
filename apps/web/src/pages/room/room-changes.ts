import type { PersonId, RoomSnapshot } from "@peaches/protocol";
import { findRole, getRoleName, isolateBidi } from "../../format";

/** Describes a change of game, host or seat between `before` and `after` that affects `me`. */
export function describePersonalChange(
  before: RoomSnapshot,
  after: RoomSnapshot,
  me: PersonId,
): string | undefined {
  const texts = [describeEarlyEnd, describeHostChange, describeSeatChange].map((describe) =>
    describe(before, after, me),
  );
  return texts.filter(Boolean).join(" ") || undefined;
}

/** Describes how the seat of `me` differs from the role named `previousRole`, which they had before an absence. */
export function describeSeatOnReturn(
  previousRole: string | undefined,
  snapshot: RoomSnapshot,
  me: PersonId,
): string | undefined {
  const role = getOwnRoleName(snapshot, me);
  if (previousRole === undefined || role === previousRole) return undefined;
  return role
    ? `The seats changed while you were away. Your role is now ${role}.`
    : `You lost your seat as ${previousRole} while you were away. You can take any free one.`;
}

function getOwnRoleName(snapshot: RoomSnapshot, me: PersonId): string | undefined {
  return findRole(snapshot, snapshot.seats.find(({ owner }) => owner === me)?.role)?.name;
}

function hasReconnected(before: RoomSnapshot, after: RoomSnapshot, me: PersonId): boolean {
  const [oldSession, newSession] = [before, after].map(
    ({ people }) => people.find(({ id }) => id === me)?.sessionId,
  );
  return oldSession !== newSession;
}

/** Describes a game that has gone without showing its results. */
function describeEarlyEnd(before: RoomSnapshot, after: RoomSnapshot, me: PersonId): string | undefined {
  if (before.phase !== "playing" || (after.phase !== "lobby" && after.game === before.game)) return undefined;
  if (hasReconnected(before, after, me)) return "That game ended while you were away.";
  // Any member of a project may have ended it.
  if (after.project) return "The game was ended early.";
  const host = after.people.find(({ id }) => id === after.host);
  return host?.id === me ? undefined : `${isolateBidi(host?.name ?? "The host")} ended the game.`;
}

function describeHostChange(before: RoomSnapshot, after: RoomSnapshot, me: PersonId): string | undefined {
  if (before.host === after.host) return undefined;
  if (after.host === me) return "You are the host now.";
  const host = after.people.find(({ id }) => id === after.host);
  return host && before.host === me ? `${isolateBidi(host.name)} is back, and is the host again.` : undefined;
}

function describeSeatChange(before: RoomSnapshot, after: RoomSnapshot, me: PersonId): string | undefined {
  if (hasReconnected(before, after, me)) return describeSeatOnReturn(getOwnRoleName(before, me), after, me);
  const [oldRole, newRole] = [before, after].map(
    ({ seats }) => seats.find(({ owner }) => owner === me)?.role,
  );
  const [seatsBefore, seatsAfter] = [before, after].map(({ seats }) =>
    seats.map(({ id, role }) => id + role).join(),
  );
  if (oldRole === newRole || seatsBefore === seatsAfter) return undefined;
  if (!newRole)
    return "The seats have changed, and none is left for you. You get yours back if they change back.";
  return before.choices.mode === after.choices.mode
    ? `The seats have changed. Your role is now ${getRoleName(after, newRole)}.`
    : undefined;
}
