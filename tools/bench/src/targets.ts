import { LIMITS } from "@peaches/protocol";
import type { ClusterMetrics } from "./cluster";
import { SAMPLE_ROUNDS } from "./memory-growth";
import { getMetricsForRoomCount, MAP_SIZES, type Results, SCALING_ROOM_COUNTS } from "./measure";
import type { OverloadResults } from "./overload";
import type { Stalls } from "./stalls";
import { isSustained, type LoadMetrics, MIN_ON_TIME_RATIO, ROOM_COUNTS } from "./load-test";

/** Growth below this counts as zero. */
const MAX_GROWTH_MB = 0.05;

const MIN_PACE = 0.95;

export interface Target {
  readonly name: string;
  readonly measured: number;
  readonly bound: "at most" | "at least";
  readonly value: number;
  /** The loads that `measured` comes from. The target is missed if any was not held. */
  readonly sourceLoads?: readonly LoadMetrics[];
}

export function getVerdict({ measured, bound, value, sourceLoads = [] }: Target): string {
  if (!sourceLoads.every(isSustained)) return "MISSED, load not held";
  return (bound === "at most" ? measured <= value : measured >= value) ? "met" : "MISSED";
}

function createMaxTarget(
  name: string,
  measured: number,
  value: number,
  ...sourceLoads: LoadMetrics[]
): Target {
  return { name, measured, bound: "at most", value, sourceLoads };
}

function createMinTarget(...parts: Parameters<typeof createMaxTarget>): Target {
  return { ...createMaxTarget(...parts), bound: "at least" };
}

export function createTargets({ peaches, floor, peer }: Results): Target[] {
  const { atFewRooms, onLargeMap, onSmallMap, withSpectators } = peaches;
  const createRatioTarget = (
    name: string,
    of: keyof LoadMetrics,
    a: LoadMetrics,
    b: LoadMetrics,
    value: number,
  ): Target => createMaxTarget(name, (a[of] ?? NaN) / (b[of] ?? NaN), value, a, b);
  const { few, standard } = ROOM_COUNTS;
  return [
    createRatioTarget(
      `CPU at ${few} rooms, times the floor's`,
      "cpuMsPerRound",
      atFewRooms,
      floor.atFewRooms,
      1.5,
    ),
    createRatioTarget(`CPU at ${standard} rooms, times the floor's`, "cpuMsPerRound", peaches, floor, 1.25),
    createRatioTarget(`CPU at ${few} rooms, times the peer's`, "cpuMsPerRound", atFewRooms, peer, 0.3),
    createRatioTarget(
      `bytes at ${few} rooms, times the peer's`,
      "bytesPerClientSecond",
      atFewRooms,
      peer,
      0.1,
    ),
    createMaxTarget(`intent to own patch at ${standard} rooms, p50 ms`, peaches.latencyP50Ms, 5, peaches),
    createMaxTarget("the same, p99 ms", peaches.latencyP99Ms, 50, peaches),
    createMaxTarget("a move seen by the others in the room, p99 ms", peaches.othersLatencyP99Ms, 60, peaches),
    createMinTarget(
      `rooms with ${100 * MIN_ON_TIME_RATIO}% of rounds within 25 ms`,
      peaches.crowded.findLast(isSustained)?.rooms ?? 0,
      75,
    ),
    createMaxTarget(
      `resident MB for each further room, from ${few} to ${standard}`,
      (peaches.residentMbGained - atFewRooms.residentMbGained) / (standard - few),
      1,
    ),
    createMaxTarget(
      `heap MB that a room gains from round ${SAMPLE_ROUNDS.early} to ${SAMPLE_ROUNDS.late}, its replay aside`,
      peaches.heapGrowthMbPerRoom,
      MAX_GROWTH_MB,
    ),
    createMaxTarget("the same, with its gzipped replay", peaches.growthWithReplayMbPerRoom, MAX_GROWTH_MB),
    createMinTarget(
      `% of rounds on time with ${LIMITS.spectators} spectators`,
      100 * (withSpectators.shareOfRoundsOnTime ?? 0),
      100 * MIN_ON_TIME_RATIO,
    ),
    createMaxTarget("simulate --bot, times the same games without it", peaches.timesAsLongWithOwnBot, 2),
    createRatioTarget(
      `CPU for ${SCALING_ROOM_COUNTS.to} rooms, times that for ${SCALING_ROOM_COUNTS.from}`,
      "shareOfCore",
      getMetricsForRoomCount(peaches.crowded, SCALING_ROOM_COUNTS.to),
      getMetricsForRoomCount(peaches.crowded, SCALING_ROOM_COUNTS.from),
      SCALING_ROOM_COUNTS.to / SCALING_ROOM_COUNTS.from,
    ),
    createRatioTarget(
      `CPU on a map ${MAP_SIZES.large} wide, times that on one ${MAP_SIZES.small} wide`,
      "cpuMsPerRound",
      onLargeMap,
      onSmallMap,
      (MAP_SIZES.large / MAP_SIZES.small) ** 2,
    ),
    createOverloadTarget(peaches.overload),
  ];
}

/** Missed if a case had no game with human players to measure. */
export function createOverloadTarget({ arriving, startingTogether, besideBots }: OverloadResults): Target {
  const paces = [arriving, startingTogether, besideBots].map(({ peoplesPace = 0 }) => peoplesPace);
  const name = "% of its pace in the slowest game with people, on a full server";
  return createMinTarget(name, 100 * Math.min(...paces), 100 * MIN_PACE);
}

export function createStallTargets(stalls: Stalls): Target[] {
  return Object.entries(stalls).map(([phase, ms]) =>
    createMaxTarget(`longest stall from ${phase} a game, ms`, ms, 10),
  );
}

export function createClusterTargets(metrics: ClusterMetrics): Target[] {
  const { together, alone, refusesNewcomers } = metrics;
  const pace = `% of its pace in the survivor's slowest game, while it ${refusesNewcomers ? "refuses" : "takes"} newcomers`;
  return [
    createMinTarget("games in play before the kill", together.games, metrics.roomsAsked),
    createMaxTarget("games lost", metrics.gamesLost, 0),
    createMaxTarget("games played twice", metrics.gamesPlayedTwice, 0),
    createMaxTarget("most play taken back, ms", metrics.longestRewindMs, 2000),
    createMinTarget(pace, 100 * alone.slowestPace, 100 * MIN_PACE),
  ];
}
