import {
  type Cell,
  getAdjacentCells,
  getSurroundingCells,
  isInside,
  type Position,
  type Size,
  stepsBetween,
  toCell,
  toPosition,
} from "../position";
import type { Random } from "../random";
import {
  type ClearingLayout,
  createSquare,
  formatRough,
  type GeneratedClearing,
  getEuclideanDistance,
} from "./layout";
import { getMapSide } from "./rings-layout";
import { listCells } from "./terrain";

/** Euclidean distances, in cells. */
const HILL = { radius: 2.3, minSpacing: 7.2, minHomeDistance: 8.5, edgeMargin: 2, cellsPerHill: 70 } as const;
const HOME_MEADOW = { radius: 3.2, groveCount: 3, cropWeight: 2 } as const;
const VALLEY = { cellsPerGrove: 90, cropWeight: 2, cellsPerDen: 22, minDenSteps: 5 } as const;
const GROVES_PER_HILL = 2;
/** A hill's weight is one of these, plus `CROP_WEIGHT_PER_STEP` for each step from Home. */
const CROP_WEIGHTS = [0, 2, 7];
const CROP_WEIGHT_PER_STEP = 0.4;

/** Round hilltops, each inside a ring of rough ground one cell wide, in an open valley with many dens. */
export function generateHillsLayout(rings: number, random: Random): ClearingLayout {
  const { size, home } = createSquare(getMapSide(rings));
  const cells = listCells(size);
  const hills = generateCentres(size.rows, home, random).map((centre): GeneratedClearing => ({
    cells: listCellsWithin(size, centre, HILL.radius),
    isOuter: true,
    groveCount: GROVES_PER_HILL,
    cropWeight: random.pick(CROP_WEIGHTS) + Math.round(CROP_WEIGHT_PER_STEP * stepsBetween(centre, home)),
  }));
  const hilltops = new Set(hills.flatMap((hill) => hill.cells));
  const isRough = cells.map(() => false);
  for (const cell of hilltops)
    for (const next of getAdjacentCells(size, cell)) isRough[next] = !hilltops.has(next);
  const valley = cells.filter((cell) => !hilltops.has(cell) && !isRough[cell]);

  // A den with open ground on all eight sides blocks no path.
  const dens: Cell[] = [];
  for (const cell of random.shuffled(valley)) {
    if (dens.length >= valley.length / VALLEY.cellsPerDen) break;
    const surrounding = getSurroundingCells(size, cell);
    const isIsolated =
      surrounding.length === 8 && surrounding.every((next) => !isRough[next] && !dens.includes(next));
    const isFarFromHome = stepsBetween(toPosition(size, cell), home) >= VALLEY.minDenSteps;
    if (isIsolated && isFarFromHome) dens.push(cell);
  }
  const { radius, ...homeMeadow } = HOME_MEADOW;
  const homeCells = new Set(listCellsWithin(size, home, radius));
  const clearings = [
    { ...homeMeadow, isOuter: false, cells: valley.filter((cell) => homeCells.has(cell)) },
    {
      isOuter: false,
      cells: valley.filter((cell) => !homeCells.has(cell) && !dens.includes(cell)),
      groveCount: Math.round(valley.length / VALLEY.cellsPerGrove),
      cropWeight: VALLEY.cropWeight,
    },
    ...hills,
  ];
  return { size, home, clearings, rough: formatRough(isRough), dens };
}

/** Returns the cells whose Euclidean distance from `centre` is at most `radius`, in row-major order. */
function listCellsWithin(size: Size, centre: Position, radius: number): Cell[] {
  const cells: Cell[] = [];
  const reach = Math.floor(radius);
  for (let row = centre[0] - reach; row <= centre[0] + reach; row++) {
    for (let col = centre[1] - reach; col <= centre[1] + reach; col++) {
      const at: Position = [row, col];
      if (isInside(size, at) && getEuclideanDistance(at, centre) <= radius) cells.push(toCell(size, at));
    }
  }
  return cells;
}

/** Takes each cell that keeps the spacing, roughly in order of distance from Home, so that no seed has only far hills. */
function generateCentres(side: number, home: Position, random: Random): Position[] {
  const size = { rows: side, cols: side };
  const candidates = listCells(size)
    .map((cell) => toPosition(size, cell))
    .filter((at) =>
      at.every((coordinate) => coordinate >= HILL.edgeMargin && coordinate < side - HILL.edgeMargin),
    )
    .filter((at) => getEuclideanDistance(at, home) >= HILL.minHomeDistance)
    .map((at) => ({ at, priority: getEuclideanDistance(at, home) + random.fraction() * HILL.minSpacing }))
    .sort((a, b) => a.priority - b.priority);
  const centres: Position[] = [];
  for (const { at } of candidates) {
    if (centres.length >= Math.round(side ** 2 / HILL.cellsPerHill)) break;
    if (centres.every((centre) => getEuclideanDistance(at, centre) >= HILL.minSpacing)) centres.push(at);
  }
  return centres;
}
