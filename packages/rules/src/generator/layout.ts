import type { Cell, Position, Size } from "../position";
import { ROUGH } from "../state/pit-risk";

export interface GeneratedClearing {
  readonly cells: readonly Cell[];
  /** False for the ground round Home, which gets no great tree, den or bees. */
  readonly isOuter: boolean;
  /** Excludes a great tree from an outer clearing. */
  readonly isPoor?: boolean;
  readonly groveCount: number;
  /** The relative crop size of each of its groves. */
  readonly cropWeight: number;
}

/** The open and the rough ground of a world, before anything is placed on it. */
export interface ClearingLayout {
  readonly size: Size;
  readonly home: Position;
  readonly clearings: readonly GeneratedClearing[];
  /** One character per cell, as in `View.rough`. */
  readonly rough: string;
  /** Dens outside the outer clearings. */
  readonly dens: readonly Cell[];
}

/** Returns a square of the odd length `side`, with Home at its centre. */
export function createSquare(side: number): Pick<ClearingLayout, "size" | "home"> {
  return { size: { rows: side, cols: side }, home: [(side - 1) / 2, (side - 1) / 2] };
}

export function formatRough(isRough: readonly boolean[]): string {
  return isRough.map((isRoughCell) => (isRoughCell ? ROUGH : ".")).join("");
}

/** `Math.hypot` may differ between platforms, and `Math.sqrt` may not. */
export function getEuclideanDistance(from: Position, to: Position): number {
  const rowOffset = from[0] - to[0];
  const colOffset = from[1] - to[1];
  return Math.sqrt(rowOffset * rowOffset + colOffset * colOffset);
}

/** The centre of a clearing. */
export interface Centre {
  readonly at: Position;
  /** Subtracted from each distance to it, which enlarges its clearing. */
  readonly distanceBias: number;
}

/** Of equally near centres, returns the first. */
export function findNearestCentre<Each extends Centre>(
  at: Position,
  centres: readonly Each[],
): Each | undefined {
  let nearest: Each | undefined;
  let minDistance = Infinity;
  for (const centre of centres) {
    const distance = getEuclideanDistance(at, centre.at) - centre.distanceBias;
    if (distance >= minDistance) continue;
    nearest = centre;
    minDistance = distance;
  }
  return nearest;
}

/** Returns the cells of each of `owners`, in row-major order. A cell for which `findOwner` gives none is omitted. */
export function groupCells<Owner>(
  { rows, cols }: Size,
  owners: readonly Owner[],
  findOwner: (cell: Cell) => Owner | undefined,
): Cell[][] {
  const groups = new Map<Owner | undefined, Cell[]>(owners.map((owner) => [owner, []]));
  for (let cell = 0; cell < rows * cols; cell++) groups.get(findOwner(cell))?.push(cell);
  return [...groups.values()];
}
