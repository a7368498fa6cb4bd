import { pickWorldKind } from "@peaches/rules";
import { type Experiment, type ExperimentName, EXPERIMENTS } from "./experiments";
import { measureGames, type Measurement, type PlayedGame } from "./measure";

/** Plays the experiment `name` once for each of `seeds`. */
export type BatchPlayer = (name: ExperimentName, seeds: readonly number[]) => Promise<PlayedGame[]>;

/** Plays each game on first request and caches it. All experiments use the same seeds. */
export class ExperimentRunner {
  readonly seeds: readonly number[];
  /** Keyed by the drivers, and then by `getGameKey`. */
  private readonly games = new Map<Experiment["createDrivers"], Map<string, PlayedGame>>();

  constructor(
    gameCount: number,
    firstSeed: number,
    private readonly playBatch: BatchPlayer,
  ) {
    this.seeds = Array.from({ length: gameCount }, (_, index) => firstSeed + index);
  }

  async measure(name: ExperimentName): Promise<Measurement> {
    const experiment: Experiment = EXPERIMENTS[name];
    const games = this.games.get(experiment.createDrivers) ?? new Map<string, PlayedGame>();
    this.games.set(experiment.createDrivers, games);
    const unplayedSeeds = this.seeds.filter((seed) => !games.has(getGameKey(experiment, seed)));
    const played = await this.playBatch(name, unplayedSeeds);
    unplayedSeeds.forEach((seed, index) =>
      games.set(getGameKey(experiment, seed), played[index] as PlayedGame),
    );
    return measureGames(this.seeds.map((seed) => games.get(getGameKey(experiment, seed)) as PlayedGame));
  }
}

/** Equal for two experiments that generate the same world from `seed`. */
function getGameKey(experiment: Experiment, seed: number): string {
  const worldKind = experiment.worldKind === "any" ? pickWorldKind(seed) : experiment.worldKind;
  return JSON.stringify({ ...experiment, worldKind, seed });
}
