import {
  type Cell,
  Clue,
  type ClueMap,
  getCellMap,
  getUnexploredNeighbours,
  hasClue,
  isRough,
  isRoughCell,
  isUnexplored,
  pitRisk,
  pitsAround,
  type Position,
  toCell,
  toPosition,
} from "@peaches/rules";

/** North, east, south and west, in the bit order of `sideMask`. */
const SIDE_OFFSETS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
] as const;
/** Proven cells are marked only within this distance of the player, to limit clutter. */
const PROVEN_CELL_RADIUS = 2;

export interface TrailCell {
  readonly at: Position;
  /** A bitmask of the connected sides. */
  readonly sideMask: number;
  /** The adjacent plain cells that the trail connects to. */
  readonly exits: readonly Position[];
  /** Whether the cells to the east, south and south-east are also trail. */
  readonly fillsCorner: boolean;
}

export interface PitCount {
  readonly at: Position;
  readonly pits: number;
}

export interface ProvenCell {
  readonly at: Position;
  readonly isPit: boolean;
}

function listPositions(map: ClueMap, predicate: (cell: Cell) => boolean): Position[] {
  const positions: Position[] = [];
  for (let cell = 0; cell < map.rows * map.cols; cell++)
    if (predicate(cell)) positions.push(toPosition(map, cell));
  return positions;
}

function isTrail(map: ClueMap, at: Position): boolean {
  if (!isRough(map, at)) return false;
  const tile = map.tileAt(at);
  return tile?.kind === "pit" ? Boolean(tile.notes.plank) : hasClue(map, at, Clue.Entered | Clue.Cleared);
}

/**
 * A trail connects to plain ground only in a straight line or where a player walked, not along a belt's whole
 * edge.
 */
function createTrailCell(map: ClueMap, at: Position): TrailCell {
  const [row, col] = at;
  const connections = SIDE_OFFSETS.map(([rowOffset, colOffset]) => {
    const next: Position = [row + rowOffset, col + colOffset];
    const hasExit = isTrail(map, [row - rowOffset, col - colOffset]) || hasClue(map, next, Clue.Entered);
    return (isRough(map, next) ? isTrail(map, next) : hasExit) ? next : undefined;
  });
  return {
    at,
    sideMask: connections.reduce((sideMask, next, side) => (next ? sideMask | (1 << side) : sideMask), 0),
    exits: connections.filter((next) => next !== undefined).filter((next) => !isRough(map, next)),
    fillsCorner:
      isTrail(map, [row, col + 1]) && isTrail(map, [row + 1, col]) && isTrail(map, [row + 1, col + 1]),
  };
}

/** Lists the rough cells that are known to be safe. */
export function listTrailCells(map: ClueMap): TrailCell[] {
  if (map.rough === undefined) return [];
  return listPositions(map, (cell) => isRoughCell(map, cell))
    .filter((at) => isTrail(map, at))
    .map((at) => createTrailCell(map, at));
}

/** Lists the Finder's pit counts that are adjacent to unexplored ground. The others carry no information. */
export function listPitCounts(map: ClueMap): PitCount[] {
  const cells = getCellMap(map);
  return listPositions(map, (cell) => (cells.getClues(cell) & Clue.Count) !== 0).flatMap((at) => {
    const pits = pitsAround(map, at);
    return pits !== undefined && getUnexploredNeighbours(cells, toCell(map, at)).length > 0
      ? [{ at, pits }]
      : [];
  });
}

/** Lists the unexplored cells near a position that the pit counts prove to be safe or pits. */
export function listProvenCells(map: ClueMap, [row, col]: Position): ProvenCell[] {
  const cells = getCellMap(map);
  const provenCells: ProvenCell[] = [];
  for (let rowOffset = -PROVEN_CELL_RADIUS; rowOffset <= PROVEN_CELL_RADIUS; rowOffset++) {
    for (let colOffset = -PROVEN_CELL_RADIUS; colOffset <= PROVEN_CELL_RADIUS; colOffset++) {
      const at: Position = [row + rowOffset, col + colOffset];
      if (!isRough(map, at) || !isUnexplored(cells, toCell(map, at))) continue;
      const risk = pitRisk(map, at);
      if (risk === 0 || risk === 1) provenCells.push({ at, isPit: risk === 1 });
    }
  }
  return provenCells;
}
