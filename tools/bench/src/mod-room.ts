import { setTimeout as sleep } from "node:timers/promises";
import { type RoomState, ROUND_MS } from "@peaches/protocol";
import type { Room } from "colyseus.js";
import type { Build } from "./build";
import { createRoomWithClients, seatPlayers } from "./clients/colyseus-clients";
import { ClientPool, PLAYERS_PER_ROOM } from "./clients/client-pool";
import { ServerProcess } from "./server-process";

export const MOD_ROOM_COUNT = 5;
/** A sandboxed game is saved every 32 rounds, so a shorter sample would omit that cost. */
const MEASURED_ROUND_COUNT = 33;
const POLL_INTERVAL_MS = 2;
/** Lets the work that follows a reply finish, so that it counts. */
const SETTLE_MS = 100;

const MOD_SOURCE = `import { Location, type Player } from "peaches-adventure";
export class Well extends Location {
  static readonly kind = { id: "well", name: "Well", letter: "W", glyph: "W", colour: "#3f7fe0", help: "Counts its visitors.", hidden: false };
  visits = 0;
  override enter(player: Player): void {
    super.enter(player);
    this.visits++;
  }
}`;

/** The cost of one room with a mod. CPU time is summed over the server's threads. */
export interface ModRoomMetrics {
  readonly offerCpuMs: number;
  readonly startCpuMs: number;
  readonly cpuMsPerRound: number;
  readonly residentMb: number;
}

interface PausedRoom extends Pick<ModRoomMetrics, "offerCpuMs" | "startCpuMs"> {
  readonly host: Room<RoomState>;
}

/** Plays `MOD_ROOM_COUNT` rooms of the standard load together. An earlier room is a warm-up. */
export function measureModRooms(build: Build): Promise<ModRoomMetrics> {
  return ServerProcess.runTask("peaches", playModRooms, { build });
}

async function playModRooms(server: ServerProcess): Promise<ModRoomMetrics> {
  const pool = new ClientPool();
  await openPausedRoom(server, pool);
  const before = await server.read("collectAndRead");
  const rooms: PausedRoom[] = [];
  while (rooms.length < MOD_ROOM_COUNT) rooms.push(await openPausedRoom(server, pool));
  const getMean = (getValue: (room: PausedRoom) => number): number =>
    rooms.reduce((sum, room) => sum + getValue(room), 0) / MOD_ROOM_COUNT;

  const [firstCpuMs, firstRound] = [await server.readCpuMs(), getMean(({ host }) => host.state.round)];
  for (const { host } of rooms) host.send("pause", { paused: false });
  for (const { host } of rooms)
    await waitUntil(host, ({ round }) => round >= firstRound + MEASURED_ROUND_COUNT);
  const [lastCpuMs, lastRound] = [await server.readCpuMs(), getMean(({ host }) => host.state.round)];
  const after = await server.read("collectAndRead");
  await pool.disconnect();
  return {
    offerCpuMs: getMean(({ offerCpuMs }) => offerCpuMs),
    startCpuMs: getMean(({ startCpuMs }) => startCpuMs),
    cpuMsPerRound: (lastCpuMs - firstCpuMs) / (lastRound - firstRound) / MOD_ROOM_COUNT,
    residentMb: (after.residentBytes - before.residentBytes) / MOD_ROOM_COUNT / 1e6,
  };
}

/** A guest offers a class that no other room has, and the host accepts it, starts a game and pauses it. */
export async function openPausedRoom(server: ServerProcess, pool: ClientPool): Promise<PausedRoom> {
  const rooms = await createRoomWithClients<RoomState>(server, PLAYERS_PER_ROOM, ROUND_MS.default, pool);
  const [host, guest] = rooms;
  if (!host || !guest) throw new Error("No room was made.");
  const offerCpuMs = await measureCpuMs(server, async () => {
    guest.send("mod", { name: "well.ts", file: `${MOD_SOURCE}\nconst room = "${host.roomId}";` });
    await waitUntil(host, ({ mods }) => mods?.size > 0);
    const [id = ""] = host.state.mods.keys();
    host.send("acceptMod", { id, accepted: true });
    await waitUntil(host, ({ mods }) => mods.get(id)?.accepted === true);
  });
  seatPlayers(rooms, ROUND_MS.default, pool);
  const startCpuMs = await measureCpuMs(server, async () => {
    host.send("start");
    await waitUntil(host, ({ phase }) => phase === "playing");
    host.send("pause", { paused: true });
    await waitUntil(host, ({ hold }) => hold === "paused");
  });
  return { host, offerCpuMs, startCpuMs };
}

async function measureCpuMs(server: ServerProcess, task: () => Promise<void>): Promise<number> {
  const beforeMs = await server.readCpuMs();
  await task();
  await sleep(SETTLE_MS);
  return (await server.readCpuMs()) - beforeMs;
}

async function waitUntil(room: Room<RoomState>, isDone: (state: RoomState) => boolean): Promise<void> {
  while (!isDone(room.state)) {
    if (room.state.modFault) throw new Error("The room's mod failed.");
    await sleep(POLL_INTERVAL_MS);
  }
}
