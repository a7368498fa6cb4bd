import { type Cell, getAdjacentCells, isInside, type Position, toCell } from "../position";
import { type CellMap, type ClueMap, getCellMap } from "./known-map";

/** Bit flags for what a player has noticed about a cell. */
export const Clue = {
  /** The cell has been in sight. */
  Seen: 1,
  /** Walked into, so nothing is hidden there. */
  Entered: 2,
  /** An unknown pit is one step away. Cleared once an adjacent pit is found. */
  Draught: 4,
  /** A Finder stood here and felt no draught. */
  Calm: 8,
  /** An unknown den is one step away. Cleared once an adjacent den is found. */
  Snoring: 16,
  /** The player stood here and heard no snoring. */
  Quiet: 32,
  /** Known to hold no pit: from a flag, a safe trail or SmartyPants. */
  Cleared: 64,
  /** These four bits hold a Finder's count. `pitsAround` reads it. */
  Count: 0b111_1000_0000,
} as const;

export function hasClue(view: ClueMap, at: Position, clue: number): boolean {
  return (view.cluesAt(at) & clue) !== 0;
}

/**
 * Returns the union of the clues of the four adjacent cells. It allocates nothing, since searches call it for
 * every cell.
 */
export function getAdjacentClues(map: CellMap, cell: Cell): number {
  const { rows, cols } = map;
  const col = cell % cols;
  return (
    (cell >= cols ? map.getClues(cell - cols) : 0) |
    (cell < (rows - 1) * cols ? map.getClues(cell + cols) : 0) |
    (col > 0 ? map.getClues(cell - 1) : 0) |
    (col < cols - 1 ? map.getClues(cell + 1) : 0)
  );
}

/** The clue bits for one kind of hidden location. */
interface HazardClues {
  /** Set on a cell that is adjacent to one. */
  readonly warning: number;
  /** Set on a cell that is adjacent to none. */
  readonly allClear: number;
  /** Set on a cell that holds none. */
  readonly ruledOut: number;
}

export const PIT_CLUES: HazardClues = {
  warning: Clue.Draught,
  allClear: Clue.Calm,
  ruledOut: Clue.Entered | Clue.Cleared,
};
export const DEN_CLUES: HazardClues = { warning: Clue.Snoring, allClear: Clue.Quiet, ruledOut: Clue.Entered };

/** Whether the clues allow an unknown pit or den in `cell`. */
export function canContainHazard(map: CellMap, cell: Cell, { ruledOut, allClear }: HazardClues): boolean {
  return !(map.getClues(cell) & ruledOut) && !map.getTile(cell) && !(getAdjacentClues(map, cell) & allClear);
}

/**
 * Estimates the probability of a hazard in `cell`: 0 with no adjacent warning, and 1 if no other cell
 * explains a warning.
 */
export function estimateHazardProbability(map: CellMap, cell: Cell, clues: HazardClues): number {
  if (!(getAdjacentClues(map, cell) & clues.warning) || !canContainHazard(map, cell, clues)) return 0;
  let minCandidateCount = Infinity;
  for (const neighbour of getAdjacentCells(map, cell)) {
    if (!(map.getClues(neighbour) & clues.warning)) continue;
    const candidates = getAdjacentCells(map, neighbour).filter((next) => canContainHazard(map, next, clues));
    minCandidateCount = Math.min(minCandidateCount, candidates.length);
  }
  return 1 / minCandidateCount;
}

export function mayBePit(view: ClueMap, at: Position): boolean {
  return isInside(view, at) && canContainHazard(getCellMap(view), toCell(view, at), PIT_CLUES);
}

export function estimatePitProbability(view: ClueMap, at: Position): number {
  return isInside(view, at) ? estimateHazardProbability(getCellMap(view), toCell(view, at), PIT_CLUES) : 0;
}

export function estimateDenProbability(view: ClueMap, at: Position): number {
  return isInside(view, at) ? estimateHazardProbability(getCellMap(view), toCell(view, at), DEN_CLUES) : 0;
}
