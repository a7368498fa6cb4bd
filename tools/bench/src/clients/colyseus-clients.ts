import { randomUUID } from "node:crypto";
import { JoinError, ROOM_NAME, type RoomState, type ServerMessages, type ViewState } from "@peaches/protocol";
import type { Room } from "colyseus.js";
import { type ClientPool, type Endpoint, PLAYERS_PER_ROOM, type RoomFiller } from "./client-pool";
import { BroadcastLatencyMeter } from "./broadcast-latency-meter";
import { getAdjacentCell, type GridPosition, type Move, MoveGenerator } from "./move-generator";

export const ROLES = ["hunter", "hunter", "finder", "finder"];
/** The fraction of a round within which each client moves. A later move could arrive in the next round. */
const MAX_REACTION_FRACTION = 0.7;
const FLOOR_POSITION: GridPosition = { row: 1, col: 1, rows: 3, cols: 3 };

interface FloorState {
  readonly round: number;
  readonly lastSeqs: ReadonlyMap<string, number>;
}

interface ClientStateReader {
  getLastSeq(): number | undefined;
  /** Returns undefined while the client has no move to make. */
  getPosition(): GridPosition | undefined;
  recordMove?(sendMove: Move, position: GridPosition): void;
}

export function isBusyError(error: unknown): boolean {
  return (error as { code?: unknown }).code === JoinError.busy;
}

export async function createRoomWithClients<State>(
  server: Endpoint,
  count: number,
  roundMs: number,
  pool: ClientPool,
): Promise<Room<unknown, State>[]> {
  const client = server.createClient();
  const rooms: Room<unknown, State>[] = [];
  while (rooms.length < count) {
    const options = { name: `Guest ${rooms.length}`, token: randomUUID(), roundMs };
    const room = await (rooms[0]
      ? client.joinById<State>(rooms[0].roomId, options)
      : client.create<State>(ROOM_NAME, options));
    // Colyseus 0.16, which an older commit uses, has no automatic reconnection.
    if (room.reconnection) room.reconnection.enabled = false;
    room.onMessage("*", () => undefined);
    pool.add(() => room.leave());
    rooms.push(room);
  }
  return rooms;
}

function sendMoveEachRound<State extends { round: number }>(
  room: Room<unknown, State>,
  reader: ClientStateReader,
  roundMs: number,
  pool: ClientPool,
): void {
  const moveGenerator = new MoveGenerator(pool);
  const reactionMs = Math.random() * MAX_REACTION_FRACTION * roundMs;
  let lastRound = 0;
  function sendMove(): void {
    const position = reader.getPosition();
    if (!position || !room.connection.isOpen) return;
    const next = moveGenerator.nextMove(position);
    reader.recordMove?.(next, position);
    room.send("act", next);
  }
  room.onMessage("refused", ({ seq }: ServerMessages["refused"]) => moveGenerator.recordRefusal(seq));
  room.onStateChange(({ round }) => {
    pool.latestRound = Math.max(pool.latestRound, round ?? 0);
    moveGenerator.recordAcknowledgement(reader.getLastSeq());
    if (round !== lastRound) setTimeout(sendMove, reactionMs);
    lastRound = round;
  });
}

export const fillFloorRoom: RoomFiller = async (server, { roundMs }, pool) => {
  for (const room of await createRoomWithClients<FloorState>(server, PLAYERS_PER_ROOM, roundMs, pool))
    sendMoveEachRound(
      room,
      { getLastSeq: () => room.state.lastSeqs.get(room.sessionId), getPosition: () => FLOOR_POSITION },
      roundMs,
      pool,
    );
};

export const fillPeachesRoom: RoomFiller = async (server, { roundMs, spectators = 0, scenario }, pool) => {
  const rooms = await createRoomWithClients<RoomState>(server, PLAYERS_PER_ROOM + spectators, roundMs, pool);
  const [host] = rooms;
  if (scenario) host?.send("scenario", { name: "bench.json", file: scenario });
  seatPlayers(rooms, roundMs, pool);
  if (host) startGamesRepeatedly(host);
};

export function seatPlayers(rooms: readonly Room<RoomState>[], roundMs: number, pool: ClientPool): void {
  const latencyMeter = new BroadcastLatencyMeter(pool);
  for (const [index, room] of rooms.slice(0, PLAYERS_PER_ROOM).entries()) {
    room.send("sit", { role: ROLES[index] });
    startMoving(room, roundMs, pool, latencyMeter);
  }
}

export function startMoving(
  room: Room<RoomState>,
  roundMs: number,
  pool: ClientPool,
  latencyMeter?: BroadcastLatencyMeter,
): void {
  const getView = (): ViewState | undefined => getViewState(room);
  function recordMove({ direction }: Move, position: GridPosition): void {
    const to = getAdjacentCell(position, direction);
    if (to && !getView()?.droppy.boardNumber) latencyMeter?.recordMove(getView, to);
  }
  sendMoveEachRound(
    room,
    { getLastSeq: () => getView()?.you.lastSeq, getPosition: () => getPosition(room), recordMove },
    roundMs,
    pool,
  );
  room.onStateChange(() => latencyMeter?.recordPatch(getView));
}

/** Starts a game at the next change of state, and another whenever one ends. */
export function startGamesRepeatedly(host: Room<RoomState>): void {
  let startedAfter = -1;
  host.onStateChange(({ phase, game = 0 }) => {
    if (phase === "playing" || game === startedAfter) return;
    startedAfter = game;
    host.send("start");
  });
}

function getViewState({ state }: Room<RoomState>): ViewState | undefined {
  return state.views?.values().next().value;
}

/** A player who is out keeps moving, on their Droppy board. */
function getPosition(room: Room<RoomState>): GridPosition | undefined {
  const view = getViewState(room);
  // Without a turn, a late move is already queued for this round, and another would be late again.
  if (!view?.you.hasTurn || room.state.phase !== "playing") return undefined;
  const { you, droppy } = view;
  if (droppy.boardNumber) return { row: 0, col: droppy.column, rows: 1, cols: droppy.cols };
  const { rows, cols } = JSON.parse(room.state.world) as GridPosition;
  return { row: you.row, col: you.col, rows, cols };
}
