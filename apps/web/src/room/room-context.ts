import type { PersonInfo, RoomSnapshot, SeatInfo } from "@peaches/protocol";
import { createContext, use } from "react";
import type { RoomConnection } from "./room-connection";

export interface RoomContextValue {
  readonly connection: RoomConnection;
  readonly snapshot: RoomSnapshot;
  readonly me: PersonInfo | undefined;
  /** Undefined for a spectator. */
  readonly mySeat: SeatInfo | undefined;
  readonly isHost: boolean;
}

export const RoomContext = createContext<RoomContextValue | undefined>(undefined);

export function createRoomContextValue(connection: RoomConnection, snapshot: RoomSnapshot): RoomContextValue {
  const me = snapshot.people.find(({ id }) => id === connection.person);
  const mySeat = snapshot.seats.find(({ id }) => id === me?.seat);
  // In a project's room, every member has the host's rights.
  const isHost = me !== undefined && (snapshot.host === me.id || snapshot.project !== undefined);
  return { connection, snapshot, me, mySeat, isHost };
}

/** The seats with no owner. In a project's room, that omits those of the other members' classes. */
export function listFreeSeats({ snapshot, me }: RoomContextValue): SeatInfo[] {
  const otherMembers = snapshot.project?.members.filter(({ person }) => person !== me?.id) ?? [];
  return snapshot.seats.filter(
    ({ id, owner }) => owner === undefined && otherMembers.every(({ seat }) => seat !== id),
  );
}

export function useRoom(): RoomContextValue {
  const room = use(RoomContext);
  if (!room) throw new Error("useRoom was called outside a RoomContext provider.");
  return room;
}
