import { RoomConnection } from "./room-connection";
import { completeLeaveRequest } from "./leave-requests";
import { requestJoinRoom } from "./join";

interface CurrentRoom {
  readonly code: string;
  readonly connection: Promise<RoomConnection>;
  referenceCount: number;
}

/** A tab has at most one room connection, however often React mounts the page. */
let current: CurrentRoom | undefined;

/** Registers a newly created connection, for the room page to acquire. */
export function setCurrentRoom(connection: RoomConnection): void {
  replaceCurrentRoom(connection.code, Promise.resolve(connection));
}

export function acquireRoom(code: string): { readonly connection: Promise<RoomConnection>; release(): void } {
  const connect = (): Promise<RoomConnection> =>
    completeLeaveRequest(code).then(() => RoomConnection.open(requestJoinRoom(code)));
  const room = current?.code === code ? current : replaceCurrentRoom(code, connect());
  room.referenceCount++;
  return {
    connection: room.connection,
    release() {
      room.referenceCount--;
      // Deferred, because StrictMode releases and reacquires synchronously, which must not join twice.
      queueMicrotask(() => room.referenceCount === 0 && closeRoom(room));
    },
  };
}

function replaceCurrentRoom(code: string, connection: Promise<RoomConnection>): CurrentRoom {
  if (current) closeRoom(current);
  current = { code, connection, referenceCount: 0 };
  return current;
}

function closeRoom(room: CurrentRoom): void {
  if (current === room) current = undefined;
  room.connection.then(
    (connection) => connection.close(),
    () => undefined,
  );
}
