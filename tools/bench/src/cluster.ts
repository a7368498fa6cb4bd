import { setTimeout as sleep } from "node:timers/promises";
import { ROUND_MS } from "@peaches/protocol";
import { Cluster } from "@peaches/server/testing/cluster";
import { isBusyError } from "./clients/colyseus-clients";
import { getSortedPaceRatios } from "./clients/pace-meter";
import { FailoverRoom } from "./clients/failover-room";
import { ServerProcess, type ServerSample } from "./server-process";

const STABILIZATION_MS = 3000;
/** Long enough for each room to save one whole snapshot. */
const STEADY_MS = 21_000;
const SURVIVOR_DURATION_MS = 10_000;

/** Cumulative counters, except `connections`. Only a transaction that writes is assigned an id. */
const DATABASE_TOTALS = `select
  txid_snapshot_xmax(txid_current_snapshot())::float8 as transactions,
  (pg_current_wal_insert_lsn() - '0/0')::float8 as "logBytes",
  pg_database_size(current_database())::float8 as "storedBytes",
  (select count(*) from pg_stat_activity
    where datname = current_database() and application_name = 'peaches' and pid <> pg_backend_pid()) as connections`;

type DatabaseTotals = Record<"transactions" | "logBytes" | "storedBytes" | "connections", number>;

/** Metrics of one interval of play, summed over all processes. */
export interface IntervalMetrics {
  readonly games: number;
  readonly slowestPace: number;
  readonly shareOfRoundsOnTime: number;
  readonly shareOfCore: number;
  readonly connections: number;
  readonly transactionsPerSecond: number;
  readonly logBytesPerSecond: number;
  readonly storedBytesPerSecond: number;
}

export interface ClusterMetrics {
  readonly roomsAsked: number;
  readonly together: IntervalMetrics;
  /** From the kill until the last room has moved. Covers only the games that the survivor already had. */
  readonly takingOver: IntervalMetrics;
  readonly alone: IntervalMetrics;
  readonly takeOverMs: number;
  readonly longestRewindMs: number;
  readonly gamesLost: number;
  readonly gamesPlayedTwice: number;
  readonly refusesNewcomers: boolean;
}

/** Two processes on Redis and PostgreSQL share the standard load, and one is killed. */
export async function measureCluster(rooms: number): Promise<ClusterMetrics> {
  const cluster = await Cluster.start({ isDurable: true });
  const withProcess = async <Result>(task: (server: ServerProcess) => Promise<Result>): Promise<Result> =>
    ServerProcess.runTask("peaches", task, { limitsLoad: true, cluster: await cluster.createSettings() });
  try {
    await cluster.reset();
    return await withProcess((survivor) =>
      withProcess((victim) => measureFailover(cluster, survivor, victim, rooms)),
    );
  } finally {
    await cluster.dispose();
  }
}

async function measureFailover(
  cluster: Cluster,
  survivor: ServerProcess,
  victim: ServerProcess,
  rooms: number,
): Promise<ClusterMetrics> {
  const [staying, moving]: [FailoverRoom[], FailoverRoom[]] = [[], []];
  for (let room = 0; room < rooms; room++) {
    if (room % 2 === 0) await addRoom(moving, [victim, survivor]);
    else await addRoom(staying, [survivor, victim]);
    await sleep(ROUND_MS.default / rooms);
  }
  const failoverRooms = [...staying, ...moving];
  await sleep(STABILIZATION_MS);
  const together = await measureInterval(cluster, [survivor, victim], failoverRooms, () => sleep(STEADY_MS));

  const { roomsOpened: openedBefore = 0 } = await survivor.read();
  let rewinds: (number | undefined)[] = [];
  let takeOverMs = 0;
  const takingOver = await measureInterval(cluster, [survivor], staying, async () => {
    const killedAt = performance.now();
    victim.kill();
    rewinds = await Promise.all(moving.map((failoverRoom) => failoverRoom.rejoinAll(survivor.url)));
    takeOverMs = performance.now() - killedAt;
  });
  const alone = await measureInterval(cluster, [survivor], failoverRooms, () => sleep(SURVIVOR_DURATION_MS));

  const { roomsOpened = 0 } = await survivor.read();
  const resumed = rewinds.filter((ms) => ms !== undefined);
  const openedTwice = Math.max(0, roomsOpened - openedBefore - resumed.length);
  return {
    roomsAsked: rooms,
    together,
    takingOver,
    alone,
    takeOverMs,
    longestRewindMs: Math.max(0, ...resumed),
    gamesLost: moving.length - resumed.length,
    gamesPlayedTwice: openedTwice + failoverRooms.filter(({ hasRepeatedRound }) => hasRepeatedRound).length,
    refusesNewcomers: !(await addRoom([], [survivor])),
  };
}

/** Returns whether the server accepted the room. */
async function addRoom(failoverRooms: FailoverRoom[], processes: readonly ServerProcess[]): Promise<boolean> {
  const failoverRoom = new FailoverRoom();
  try {
    await failoverRoom.open(processes.map(({ url }) => url));
  } catch (error) {
    if (isBusyError(error)) return false;
    throw error;
  }
  failoverRooms.push(failoverRoom);
  return true;
}

async function measureInterval(
  cluster: Cluster,
  processes: readonly ServerProcess[],
  failoverRooms: readonly FailoverRoom[],
  task: () => Promise<void>,
): Promise<IntervalMetrics> {
  async function readTotals(): Promise<
    DatabaseTotals & Pick<Required<ServerSample>, "ms" | "cpuMs" | "roundsClosed" | "roundsOnTime">
  > {
    const [database] = (await cluster.query(DATABASE_TOTALS)) as [DatabaseTotals];
    const ms = performance.now();
    const readings = await Promise.all(processes.map((each) => each.read()));
    const sumCounter = (name: keyof ServerSample): number =>
      readings.reduce((total, each) => total + (each[name] ?? 0), 0);
    return {
      ...database,
      ms,
      cpuMs: sumCounter("cpuMs"),
      roundsClosed: sumCounter("roundsClosed"),
      roundsOnTime: sumCounter("roundsOnTime"),
    };
  }
  const before = await readTotals();
  const paces = failoverRooms.flatMap(({ pace }) => pace ?? []);
  for (const pace of paces) pace.reset();
  await task();
  const shares = getSortedPaceRatios(paces);
  const after = await readTotals();
  const getDelta = (name: keyof typeof after): number => after[name] - before[name];
  const seconds = getDelta("ms") / 1000;
  return {
    games: shares.length,
    slowestPace: shares[0] ?? 0,
    shareOfRoundsOnTime: getDelta("roundsOnTime") / getDelta("roundsClosed"),
    shareOfCore: getDelta("cpuMs") / getDelta("ms"),
    connections: after.connections,
    transactionsPerSecond: getDelta("transactions") / seconds,
    logBytesPerSecond: getDelta("logBytes") / seconds,
    storedBytesPerSecond: getDelta("storedBytes") / seconds,
  };
}
