import type { CreateOptions, JoinOptions, ListedRoom } from "@peaches/protocol";
import type { DailyAttempt } from "../daily/daily-attempt";
import type { Lease } from "../storage/leases";
import type { SavedRoom } from "../room/saved-room";
import { type JoinRejection, leavePermanently, validateJoin } from "../room/membership";
import type { RoomController } from "../room/room-controller";

/** A saved room that has been read from storage. */
export interface LoadedRoom {
  readonly saved: SavedRoom;
  /** The number of entries in its stored journal. */
  readonly entryCount: number;
}

/** The options from which a room is created. Matchmaking accepts none of these five fields from a client. */
export interface RoomOpenOptions extends Partial<CreateOptions> {
  readonly lease: Lease;
  readonly loadedRoom?: LoadedRoom;
  readonly dailyAttempt?: DailyAttempt;
  readonly projectId?: string;
  /** The address of the client that creates or reopens it. */
  readonly address: string | undefined;
}

/** The data that a client needs to connect to its room. It is forwarded unchanged. */
export interface Reservation {
  readonly sessionId: string;
}

/** Runs this process's rooms and owns their connections. */
export interface RoomHost {
  readonly isStopping: boolean;
  open(options: RoomOpenOptions): Promise<void>;
  isOpen(code: string): boolean;
  /** Throws a `JoinRefusedError` if the room has closed. */
  reserve(code: string, options: JoinOptions): Promise<Reservation>;
}

/**
 * The queries that matchmaking sends to the process that runs a room. Calls may cross processes, so arguments
 * and results are plain data, and method names are wire keys. The result is null if the room is not open in
 * that process.
 */
export interface RoomDirectory {
  /** Whether a person with `token` has joined the room before. */
  knows(code: string, token: string): Promise<boolean | null>;
  reserve(code: string, options: JoinOptions): Promise<Reservation | JoinRejection | null>;
  /** Permanently removes the person with `token` from their seat and the room. */
  leave(code: string, token: string): Promise<true | null>;
  list(): Promise<ListedRoom[] | null>;
  /** Calls `RoomProject.sync`. */
  syncProject(code: string, options: { readonly isPlayRequested: boolean }): Promise<true | null>;
}

/** The directory of this process's rooms. */
export function createLocalDirectory(
  host: RoomHost,
  openRooms: ReadonlyMap<string, RoomController>,
): RoomDirectory {
  function findOpenRoom(code: string): RoomController | undefined {
    return host.isOpen(code) ? openRooms.get(code) : undefined;
  }

  return {
    async knows(code, token) {
      const room = findOpenRoom(code);
      return room ? room.people.findByToken(token) !== undefined : null;
    },
    async reserve(code, options) {
      const room = findOpenRoom(code);
      if (!room) return null;
      return validateJoin(room, options) ?? host.reserve(code, options);
    },
    async leave(code, token) {
      const room = findOpenRoom(code);
      const person = room?.people.findByToken(token);
      if (room && person) leavePermanently(room, person);
      return room ? true : null;
    },
    async syncProject(code, options) {
      const room = findOpenRoom(code);
      await room?.project?.sync(options);
      return room ? true : null;
    },
    list: async () => [...openRooms].flatMap(([code, room]) => toListedRoom(code, room) ?? []),
  };
}

function toListedRoom(
  code: string,
  { config, people, seating, phase }: RoomController,
): ListedRoom | undefined {
  if (!config.listed || config.locked || !people.host?.isPresent) return undefined;
  const counts = { people: people.connected.length, freeSeats: seating.freeSeats.length };
  return { code, host: people.host.name, mode: config.mode, playing: phase === "playing", ...counts };
}
