import { Home } from "../locations/home";
import { PeachPit } from "../locations/peach-pit";
import type { Position } from "../position";
import type { Seed } from "../random";
import { ROUGH } from "../state/pit-risk";
import type { Settings } from "../settings";
import type { Notes } from "../view";
import type { SeatPlan } from "./seat";

export const WORLD_SIZE_LIMITS = { min: 3, max: 64 } as const;

export interface PeachPlan {
  readonly ripeness: number;
  readonly bad: boolean;
}

export interface PlacePlan {
  readonly at: Position;
  /** Oldest first. */
  readonly peaches?: readonly PeachPlan[];
  readonly traits?: Notes;
}

/** A seat and its player's initial state. A Helper seat begins on standby, with no player. */
export interface PlayerPlan extends SeatPlan {
  /** Defaults to Home. */
  readonly at?: Position;
  readonly health?: number;
  readonly peaches?: readonly PeachPlan[];
}

/** A world's initial state as plain data, from the generator or a scenario file. */
export interface WorldPlan {
  readonly seed: Seed;
  readonly settings: Settings;
  /** One string a row, and one kind's letter a cell. */
  readonly map: readonly string[];
  /** Shaped like `map`, with `ROUGH` for rough ground. Ignored unless `roughGround` is on. */
  readonly rough?: readonly string[];
  readonly places: readonly PlacePlan[];
  /** In the order of their first arrival. */
  readonly players: readonly PlayerPlan[];
}

/**
 * Returns the rough ground in the format of `View.rough`. Every pit's cell is rough, so that no fall comes
 * without warning.
 */
export function getRoughGround({
  settings,
  map,
  rough,
}: Pick<WorldPlan, "settings" | "map" | "rough">): string | undefined {
  if (!settings.roughGround) return undefined;
  const marks = rough?.join("") ?? "";
  const letters = map.join("");
  const pitLetter = PeachPit.kind.letter;
  const cells: string[] = [];
  for (let cell = 0; cell < letters.length; cell++)
    cells.push(letters[cell] === pitLetter || marks[cell] === ROUGH ? ROUGH : ".");
  return cells.join("");
}

export function findHomePosition({ map }: Pick<WorldPlan, "map">): Position {
  const row = map.findIndex((line) => line.includes(Home.kind.letter));
  return [row, [...(map[row] ?? "")].indexOf(Home.kind.letter)];
}
