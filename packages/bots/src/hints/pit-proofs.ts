// Explains to a Finder which pit count proves that a cell is a pit, or is safe.
import {
  getCellMap,
  getSurroundingCells,
  getUnexploredNeighbours,
  pitsAround,
  type Position,
  toCell,
  toPosition,
  type View,
} from "@peaches/rules";

interface PitCount {
  readonly pitCount: number;
  /** How many of those pits are not yet found. */
  readonly unfoundCount: number;
  /** The number of surrounding cells that could hold them. */
  readonly unexploredCount: number;
}

export function explainPit(view: View, at: Position): string {
  const proof = getSurroundingCounts(view, at).find((each) => each.unfoundCount >= each.unexploredCount);
  if (proof?.pitCount === 1) return "That 1 can only be this cell";
  return proof ? `That ${proof.pitCount} needs this cell too` : "The counts leave only this cell";
}

export function explainSafeCell(view: View, at: Position): string {
  const proof = getSurroundingCounts(view, at).find(({ unfoundCount }) => unfoundCount <= 0);
  if (!proof) return "The pits of the counts beside it lie elsewhere, so this cell is safe";
  if (proof.pitCount === 0) return "The 0 means that the cells round it are safe";
  return `That ${proof.pitCount} has its ${proof.pitCount === 1 ? "pit" : "pits"} already, so this cell is safe`;
}

/** Returns the counts that include the cell `at`, lowest first. */
function getSurroundingCounts(view: View, at: Position): PitCount[] {
  const counts = getSurroundingPositions(view, at).flatMap((centre) => {
    const pitCount = pitsAround(view, centre);
    if (pitCount === undefined) return [];
    const found = getSurroundingPositions(view, centre).filter((next) => view.tileAt(next)?.kind === "pit");
    const unexploredCount = getUnexploredNeighbours(getCellMap(view), toCell(view, centre)).length;
    return { pitCount, unfoundCount: pitCount - found.length, unexploredCount };
  });
  return counts.sort((a, b) => a.pitCount - b.pitCount);
}

function getSurroundingPositions(view: View, at: Position): Position[] {
  return getSurroundingCells(view, toCell(view, at)).map((cell) => toPosition(view, cell));
}
