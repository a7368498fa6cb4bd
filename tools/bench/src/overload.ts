import { setTimeout as sleep } from "node:timers/promises";
import { ROUND_MS } from "@peaches/protocol";
import { getSortedPaceRatios, type PaceMeter } from "./clients/pace-meter";
import { OverloadGenerator } from "./clients/overload-generator";
import { ServerProcess } from "./server-process";

export const OVERLOAD_FACTOR = 3;
const MIN_BOT_ROOMS = 100;
/** Ends the test on a server that never refuses. */
const MAX_ROOMS = 1000;
const WARM_UP = { rooms: 5, ms: 4000 } as const;
const ARRIVAL_MS = 80;
const MEASURE_MS = 6000;
/** Lets the server's load average decay after the previous case. */
const COOLDOWN_MS = 2000;
const POLL_INTERVAL_MS = 100;

export interface OverloadMetrics {
  readonly roomsAsked: number;
  readonly gamesRunning: number;
  readonly roomsRefused: number;
  readonly startsRefused: number;
  readonly slowestRefusalMs?: number;
  readonly shareOfCore: number;
  /** The pace of the slowest game with human players, and of the median game of bots. 1 is full pace. */
  readonly peoplesPace?: number;
  readonly botsPace?: number;
}

export interface OverloadResults {
  readonly roomsCarried: number;
  readonly arriving: OverloadMetrics;
  readonly startingTogether: OverloadMetrics;
  readonly besideBots: OverloadMetrics;
}

/**
 * Requests `OVERLOAD_FACTOR` times the larger of `roomsHeld` and the number of rooms that the server accepts.
 */
export function measureOverload(roomsHeld = 0): Promise<OverloadResults> {
  return ServerProcess.runTask("peaches", (server) => runOverloadCases(server, roomsHeld), {
    limitsLoad: true,
  });
}

async function runOverloadCases(server: ServerProcess, roomsHeld: number): Promise<OverloadResults> {
  const warmUp = await server.connectClients({ rooms: WARM_UP.rooms, roundMs: ROUND_MS.min });
  await sleep(WARM_UP.ms);
  await warmUp.disconnect();

  const arriving = await measureArrivals(server, roomsHeld);
  const roomsCarried = Math.max(roomsHeld, arriving.gamesRunning);
  const rooms = OVERLOAD_FACTOR * roomsCarried;
  return {
    roomsCarried,
    arriving,
    startingTogether: await measureSimultaneousStart(server, rooms),
    besideBots: await measureBesideBots(server, Math.max(rooms, MIN_BOT_ROOMS)),
  };
}

async function createGenerator(server: ServerProcess): Promise<OverloadGenerator> {
  await sleep(COOLDOWN_MS);
  return new OverloadGenerator(server);
}

async function measureArrivals(server: ServerProcess, roomsHeld: number): Promise<OverloadMetrics> {
  const generator = await createGenerator(server);
  async function addRoomsWhile(condition: () => boolean): Promise<void> {
    while (condition() && generator.requestedCount < MAX_ROOMS)
      await Promise.all([generator.addHumanRoom(), sleep(ARRIVAL_MS)]);
  }
  const isTooFew = (): boolean =>
    generator.requestedCount <
    OVERLOAD_FACTOR * Math.max(roomsHeld, generator.requestedCount - generator.refusedCount);
  await addRoomsWhile(() => generator.refusedCount === 0);
  return measureTask(server, generator, async () => {
    await Promise.all([addRoomsWhile(isTooFew), sleep(MEASURE_MS)]);
    await waitForAllResponses(generator);
  });
}

async function measureSimultaneousStart(server: ServerProcess, rooms: number): Promise<OverloadMetrics> {
  const generator = await createGenerator(server);
  const starters = [];
  while (generator.requestedCount < rooms) starters.push(await generator.addLobby());
  for (const start of starters) start?.();
  await waitForAllResponses(generator);
  return measureTask(server, generator, () => sleep(MEASURE_MS));
}

/** The human room is requested last, so the server must admit it beside the bots. */
async function measureBesideBots(server: ServerProcess, rooms: number): Promise<OverloadMetrics> {
  const generator = await createGenerator(server);
  while (generator.requestedCount < rooms) await generator.addBotRoom();
  await waitForAllResponses(generator);
  await generator.addHumanRoom();
  await waitForAllResponses(generator);
  return measureTask(server, generator, () => sleep(MEASURE_MS));
}

async function waitForAllResponses(generator: OverloadGenerator): Promise<void> {
  while (
    countStarted([...generator.humanPaces, ...generator.botPaces]) + generator.refusedCount <
    generator.requestedCount
  )
    await sleep(POLL_INTERVAL_MS);
}

/** Measures while `task` runs, then disconnects every client. */
async function measureTask(
  server: ServerProcess,
  generator: OverloadGenerator,
  task: () => Promise<void>,
): Promise<OverloadMetrics> {
  const before = await server.read();
  for (const pace of [...generator.humanPaces, ...generator.botPaces]) pace.reset();
  await task();
  const [people, bots] = [getSortedPaceRatios(generator.humanPaces), getSortedPaceRatios(generator.botPaces)];
  const after = await server.read();
  const metrics = {
    roomsAsked: generator.requestedCount,
    gamesRunning: countStarted([...generator.humanPaces, ...generator.botPaces]),
    roomsRefused: generator.refusalTimes.length,
    startsRefused: generator.startsRefused,
    slowestRefusalMs: generator.refusalTimes.length > 0 ? Math.max(...generator.refusalTimes) : undefined,
    shareOfCore: (after.cpuMs - before.cpuMs) / (after.ms - before.ms),
    peoplesPace: people[0],
    botsPace: bots[Math.floor(bots.length / 2)],
  };
  await generator.pool.disconnect();
  return metrics;
}

function countStarted(paces: readonly PaceMeter[]): number {
  return paces.filter(({ hasStarted }) => hasStarted).length;
}
