import { LIMITS } from "@peaches/protocol";
import { WORKING_TREE } from "./build";
import { measureUserBot } from "./commands";
import { measureMemoryGrowth, type MemoryGrowth } from "./memory-growth";
import { createEndlessScenario } from "./maps";
import { measureOverload, type OverloadResults } from "./overload";
import { FULL_SAMPLING } from "./sampling";
import { isSustained, type LoadMetrics, LoadTest, ROOM_COUNTS } from "./load-test";

/** Room counts that show how cost scales, below the load that saturates a core. */
export const SCALING_ROOM_COUNTS = { from: 3, to: ROOM_COUNTS.standard } as const;
export const MAP_SIZES = { small: 20, large: 64 } as const;
const ROOMS_PER_MAP = 20;

export interface Results {
  readonly peaches: LoadMetrics &
    MemoryGrowth & {
      readonly atFewRooms: LoadMetrics;
      readonly crowded: readonly LoadMetrics[];
      readonly withSpectators: LoadMetrics;
      readonly onSmallMap: LoadMetrics;
      readonly onLargeMap: LoadMetrics;
      readonly timesAsLongWithOwnBot: number;
      readonly overload: OverloadResults;
    };
  readonly floor: LoadMetrics & { readonly atFewRooms: LoadMetrics };
  readonly peer: LoadMetrics;
}

export async function measureAll(reportStage: (stage: string) => void): Promise<Results> {
  const sampling = FULL_SAMPLING;
  reportStage("the peer");
  const peer = await LoadTest.run("peer", { sampling }, (loadTest) => loadTest.measure(ROOM_COUNTS.few));
  reportStage("the floor");
  const floor = await LoadTest.run("floor", { sampling }, measureStandardLoad);
  reportStage("Peaches");
  const load = await LoadTest.run("peaches", { sampling }, async (loadTest) => {
    const crowded = await measureLoadSteps(loadTest);
    await loadTest.clear();
    reportStage("spectators and map sizes");
    return {
      ...getMetricsForRoomCount(crowded, ROOM_COUNTS.standard),
      atFewRooms: getMetricsForRoomCount(crowded, ROOM_COUNTS.few),
      crowded,
      ...(await measureExtremeCases(loadTest)),
    };
  });
  reportStage("a long game");
  const growth = await measureMemoryGrowth();
  reportStage("peaches simulate");
  const timesAsLongWithOwnBot = await measureUserBot(WORKING_TREE, sampling.simulatedGameCount);
  reportStage("a full server");
  const overload = await measureOverload(load.crowded.findLast(isSustained)?.rooms);
  return {
    peaches: { ...load, ...growth, timesAsLongWithOwnBot, overload },
    floor,
    peer,
  };
}

async function measureStandardLoad(loadTest: LoadTest): Promise<Results["floor"]> {
  const atFewRooms = await loadTest.measure(ROOM_COUNTS.few);
  return { ...(await loadTest.measure(ROOM_COUNTS.standard)), atFewRooms };
}

async function measureLoadSteps(loadTest: LoadTest): Promise<LoadMetrics[]> {
  const results: LoadMetrics[] = [];
  for (const rooms of [SCALING_ROOM_COUNTS.from, ROOM_COUNTS.few, ROOM_COUNTS.standard])
    results.push(await loadTest.measure(rooms));
  return [...results, ...(await loadTest.measureUntilOverloaded(FULL_SAMPLING.higherRoomCounts))];
}

export function getMetricsForRoomCount(results: readonly LoadMetrics[], rooms: number): LoadMetrics {
  const metrics = results.find((each) => each.rooms === rooms);
  if (!metrics) throw new Error(`${rooms} rooms were not measured.`);
  return metrics;
}

async function measureExtremeCases(
  loadTest: LoadTest,
): Promise<Record<"withSpectators" | "onSmallMap" | "onLargeMap", LoadMetrics>> {
  const measureAlone = (...load: Parameters<LoadTest["measure"]>): Promise<LoadMetrics> =>
    loadTest.measure(...load).finally(() => loadTest.clear());
  return {
    withSpectators: await measureAlone(1, { spectators: LIMITS.spectators }),
    onLargeMap: await measureAlone(ROOMS_PER_MAP, { scenario: createEndlessScenario(MAP_SIZES.large) }),
    onSmallMap: await measureAlone(ROOMS_PER_MAP, { scenario: createEndlessScenario(MAP_SIZES.small) }),
  };
}
