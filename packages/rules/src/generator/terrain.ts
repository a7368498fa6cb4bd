import { BearsDen } from "../locations/bears-den";
import { EmptyLocation } from "../model/empty-location";
import { Home } from "../locations/home";
import { PeachGrove } from "../locations/peach-grove";
import { PeachPit } from "../locations/peach-pit";
import { FULL_RIPENESS } from "../model/peach";
import { type Cell, type Position, type Size, toCell } from "../position";
import type { Random } from "../random";
import type { PeachPlan, WorldPlan } from "../engine/world-plan";

const BAD_PEACH_PROBABILITY = 0.1;

/** A generated world, without settings or players. */
export interface GeneratedTerrain extends Pick<WorldPlan, "map" | "rough" | "places"> {
  /** Empty cells at least half the map's width from Home, used from last to first. */
  readonly rivalStarts: Position[];
}

export interface TerrainLayout {
  readonly size: Size;
  readonly home: Position;
  readonly groves: readonly Cell[];
  readonly pits: readonly Cell[];
  readonly dens: readonly Cell[];
}

export function formatMap({ size, home, groves, pits, dens }: TerrainLayout): string[] {
  const letters = new Array<string>(size.rows * size.cols).fill(EmptyLocation.kind.letter);
  letters[toCell(size, home)] = Home.kind.letter;
  for (const cell of groves) letters[cell] = PeachGrove.kind.letter;
  for (const cell of pits) letters[cell] = PeachPit.kind.letter;
  for (const cell of dens) letters[cell] = BearsDen.kind.letter;
  return splitRows(size, letters.join(""));
}

export function splitRows({ rows, cols }: Size, letters: string): string[] {
  return Array.from({ length: rows }, (_, row) => letters.slice(row * cols, (row + 1) * cols));
}

export function listCells({ rows, cols }: Size): Cell[] {
  return new Array<Cell>(rows * cols).fill(0).map((_, cell) => cell);
}

export function generatePeaches(
  count: number,
  random: Random,
  badProbability: number = BAD_PEACH_PROBABILITY,
): PeachPlan[] {
  const peaches: PeachPlan[] = [];
  while (peaches.length < count)
    peaches.push({ ripeness: random.between(1, FULL_RIPENESS), bad: random.chance(badProbability) });
  return peaches;
}
