import { setTimeout as sleep } from "node:timers/promises";
import { ROUND_MS } from "@peaches/protocol";
import type { Build } from "./build";
import { type ClientPool, type LoadOptions, PLAYERS_PER_ROOM } from "./clients/client-pool";
import type { Sampling } from "./sampling";
import { type ServerKind, ServerProcess, type ServerSample } from "./server-process";

export const MIN_ON_TIME_RATIO = 0.99;
/** The standard load, and a smaller one that the peer can hold. */
export const ROOM_COUNTS = { standard: 30, few: 10 } as const;
/** Under 1, because a client has no move to make between two games. */
const MIN_SENT_RATIO = 0.95;
/** A move that arrives after its round is played in the next one. */
const ANSWER_TIMEOUT_MS = 2 * ROUND_MS.default;
const STABILIZATION_MS = 1500;
/** Warm-up rooms run at the fastest pace, so that the JIT compiler reaches its steady state. */
const WARM_UP_ROOMS: Readonly<Record<ServerKind, number>> = { peaches: 12, floor: 12, peer: 3 };

export interface LoadMetrics {
  readonly rooms: number;
  readonly cpuMsPerRound: number;
  readonly shareOfCore: number;
  readonly bytesPerClientSecond: number;
  readonly latencyP50Ms: number;
  readonly latencyP99Ms: number;
  /** Until another client in the room receives the move. Peaches only. */
  readonly othersLatencyP99Ms: number;
  /** As a fraction of one per player per round. A client whose rounds are late sends fewer. */
  readonly shareOfMovesSent: number;
  readonly unansweredMoveCount: number;
  /** Resident memory gained since the process started, including earlier loads. */
  readonly residentMbGained: number;
  /** Peaches only. */
  readonly shareOfRoundsOnTime?: number;
}

/** A server that does not hold its load skips work, so its CPU time understates the cost. */
export function isSustained(metrics: LoadMetrics): boolean {
  const { shareOfMovesSent, unansweredMoveCount, shareOfRoundsOnTime = 1 } = metrics;
  return (
    shareOfMovesSent >= MIN_SENT_RATIO &&
    unansweredMoveCount === 0 &&
    shareOfRoundsOnTime >= MIN_ON_TIME_RATIO
  );
}

function getPercentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * values.length)] ?? NaN;
}

/** A warmed-up server and the clients connected to it. */
export class LoadTest {
  private readonly pools: ClientPool[] = [];
  private rooms = 0;

  private constructor(
    readonly server: ServerProcess,
    private readonly initialSample: ServerSample,
    private readonly sampling: Sampling,
  ) {}

  static run<Result>(
    kind: ServerKind,
    { build, sampling }: { readonly build?: Build; readonly sampling: Sampling },
    task: (loadTest: LoadTest) => Promise<Result>,
  ): Promise<Result> {
    async function warmUpAndRun(server: ServerProcess): Promise<Result> {
      const loadTest = new LoadTest(server, await server.read("collectAndRead"), sampling);
      const warmUp = await server.connectClients({ rooms: WARM_UP_ROOMS[kind], roundMs: ROUND_MS.min });
      await sleep(sampling.warmUpMs);
      await warmUp.disconnect();
      await server.read("collectAndRead");
      return task(loadTest).finally(() => loadTest.clear());
    }
    return ServerProcess.runTask(kind, warmUpAndRun, { build });
  }

  /** Measures each of the ascending `roomCounts`, and stops after the first that is not held. */
  async measureUntilOverloaded(roomCounts: readonly number[]): Promise<LoadMetrics[]> {
    const results: LoadMetrics[] = [];
    for (const rooms of roomCounts) if (results.every(isSustained)) results.push(await this.measure(rooms));
    return results;
  }

  /** Adds rooms up to a total of `rooms`, at the default pace, and measures them all. */
  async measure(
    rooms: number,
    extras: Pick<LoadOptions, "spectators" | "scenario"> = {},
  ): Promise<LoadMetrics> {
    const { server, pools } = this;
    pools.push(
      await server.connectClients({ rooms: rooms - this.rooms, roundMs: ROUND_MS.default, ...extras }),
    );
    this.rooms = rooms;
    await sleep(STABILIZATION_MS);
    const before = await server.read();
    for (const pool of pools) pool.reset();
    await sleep(this.sampling.measureMs);
    return this.computeMetrics(before, await server.read());
  }

  /** Disconnects every client, which stops their games. */
  async clear(): Promise<void> {
    await Promise.all(this.pools.splice(0).map((pool) => pool.disconnect()));
    this.rooms = 0;
  }

  private computeMetrics(before: ServerSample, after: ServerSample): LoadMetrics {
    const { rooms, pools } = this;
    const getDelta = (name: keyof ServerSample): number => (after[name] ?? 0) - (before[name] ?? 0);
    const rounds = (rooms * getDelta("ms")) / ROUND_MS.default;
    const sumPools = (getValue: (pool: ClientPool) => number): number =>
      pools.reduce((sum, pool) => sum + getValue(pool), 0);
    const clients = sumPools(({ clientCount }) => clientCount);
    const latencies = pools.flatMap((pool) => pool.latencies);
    const broadcastLatencies = pools.flatMap((pool) => pool.broadcastLatencies);
    return {
      rooms,
      cpuMsPerRound: getDelta("cpuMs") / rounds,
      shareOfCore: getDelta("cpuMs") / getDelta("ms"),
      bytesPerClientSecond: getDelta("bytesSent") / clients / (getDelta("ms") / 1000),
      latencyP50Ms: getPercentile(latencies, 0.5),
      latencyP99Ms: getPercentile(latencies, 0.99),
      othersLatencyP99Ms: getPercentile(broadcastLatencies, 0.99),
      shareOfMovesSent: sumPools(({ intentsSent }) => intentsSent) / (rounds * PLAYERS_PER_ROOM),
      unansweredMoveCount: sumPools((pool) => pool.countUnansweredMoves(ANSWER_TIMEOUT_MS)),
      residentMbGained: (after.residentBytes - this.initialSample.residentBytes) / 1e6,
      shareOfRoundsOnTime: after.roundsClosed
        ? getDelta("roundsOnTime") / getDelta("roundsClosed")
        : undefined,
    };
  }
}
