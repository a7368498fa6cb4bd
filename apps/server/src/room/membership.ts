import { CloseCode, JoinError, type JoinOptions, LIMITS } from "@peaches/protocol";
import { getDailyRole } from "../daily/daily-attempt";
import { RECONNECT_GRACE_MS } from "../people/roster";
import type { Person } from "../people/person";
import type { RoomController } from "./room-controller";

export interface JoinRejection {
  readonly code: number;
  readonly message: string;
}

/**
 * Returns why the join is rejected, if it is. A seat's owner and the pinned host are admitted unless banned.
 */
export function validateJoin(room: RoomController, options: JoinOptions): JoinRejection | undefined {
  const { people, seating, config } = room;
  const person = people.findByToken(options.token);
  if (people.isBanned(options))
    return { code: JoinError.removed, message: "The host removed you from this room." };
  if (person && (person.isPresent || seating.getSeat(person) || person === people.pinnedHost))
    return undefined;
  // A daily room is locked before its creator joins.
  if ((!person || person.hasLeft) && config.locked && people.arrivals > 0)
    return { code: JoinError.locked, message: "The host has locked this room." };
  const isFull = people.connected.length >= LIMITS.spectators + seating.seats.length;
  return isFull ? { code: JoinError.full, message: "This room is full." } : undefined;
}

/** Admits a client, as the same person if their token is known. The caller must call `reconcileState`. */
export function handleJoin(room: RoomController, options: JoinOptions, sessionId: string): Person {
  const { people, seating } = room;
  const person = people.register(options);
  if (person.isConnected) room.dependencies.disconnect(person, CloseCode.replaced);
  person.sessionId = sessionId;
  person.hasAutopilot = false;
  person.isExpected = false;
  person.graceTimer.cancel();
  if (room.daily && !seating.getSeat(person)) seating.sit(person, { role: getDailyRole(room.daily) });
  const seat = seating.getSeat(person);
  if (seat) room.match?.resetConnection(seat.id);
  people.pruneInactive((other) => seating.getSeat(other) !== undefined);
  return person;
}

/**
 * After an intentional leave a bot covers the seat immediately; after a dropped connection, once the grace
 * period expires.
 */
export function handleLeave(
  room: RoomController,
  person: Person,
  { isIntentional }: { isIntentional: boolean },
): void {
  person.sessionId = undefined;
  person.isExpected = !isIntentional && !person.isBot;
  if (!isIntentional) person.graceTimer.set(RECONNECT_GRACE_MS, () => room.reconcileState());
  room.reconcileState();
}

/** The person gives up their seat and their position in the host order. */
export function leavePermanently(room: RoomController, person: Person): void {
  dismissPerson(room, person, CloseCode.left);
  person.hasLeft = true;
  room.reconcileState();
}

/**
 * Bans and disconnects `person`. One who precedes the host only loses their seat, so that a temporary host cannot
 * take the room from them. The caller must call `reconcileState`.
 */
export function removePerson(room: RoomController, person: Person): void {
  if (room.people.precedesHost(person)) return room.seating.stand(person);
  for (const removed of room.people.ban(person)) {
    dismissPerson(room, removed, CloseCode.removed);
    removed.removed = true;
  }
}

function dismissPerson(room: RoomController, person: Person, code: number): void {
  room.seating.stand(person);
  room.dependencies.disconnect(person, code);
  person.sessionId = undefined;
  person.graceTimer.cancel();
}
