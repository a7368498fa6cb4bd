// Rough ground, and the pit risk inferred from a Finder's counts.
import { Clue } from "./clues";
import { type Cell, getSurroundingCells, isInside, type Position, toCell } from "../position";
import { type CellMap, type ClueMap, getCellMap } from "./known-map";

/** In `view.rough` and in a scenario, this marks a rough cell. */
export const ROUGH = "~";
/** The approximate fraction of a generated world's rough cells that hold a pit. */
export const DEFAULT_PIT_RISK = 0.25;

const ROUGH_CODE = ROUGH.charCodeAt(0);
/** A count is stored plus 1, so that 0 means uncounted. */
const COUNT_UNIT = Clue.Count & -Clue.Count;

export function isRoughCell({ rough }: Pick<CellMap, "rough">, cell: Cell): boolean {
  return rough?.charCodeAt(cell) === ROUGH_CODE;
}

export function encodePitCount(count: number): number {
  return (count + 1) * COUNT_UNIT;
}

export function getPitCount(map: CellMap, cell: Cell): number | undefined {
  const bits = map.getClues(cell) & Clue.Count;
  return bits === 0 ? undefined : bits / COUNT_UNIT - 1;
}

/** Whether `cell` is rough, and not directly known to be safe or a pit. */
export function isUnexplored(map: CellMap, cell: Cell): boolean {
  return (
    isRoughCell(map, cell) && !(map.getClues(cell) & (Clue.Entered | Clue.Cleared)) && !map.getTile(cell)
  );
}

/** Returns the probability of an unknown pit in `cell`. It is 0 or 1 if the surrounding counts prove so. */
export function getPitRisk(map: CellMap, cell: Cell): number {
  if (!isUnexplored(map, cell)) return 0;
  const { risks } = map;
  if (!risks) return computePitRisk(map, cell);
  const known = risks.get(cell);
  return Number.isNaN(known) ? risks.set(cell, computePitRisk(map, cell)) : known;
}

function computePitRisk(map: CellMap, cell: Cell): number {
  const surroundingCells = getSurroundingCells(map, cell);
  let isCounted = false;
  for (const countedCell of surroundingCells) {
    const fraction = getPitFraction(map, countedCell);
    if (fraction === 0 || fraction === 1) return fraction;
    isCounted ||= fraction !== undefined;
  }
  if (!isCounted) return DEFAULT_PIT_RISK;

  let risk = 0;
  for (const countedCell of surroundingCells) {
    const fraction = getPitFraction(map, countedCell, isProvenPit);
    if (fraction === 0) return 0;
    risk = Math.max(risk, fraction ?? 0);
  }
  return risk;
}

/** Whether a surrounding count can be satisfied only by a pit in `cell`. */
function isProvenPit(map: CellMap, cell: Cell): boolean {
  for (const countedCell of getSurroundingCells(map, cell))
    if (getPitFraction(map, countedCell) === 1) return true;
  return false;
}

/**
 * Returns the fraction of the unexplored cells round `countedCell` that are pits, after subtracting the known
 * and proven ones.
 */
function getPitFraction(map: CellMap, countedCell: Cell, isProven?: typeof isProvenPit): number | undefined {
  let remainingPits = getPitCount(map, countedCell);
  if (remainingPits === undefined) return undefined;
  let unexploredCount = 0;
  for (const cell of getSurroundingCells(map, countedCell)) {
    if (!isUnexplored(map, cell)) remainingPits -= Number(map.getTile(cell)?.kind === "pit");
    else if (isProven?.(map, cell)) remainingPits--;
    else unexploredCount++;
  }
  return remainingPits <= 0 ? 0 : Math.min(1, remainingPits / unexploredCount);
}

/** Returns whether the cell at `at` is rough ground, where a pit can lie. */
export function isRough(view: Pick<ClueMap, "rows" | "cols" | "rough">, at: Position): boolean {
  return isInside(view, at) && isRoughCell(view, toCell(view, at));
}

/**
 * Returns the number of pits in the eight cells round `at`, or undefined unless a Finder has counted there.
 */
export function pitsAround(view: ClueMap, at: Position): number | undefined {
  return isInside(view, at) ? getPitCount(getCellMap(view), toCell(view, at)) : undefined;
}

/** Returns the probability, from 0 to 1, of an unknown pit at `at`, given the counts in `view`. */
export function pitRisk(view: ClueMap, at: Position): number {
  return isInside(view, at) ? getPitRisk(getCellMap(view), toCell(view, at)) : 0;
}

export function getUnexploredNeighbours(map: CellMap, cell: Cell): Cell[] {
  return getSurroundingCells(map, cell).filter((next) => isUnexplored(map, next));
}
