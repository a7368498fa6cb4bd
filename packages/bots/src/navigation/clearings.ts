import {
  type Cell,
  type CellMap,
  Clue,
  getAdjacentCells,
  getDistanceFromCell,
  isRough,
  isRoughCell,
  type Position,
  toPosition,
  type View,
} from "@peaches/rules";
import { memoizeByRevision } from "./map-cache";

/** A connected region of open ground, bounded by rough ground. */
export interface Clearing {
  readonly cells: readonly Cell[];
  readonly centre: Cell;
}

/** A smaller region is a gap in the rough ground, too small for a grove. */
const MIN_CLEARING_CELLS = 3;
/** A narrower run of rough cells is a brook. */
const MIN_RIVER_WIDTH = 3;

const clearingsByMap = new WeakMap<CellMap, readonly Clearing[]>();
/** The map of the latest cache miss. The other seats' maps, and each turn's copy, have the same terrain. */
let latestMap: CellMap | undefined;

/** Cached per map, since rough ground is known from the start and never changes. */
export function getClearings(map: CellMap): readonly Clearing[] {
  let clearings = clearingsByMap.get(map);
  if (clearings) return clearings;
  clearings = latestMap && hasSameTerrain(latestMap, map) ? getClearings(latestMap) : findClearings(map);
  clearingsByMap.set((latestMap = map), clearings);
  return clearings;
}

function hasSameTerrain(a: CellMap, b: CellMap): boolean {
  return a.rows === b.rows && a.cols === b.cols && a.rough === b.rough;
}

/** The clearings that repay a search. Among hills, the valley has only a few small groves. */
export function getFertileClearings({ settings }: View, map: CellMap): readonly Clearing[] {
  const clearings = getClearings(map);
  if (settings.worldKind !== "hills" || clearings.length < 2) return clearings;
  const valleySize = Math.max(...clearings.map(({ cells }) => cells.length));
  return clearings.filter(({ cells }) => cells.length < valleySize);
}

/** Whether the straight line from Home to the position has `MIN_RIVER_WIDTH` consecutive rough cells. */
export function isBeyondRiver(view: View, [row, col]: Position): boolean {
  const [homeRow, homeCol] = view.home.at;
  const length = Math.max(Math.abs(row - homeRow), Math.abs(col - homeCol));
  let run = 0;
  for (let index = 1; index < length && run < MIN_RIVER_WIDTH; index++) {
    const fraction = index / length;
    const at: Position = [
      Math.round(homeRow + (row - homeRow) * fraction),
      Math.round(homeCol + (col - homeCol) * fraction),
    ];
    run = isRough(view, at) ? run + 1 : 0;
  }
  return run >= MIN_RIVER_WIDTH;
}

const getUnseenCellCache = memoizeByRevision(() => new Map<Clearing, readonly Cell[]>());

/** The cells of `clearing` that have never been in sight. */
export function getUnseenCells(map: CellMap, clearing: Clearing): readonly Cell[] {
  const cache = getUnseenCellCache(map);
  let cells = cache.get(clearing);
  if (!cells)
    cache.set(clearing, (cells = clearing.cells.filter((cell) => !(map.getClues(cell) & Clue.Seen))));
  return cells;
}

function findClearings(map: CellMap): Clearing[] {
  const isVisited = new Uint8Array(map.rows * map.cols);
  const clearings: Clearing[] = [];
  for (let first = 0; first < isVisited.length; first++) {
    if (isVisited[first] || isRoughCell(map, first)) continue;
    isVisited[first] = 1;
    const cells = [first];
    // Breadth-first search: the loop also visits the cells that it appends.
    for (const cell of cells) {
      for (const next of getAdjacentCells(map, cell)) {
        if (!isVisited[next] && !isRoughCell(map, next)) cells.push(next);
        isVisited[next] = 1;
      }
    }
    if (cells.length >= MIN_CLEARING_CELLS) clearings.push({ cells, centre: findCentreCell(map, cells) });
  }
  return clearings;
}

function findCentreCell(map: CellMap, cells: readonly Cell[]): Cell {
  const getMean = (axis: 0 | 1): number =>
    cells.reduce((sum, cell) => sum + toPosition(map, cell)[axis], 0) / cells.length;
  return findNearestCell(map, cells, [getMean(0), getMean(1)]) as Cell;
}

/** Returns the first of the nearest `cells` that satisfy `predicate`. */
export function findNearestCell(
  map: CellMap,
  cells: readonly Cell[],
  to: Position,
  predicate?: (cell: Cell) => boolean,
): Cell | undefined {
  let nearest: Cell | undefined;
  let minSteps = Infinity;
  for (const cell of cells) {
    const steps = getDistanceFromCell(map, cell, to);
    if (steps >= minSteps || predicate?.(cell) === false) continue;
    nearest = cell;
    minSteps = steps;
  }
  return nearest;
}
