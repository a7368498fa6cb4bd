// Measures two builds in one run, stage by stage, so that a change in the machine's speed affects both.
import type { Build } from "./build";
import { measureBalance, measureCheck, measureSimulation, measureTournament } from "./commands";
import { type LoadMetrics, LoadTest, ROOM_COUNTS } from "./load-test";
import { measureModRooms, type ModRoomMetrics } from "./mod-room";
import type { Sampling } from "./sampling";
import { measureStalls, type Stalls } from "./stalls";
import { pinToCore } from "./cpu-affinity";

export interface BuildMetrics {
  readonly label: string;
  readonly checkSeconds: number;
  readonly tournamentSeconds: number;
  readonly balanceSeconds: number;
  readonly botTurnsPerSecond: number;
  /** From the standard load up to the first that was not held. */
  readonly loads: readonly LoadMetrics[];
  readonly stalls: Stalls;
  readonly modRooms: ModRoomMetrics;
}

type Pair<Value> = readonly [baseline: Value, candidate: Value];

export interface Comparison {
  readonly builds: Pair<BuildMetrics>;
  readonly sampling: Sampling;
}

export async function compareBuilds(
  builds: Pair<Build>,
  sampling: Sampling,
  reportStage: (stage: string) => void,
): Promise<Comparison> {
  async function measureBoth<Value>(
    stage: string,
    measure: (build: Build) => Promise<Value>,
  ): Promise<Pair<Value>> {
    reportStage(stage);
    return [await measure(builds[0]), await measure(builds[1])];
  }
  const check = await measureBoth("check", (build) => measureCheck(build, sampling.studentCount));
  const tournament = await measureBoth("tournament", (build) =>
    measureTournament(build, sampling.tournamentBotCount),
  );
  const balance = await measureBoth("the balance run", (build) =>
    measureBalance(build, sampling.balanceGameCount),
  );
  // Only now, because the commands above inherit this process's cores.
  pinToCore(process.pid, "clients");
  const simulation = await measureBoth("simulate", (build) =>
    measureSimulation(build, sampling.simulatedGameCount),
  );
  const loads = await measureBoth("rooms", (build) =>
    LoadTest.run("peaches", { build, sampling }, (loadTest) =>
      loadTest.measureUntilOverloaded([ROOM_COUNTS.standard, ...sampling.higherRoomCounts]),
    ),
  );
  const stalls = await measureBoth("stalls", (build) => measureStalls(build, sampling.stallGameCounts));
  const modRooms = await measureBoth("rooms with a mod", measureModRooms);
  const collectMetrics = (index: 0 | 1): BuildMetrics => ({
    label: builds[index].label,
    checkSeconds: check[index],
    tournamentSeconds: tournament[index],
    balanceSeconds: balance[index],
    botTurnsPerSecond: simulation[index],
    loads: loads[index],
    stalls: stalls[index],
    modRooms: modRooms[index],
  });
  return { builds: [collectMetrics(0), collectMetrics(1)], sampling };
}
