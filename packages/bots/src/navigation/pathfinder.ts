import { type Cell, type CellMap, DIRECTIONS, type Position, SIDE_COUNT, step, toCell } from "@peaches/rules";
import TinyQueue from "tinyqueue";
import { carriesHome, getHazardCost, type HazardCosts, isBarred } from "./hazards";
import { memoizeByRevision } from "./map-cache";

export interface PathQuery {
  readonly map: CellMap;
  readonly from: Cell;
  readonly hazardCosts: HazardCosts;
  /** The cost of entering a cell, in addition to the step and its hazard cost. */
  readonly getExtraCost: ((cell: Cell) => number) | undefined;
}

/**
 * A position, or a predicate of a cell and its path cost that selects the cheapest match. The predicate must
 * not start another search.
 */
export type Destination = Position | ((cell: Cell, cost: number) => boolean);

const ROW_OFFSETS = DIRECTIONS.map((direction) => step([0, 0], direction)[0]);
const COL_OFFSETS = DIRECTIONS.map((direction) => step([0, 0], direction)[1]);

const UNSEEN = 0;
const OPEN = 1;
const CLOSED = 2;

/** Index of a priority queue entry. A cell can get one entry from each side before it is closed. */
type EntryIndex = number;

/**
 * A* search. Its buffers are reused, since allocating them would dominate the cost of a typical short search.
 */
class Pathfinder {
  /** A buffer for the caller, in which it can mark the cells that it searches for. */
  readonly isTarget: Uint8Array;
  private readonly states: Uint8Array;
  private readonly previous: Int32Array;
  /** For each cell: the cost of entering it, and the cost of the cheapest path to it so far. */
  private readonly stepCosts: Float64Array;
  private readonly pathCosts: Float64Array;
  /** For each queue entry: its cell, its path cost, and that cost plus the heuristic. */
  private readonly entryCells: Int32Array;
  private readonly entryCosts: Float64Array;
  private readonly priorities: Float64Array;

  constructor(readonly cellCount: number) {
    this.isTarget = new Uint8Array(cellCount);
    this.states = new Uint8Array(cellCount);
    this.previous = new Int32Array(cellCount);
    this.stepCosts = new Float64Array(cellCount);
    this.pathCosts = new Float64Array(cellCount);
    const maxEntries = SIDE_COUNT * cellCount;
    this.entryCells = new Int32Array(maxEntries);
    this.entryCosts = new Float64Array(maxEntries);
    this.priorities = new Float64Array(maxEntries);
  }

  /** Returns only the sign, since V8 would allocate a heap number for each fractional result. */
  private readonly compareEntries = (a: EntryIndex, b: EntryIndex): number => {
    const { priorities, entryCosts } = this;
    if (priorities[a] !== priorities[b])
      return (priorities[a] as number) < (priorities[b] as number) ? -1 : 1;
    return entryCosts[a] === entryCosts[b]
      ? 0
      : (entryCosts[a] as number) > (entryCosts[b] as number)
        ? -1
        : 1;
  };

  /** Returns the cell at which the search ended, or undefined if it found no destination. */
  search(query: PathQuery, destination: Destination): Cell | undefined {
    const { map, from } = query;
    const { rows, cols } = map;
    const { states, stepCosts, pathCosts, previous, entryCells, entryCosts, priorities } = this;
    const isGoal = typeof destination === "function" ? destination : undefined;
    const to = typeof destination === "function" ? undefined : destination;
    const end = to ? toCell(map, to) : -1;
    const [endRow, endCol] = to ?? [0, 0];
    if (to && end !== from && isBarred(map.getTile(end))) return undefined;
    states.fill(UNSEEN, 0, rows * cols);
    pathCosts[from] = 0;
    entryCells[0] = from;
    const open = new TinyQueue<EntryIndex>([0], this.compareEntries);
    for (let entry = open.pop(), nextEntry = 1; entry !== undefined; entry = open.pop()) {
      const cell = entryCells[entry] as Cell;
      if (states[cell] === CLOSED) continue;
      states[cell] = CLOSED;
      const pathCost = pathCosts[cell] as number;
      if (isGoal ? isGoal(cell, pathCost) : cell === end) return cell;
      if (cell !== from && carriesHome(map.getTile(cell))) continue;
      const row = (cell / cols) | 0;
      const col = cell - row * cols;
      for (let side = 0; side < SIDE_COUNT; side++) {
        const nextRow = row + (ROW_OFFSETS[side] as number);
        const nextCol = col + (COL_OFFSETS[side] as number);
        const next = nextRow * cols + nextCol;
        if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols || states[next] === CLOSED)
          continue;
        if (states[next] === UNSEEN) {
          states[next] = OPEN;
          // Every path pays for the destination cell, so including its cost would only make the search expand
          // more cells.
          stepCosts[next] = next === end ? 1 : getStepCost(query, next);
          pathCosts[next] = Infinity;
        }
        const cost = pathCost + (stepCosts[next] as number);
        if (cost >= (pathCosts[next] as number)) continue;
        previous[next] = cell;
        pathCosts[next] = cost;
        entryCells[nextEntry] = next;
        entryCosts[nextEntry] = cost;
        priorities[nextEntry] = to ? cost + (Math.abs(nextRow - endRow) + Math.abs(nextCol - endCol)) : cost;
        open.push(nextEntry++);
      }
    }
    return undefined;
  }

  /** Valid for any cell that the latest search closed. */
  reconstructPath(from: Cell, end: Cell): Cell[] {
    const path: Cell[] = [];
    for (let cell = end; cell !== from; cell = this.previous[cell] as Cell) path.push(cell);
    return path.reverse();
  }
}

function getStepCost({ map, hazardCosts, getExtraCost }: PathQuery, cell: Cell): number {
  return 1 + getHazardCost(map, cell, hazardCosts) + (getExtraCost ? getExtraCost(cell) : 0);
}

let pathfinder = new Pathfinder(0);

function getPathfinder({ rows, cols }: CellMap): Pathfinder {
  if (pathfinder.cellCount < rows * cols) pathfinder = new Pathfinder(rows * cols);
  return pathfinder;
}

function searchPath(query: PathQuery, destination: Destination): Cell[] | undefined {
  const end = getPathfinder(query.map).search(query, destination);
  return end === undefined ? undefined : pathfinder.reconstructPath(query.from, end);
}

interface CachedPath extends Pick<PathQuery, "from" | "hazardCosts"> {
  readonly path: readonly Cell[] | undefined;
}

/** Keyed by the destination. A hint, its options and the walk that follows all ask for the same paths. */
const getPathCache = memoizeByRevision(() => new Map<Cell, CachedPath>());

/** Returns the cheapest path to `destination`, excluding `query.from`, or undefined if there is none. */
export function findCheapestPath(query: PathQuery, destination: Destination): readonly Cell[] | undefined {
  const { map, from, hazardCosts, getExtraCost } = query;
  if (getExtraCost || typeof destination === "function") return searchPath(query, destination);
  const cache = getPathCache(map);
  const end = toCell(map, destination);
  const cached = cache.get(end);
  if (cached?.from === from && cached.hazardCosts === hazardCosts) return cached.path;
  const path = searchPath(query, destination);
  cache.set(end, { from, hazardCosts, path });
  return path;
}

/** Returns the cost of the cheapest path to `to`, in steps, or Infinity if there is none. */
export function getPathCost(query: PathQuery, to: Position): number {
  return findCheapestPath(query, to)?.reduce((cost, cell) => cost + getStepCost(query, cell), 0) ?? Infinity;
}

/**
 * Returns the cheapest path cost to each of `cells`, in steps, from one search. It is Infinity for a cell that
 * costs more than the limit, which `getMaxCost` gives at the start and whenever another cost is known.
 */
export function getPathCosts(
  query: PathQuery,
  cells: readonly Cell[],
  getMaxCost: (costs: readonly number[]) => number = () => Infinity,
): number[] {
  const costs = cells.map(() => Infinity);
  const { isTarget } = getPathfinder(query.map);
  isTarget.fill(0);
  for (const cell of cells) isTarget[cell] = 1;
  let maxCost = getMaxCost(costs);
  pathfinder.search(query, (cell, cost) => {
    if (cost > maxCost) return true;
    if (!isTarget[cell]) return false;
    for (let index = cells.indexOf(cell); index >= 0; index = cells.indexOf(cell, index + 1))
      costs[index] = cost;
    maxCost = getMaxCost(costs);
    return !costs.includes(Infinity);
  });
  return costs;
}

/** Returns the length of the cheapest path to each of `cells`, or undefined where there is none. */
export function getPathLengths(query: PathQuery, cells: readonly Cell[]): (number | undefined)[] {
  const costs = getPathCosts(query, cells);
  return cells.map((cell, index) =>
    costs[index] === Infinity ? undefined : pathfinder.reconstructPath(query.from, cell).length,
  );
}
