import type { Cell, Position, Size } from "../position";

/** Players see this many cells each way: a 5×5 square. */
export const SIGHT_RANGE = 2;
export const DARK_SIGHT_RANGE = 1;

export function isInSight(from: Position, at: Position, range: number = SIGHT_RANGE): boolean {
  return Math.abs(from[0] - at[0]) <= range && Math.abs(from[1] - at[1]) <= range;
}

/** Calls `visit` for each cell within `SIGHT_RANGE` of `from`, in row-major order. */
export function forEachInSight({ rows, cols }: Size, from: Position, visit: (cell: Cell) => void): void {
  for (
    let row = Math.max(0, from[0] - SIGHT_RANGE);
    row <= Math.min(rows - 1, from[0] + SIGHT_RANGE);
    row++
  ) {
    for (
      let col = Math.max(0, from[1] - SIGHT_RANGE);
      col <= Math.min(cols - 1, from[1] + SIGHT_RANGE);
      col++
    ) {
      visit(row * cols + col);
    }
  }
}
