import {
  type DroppyState,
  type Intent,
  type PresetName,
  type SeatId,
  type Seed,
  SETTINGS,
  type WorldPlan,
} from "@peaches/rules";

/** The newest `format` that this release reads. */
export const SCENARIO_FORMAT = 2;

/** Far above what a real scenario needs, so that a typo is refused before it exhausts memory. */
export const SCENARIO_LIMITS = {
  fileSize: 2_000_000,
  nesting: 16,
  /** The total in the world. */
  peaches: 100_000,
  rounds: SETTINGS.roundLimit.max,
  trials: 100_000,
  /** The maximum length of an id, a name, a seed or an item. */
  wordLength: 64,
  /** The maximum rows, and columns, of a Droppy board. */
  boardSide: 256,
  /** Health, points and every other number. */
  number: 1_000_000,
} as const;

export interface ScenarioHeader {
  readonly description: string | undefined;
  readonly seed: Seed;
  /** If undefined, runs to the end of the scripts or, without scripts, of the game. */
  readonly rounds: number | undefined;
}

/** Puzzle metadata, which does not affect the game. */
interface PuzzleMetadata {
  readonly title?: string;
  readonly hint?: string;
  /** The fewest turns that solve it. */
  readonly par?: number;
}

export interface PeachesScenario extends ScenarioHeader, PuzzleMetadata {
  readonly game: "peaches";
  readonly format: number;
  /** The preset that the file's `rules` override. */
  readonly preset: PresetName;
  readonly world: Omit<WorldPlan, "seed">;
  /** A bot drives every seat without an entry. */
  readonly scripts: ReadonlyMap<SeatId, readonly Intent[]>;
}

export const DROPPY_COMMANDS = ["left", "right", "wait", "shift"] as const;
export type DroppyCommand = (typeof DROPPY_COMMANDS)[number];

export interface DroppyScenario extends ScenarioHeader {
  readonly game: "droppy";
  readonly start: DroppyState;
  /** No new items enter a custom board. */
  readonly hasCustomBoard: boolean;
  readonly script: readonly DroppyCommand[];
}

export type Scenario = PeachesScenario | DroppyScenario;

/** Trial i, from 0, uses `seed` + i. A string seed gets the suffix `+i`. */
export function getTrialSeed(seed: Seed, trial: number): Seed {
  if (trial === 0) return seed;
  return typeof seed === "number" ? seed + trial : `${seed}+${trial}`;
}
