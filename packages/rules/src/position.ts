export type Position = readonly [row: number, col: number];

/** The four direction names, in the order of the `Directions` values. */
export const DIRECTIONS = ["up", "down", "left", "right"] as const;
/** The name of a direction on the grid. */
export type Direction = (typeof DIRECTIONS)[number];

/** Clockwise from the right, which is how `Math.atan2` counts when rows run downwards. */
export const BEARINGS = [
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
  "north",
  "north-east",
] as const;
export type Bearing = (typeof BEARINGS)[number] | "here";

/** The dimensions of a grid. A `World` and a `View` both have them. */
export interface Size {
  /** The number of rows. */
  readonly rows: number;
  /** The number of columns. */
  readonly cols: number;
}

const OFFSETS: Record<Direction, Position> = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const STEPS = DIRECTIONS.map((direction) => OFFSETS[direction]);

/** Returns the position one step from `from` in `direction`. It may be outside the world. */
export function step(from: Position, direction: Direction): Position {
  const offset = OFFSETS[direction];
  return [from[0] + offset[0], from[1] + offset[1]];
}

export function isInside(size: Size, at: Position): boolean {
  return at[0] >= 0 && at[1] >= 0 && at[0] < size.rows && at[1] < size.cols;
}

/** Returns the positions one step from `at` that are inside the world, in the order of `DIRECTIONS`. */
export function neighbours(size: Size, at: Position): Position[] {
  const found: Position[] = [];
  for (const offset of STEPS) {
    const next: Position = [at[0] + offset[0], at[1] + offset[1]];
    if (isInside(size, next)) found.push(next);
  }
  return found;
}

/** Returns the number of steps from `a` to `b`, ignoring hazards. */
export function stepsBetween(a: Position, b: Position): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

/** Returns whether `a` and `b` are the same cell. Use it in place of `===`. */
export function samePosition(a: Position, b: Position): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** Compares positions by row, and then by column. */
export function compareRowMajor(a: Position, b: Position): number {
  return a[0] - b[0] || a[1] - b[1];
}

/** The direction of a neighbouring cell, or undefined if `to` is not one step away. */
export function directionTo(from: Position, to: Position): Direction | undefined {
  if (stepsBetween(from, to) !== 1) return undefined;
  if (to[1] === from[1]) return to[0] < from[0] ? "up" : "down";
  if (to[0] === from[0]) return to[1] < from[1] ? "left" : "right";
  return undefined;
}

export function getBearing(from: Position, to: Position): Bearing {
  if (samePosition(from, to)) return "here";
  const eighths = Math.round(Math.atan2(to[0] - from[0], to[1] - from[1]) / (Math.PI / 4));
  return BEARINGS.at(eighths) ?? "here";
}

/**
 * Returns the item that is the fewest steps from `from`. Ties go to the lowest row, and then the lowest
 * column.
 */
export function nearest<T extends { readonly at: Position }>(
  from: Position,
  items: readonly T[],
): T | undefined {
  let best: T | undefined;
  for (const item of items) {
    if (
      !best ||
      (stepsBetween(from, item.at) - stepsBetween(from, best.at) || compareRowMajor(item.at, best.at)) < 0
    )
      best = item;
  }
  return best;
}

/** The row-major index of a position, for use as a key in maps and arrays. */
export type Cell = number;

export function toCell(size: Size, at: Position): Cell {
  return at[0] * size.cols + at[1];
}

export function toPosition(size: Size, cell: Cell): Position {
  return [Math.floor(cell / size.cols), cell % size.cols];
}

export const SIDE_COUNT = DIRECTIONS.length;

/**
 * Returns the adjacent cell in `DIRECTIONS[side]`, or `cell` itself at the world's edge. Searches loop over
 * `side` to avoid allocating a list for each cell.
 */
export function getAdjacentCell({ rows, cols }: Size, cell: Cell, side: number): Cell {
  if (side === 0) return cell >= cols ? cell - cols : cell;
  if (side === 1) return cell < (rows - 1) * cols ? cell + cols : cell;
  if (side === 2) return cell % cols > 0 ? cell - 1 : cell;
  return cell % cols < cols - 1 ? cell + 1 : cell;
}

/** As `neighbours`, by cell index. */
export function getAdjacentCells(size: Size, cell: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let side = 0; side < SIDE_COUNT; side++) {
    const next = getAdjacentCell(size, cell, side);
    if (next !== cell) cells.push(next);
  }
  return cells;
}

/** As `stepsBetween`, from a cell index. */
export function getDistanceFromCell({ cols }: Size, cell: Cell, to: Position): number {
  // Truncation compiles to one integer division.
  const row = (cell / cols) | 0;
  return Math.abs(row - to[0]) + Math.abs(cell - row * cols - to[1]);
}

/** Caches the lists for the most recent map size, since pit risk computation reads them very often. */
let surroundingCache = { rows: 0, cols: 0, lists: [] as Cell[][] };

/** Returns the up to eight cells round `cell`. */
export function getSurroundingCells({ rows, cols }: Size, cell: Cell): readonly Cell[] {
  if (surroundingCache.rows !== rows || surroundingCache.cols !== cols)
    surroundingCache = { rows, cols, lists: new Array<Cell[]>(rows * cols) };
  return (surroundingCache.lists[cell] ??= computeSurroundingCells(surroundingCache, cell));
}

function computeSurroundingCells({ rows, cols }: Size, cell: Cell): Cell[] {
  const [row, col] = [Math.floor(cell / cols), cell % cols];
  const cells: Cell[] = [];
  for (let otherRow = Math.max(0, row - 1); otherRow <= Math.min(rows - 1, row + 1); otherRow++) {
    for (let otherCol = Math.max(0, col - 1); otherCol <= Math.min(cols - 1, col + 1); otherCol++) {
      if (otherRow !== row || otherCol !== col) cells.push(otherRow * cols + otherCol);
    }
  }
  return cells;
}
