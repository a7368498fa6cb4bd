import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { type RoomState, ROUND_MS } from "@peaches/protocol";
import type { Room } from "colyseus.js";
import { pinToCore } from "./cpu-affinity";
import { ClientPool } from "./clients/client-pool";
import { openPausedRoom } from "./mod-room";
import { ServerProcess } from "./server-process";

const ROOM_COUNT = 7;
const COMPETITOR_COUNT = 16;
const DURATION_SECONDS = 15;

export interface BusyModRoomMetrics {
  readonly roundsDue: number;
  readonly roundsByRoom: readonly number[];
  readonly faultCount: number;
  /** Summed over the server's threads. */
  readonly cpuMs: number;
  readonly health: string;
}

/** Measures `ROOM_COUNT` rooms with a mod while other processes compete for the server's core. */
export function measureBusyModRooms(): Promise<BusyModRoomMetrics> {
  return ServerProcess.runTask("peaches", playUnderLoad, { limitsLoad: true });
}

async function playUnderLoad(server: ServerProcess): Promise<BusyModRoomMetrics> {
  const pool = new ClientPool();
  const hosts: Room<RoomState>[] = [];
  while (hosts.length < ROOM_COUNT) hosts.push((await openPausedRoom(server, pool)).host);
  const before = await server.read();
  const firstRounds = hosts.map(({ state }) => state.round);
  const competitors = Array.from({ length: COMPETITOR_COUNT }, () => {
    // The loop exits by itself if the benchmark is killed.
    const competitor = spawn("bash", ["-c", `while ((SECONDS < ${DURATION_SECONDS + 10})); do :; done`]);
    pinToCore(competitor.pid, "server");
    return competitor;
  });
  for (const host of hosts) host.send("pause", { paused: false });
  await sleep(DURATION_SECONDS * 1000);
  const roundsByRoom = hosts.map(({ state }, index) => state.round - (firstRounds[index] ?? 0));
  const [after, health] = await Promise.all([server.read(), fetch(new URL("healthz", server.url))]);
  for (const competitor of competitors) competitor.kill();
  const metrics = {
    roundsDue: (DURATION_SECONDS * 1000) / ROUND_MS.default,
    roundsByRoom,
    faultCount: hosts.filter(({ state }) => state.modFault).length,
    cpuMs: after.cpuMs - before.cpuMs,
    health: await health.text(),
  };
  await pool.disconnect();
  return metrics;
}
