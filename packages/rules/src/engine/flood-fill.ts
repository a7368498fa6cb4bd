import { type Cell, getAdjacentCell, getAdjacentCells, SIDE_COUNT, type Size } from "../position";

export const UNREACHED = -1;

/**
 * Breadth-first search from `from` through the cells that satisfy `isOpen`. Returns the distance of each
 * cell, or `UNREACHED`.
 */
export function floodFill(size: Size, from: Cell, isOpen: (cell: Cell) => boolean): Int16Array {
  const cellCount = size.rows * size.cols;
  const adjacent = getAdjacencyTable(size);
  const steps = new Int16Array(cellCount).fill(UNREACHED);
  const queue = new Int16Array(cellCount);
  const isVisited = new Uint8Array(cellCount);
  steps[from] = 0;
  isVisited[from] = 1;
  queue[0] = from;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head] as Cell;
    for (let side = 0; side < SIDE_COUNT; side++) {
      const next = adjacent[cell * SIDE_COUNT + side] as Cell;
      if (isVisited[next]) continue;
      isVisited[next] = 1;
      if (!isOpen(next)) continue;
      steps[next] = (steps[cell] as number) + 1;
      queue[tail++] = next;
    }
  }
  return steps;
}

/** Caches the table for the most recent map size, since bots flood the same map many times a round. */
let adjacency = { rows: 0, cols: 0, table: new Int16Array() };

/** Returns `getAdjacentCell` for every cell and side, at index `cell * SIDE_COUNT + side`. */
function getAdjacencyTable(size: Size): Int16Array {
  const { rows, cols } = size;
  if (adjacency.rows !== rows || adjacency.cols !== cols) {
    const table = new Int16Array(rows * cols * SIDE_COUNT);
    for (let cell = 0; cell < rows * cols; cell++)
      for (let side = 0; side < SIDE_COUNT; side++)
        table[cell * SIDE_COUNT + side] = getAdjacentCell(size, cell, side);
    adjacency = { rows, cols, table };
  }
  return adjacency.table;
}

/** Returns a shortest path from `to` back to the origin of `steps`, excluding the origin. */
export function tracePath(size: Size, steps: Int16Array, to: Cell): Cell[] {
  const path: Cell[] = [];
  for (let cell = to, remainingSteps = steps[to] as number; remainingSteps > 0; remainingSteps--) {
    path.push(cell);
    cell = getAdjacentCells(size, cell).find((next) => steps[next] === remainingSteps - 1) as Cell;
  }
  return path;
}
