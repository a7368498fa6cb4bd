import { setTimeout as sleep } from "node:timers/promises";
import { ROUND_MS } from "@peaches/protocol";
import { createEndlessScenario } from "./maps";
import type { ProbeSample } from "./servers/probe";
import { ServerProcess } from "./server-process";

const ROOM_COUNT = 8;
/** Small enough to be explored by the early round, so that map knowledge is not measured as a leak. */
const MAP_SIZE = 16;
const POLL_INTERVAL_MS = 250;
export const SAMPLE_ROUNDS = { early: 300, late: 700 } as const;

/** Memory that a room gains between the two `SAMPLE_ROUNDS`, in megabytes. */
export interface MemoryGrowth {
  readonly heapGrowthMbPerRoom: number;
  readonly growthWithReplayMbPerRoom: number;
}

export function measureMemoryGrowth(): Promise<MemoryGrowth> {
  return ServerProcess.runTask("peaches", async (server) => {
    async function readAtRound(round: number): Promise<ProbeSample> {
      while (pool.latestRound < round) await sleep(POLL_INTERVAL_MS);
      return server.read("collectAndRead");
    }
    const pool = await server.connectClients({
      rooms: ROOM_COUNT,
      roundMs: ROUND_MS.min,
      scenario: createEndlessScenario(MAP_SIZE),
    });
    const early = await readAtRound(SAMPLE_ROUNDS.early);
    const late = await readAtRound(SAMPLE_ROUNDS.late);
    await pool.disconnect();
    const getDelta = (name: "heapBytes" | "bufferBytes"): number =>
      (late[name] - early[name]) / ROOM_COUNT / 1e6;
    return {
      heapGrowthMbPerRoom: getDelta("heapBytes"),
      growthWithReplayMbPerRoom: getDelta("heapBytes") + getDelta("bufferBytes"),
    };
  });
}
