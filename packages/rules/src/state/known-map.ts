import { type Cell, isInside, type Position, type Size, toCell, toPosition } from "../position";
import type { Place, Tile, View } from "../view";

/**
 * A cell's risk depends on the surrounding counts, their surrounding cells, and the same again: 4 cells in
 * all.
 */
const INVALIDATION_RADIUS = 4;

/** Caches the pit risks of one map. Each path search reads hundreds, of which few have changed. */
export class RiskCache {
  private risks: Float64Array | undefined;

  constructor(private readonly size: Size) {}

  /** Returns NaN on a cache miss. */
  get(cell: Cell): number {
    return this.risks ? (this.risks[cell] as number) : NaN;
  }

  set(cell: Cell, risk: number): number {
    this.risks ??= new Float64Array(this.size.rows * this.size.cols).fill(NaN);
    return (this.risks[cell] = risk);
  }

  invalidateAround(cell: Cell): void {
    const { risks } = this;
    if (!risks) return;
    const { rows, cols } = this.size;
    const col = cell % cols;
    const row = (cell - col) / cols;
    const left = Math.max(0, col - INVALIDATION_RADIUS);
    const right = Math.min(cols - 1, col + INVALIDATION_RADIUS);
    const bottom = Math.min(rows - 1, row + INVALIDATION_RADIUS);
    // For so few cells, a loop is faster than `fill`.
    for (let each = Math.max(0, row - INVALIDATION_RADIUS); each <= bottom; each++)
      for (let index = each * cols + left; index <= each * cols + right; index++) risks[index] = NaN;
  }

  clear(): void {
    this.risks = undefined;
  }
}

/** Known tiles and clues, indexed by cell. */
export interface CellMap extends Size {
  readonly rough?: string;
  /** @internal Present only on a map that invalidates it on change. */
  readonly risks?: RiskCache;
  /** @internal Present only on a map that increments it on every change. */
  readonly revision?: number;
  getTile(cell: Cell): Tile | undefined;
  /** A sum of `Clue` bits. */
  getClues(cell: Cell): number;
}

/** A `CellMap` that can also list its tiles. */
export interface KnownMap extends CellMap {
  /** In row-major order. */
  places(): readonly Place[];
}

/** A `KnownMap` that tracks its changes. */
export interface LiveMap extends KnownMap {
  /** Returns the cells changed since the last call. The first call returns every known cell. */
  takeChanges(): readonly Cell[];
}

/** The known state of one cell. Bare ground has no tile. */
export type CellPatch = readonly [cell: Cell, clues: number, tile: Tile | undefined];

export function getTileAt(map: KnownMap, at: Position): Tile | undefined {
  return isInside(map, at) ? map.getTile(toCell(map, at)) : undefined;
}

export function getCluesAt(map: KnownMap, at: Position): number {
  return isInside(map, at) ? map.getClues(toCell(map, at)) : 0;
}

/** The members of `View` that describe the map. */
export type ClueMap = Pick<View, "rows" | "cols" | "rough" | "tileAt" | "cluesAt">;

/**
 * Stored outside the views, so that a bot cannot reach the map through its view. A key is a live view, or the
 * `tileAt` or `cluesAt` function of a static view, which its shallow copies share.
 */
const backingMaps = new WeakMap<object, CellMap>();

export function registerBackingMap(key: object, map: CellMap): void {
  backingMaps.set(key, map);
}

function getStaticViewMap({ tileAt, cluesAt, rough }: ClueMap): CellMap | undefined {
  const map = backingMaps.get(tileAt);
  return map === backingMaps.get(cluesAt) && map?.rough === rough ? map : undefined;
}

/**
 * Returns a cell-indexed map for `view`. For a game's own view it is the backing map, which avoids allocating
 * a position for each lookup.
 */
export function getCellMap(view: ClueMap): CellMap {
  return (
    backingMaps.get(view) ??
    getStaticViewMap(view) ?? {
      rows: view.rows,
      cols: view.cols,
      rough: view.rough,
      getTile: (cell) => view.tileAt(toPosition(view, cell)),
      getClues: (cell) => view.cluesAt(toPosition(view, cell)),
    }
  );
}

export function getKnownCells(map: KnownMap): Cell[] {
  const known: Cell[] = [];
  for (let cell = 0; cell < map.rows * map.cols; cell++) {
    if (map.getClues(cell) !== 0 || map.getTile(cell) !== undefined) known.push(cell);
  }
  return known;
}

export function createCellPatches(map: KnownMap, cells: readonly Cell[]): CellPatch[] {
  return cells.map((cell) => [cell, map.getClues(cell), map.getTile(cell)]);
}
