import { Clue } from "./clues";
import { type Cell, compareRowMajor, type Position, samePosition, toPosition } from "../position";
import { drainSet } from "../sets";
import type { Notes, Place, Tile } from "../view";
import {
  type CellMap,
  type CellPatch,
  getCluesAt,
  getKnownCells,
  getTileAt,
  type LiveMap,
  RiskCache,
} from "./known-map";
import { isRoughCell } from "./pit-risk";

export interface SavedKnowledge {
  readonly tiles: readonly (readonly [Cell, Tile])[];
  /** One character a cell. */
  readonly clues: string;
}

/** Added to a cell's clue bits to give a printable character. */
const CLUE_CHARACTER_OFFSET = 48;
/** Stored with a cell's clue bits, so that bare ground, the common case, needs no map lookup. */
const HAS_TILE = 0x8000;
/** The clues of a rough cell from which the pit risk is computed. On smooth ground only the count matters. */
const ROUGH_RISK_CLUES = Clue.Entered | Clue.Cleared | Clue.Count;

/** The known part of the map for one player, seat or team. */
export class Knowledge implements LiveMap {
  readonly rows: number;
  readonly cols: number;
  readonly rough: string | undefined;
  /** @internal */
  readonly risks: RiskCache = new RiskCache(this);
  /** @internal */
  revision = 0;
  private tiles = new Map<Cell, Tile>();
  private bits: Uint16Array;
  /** Each receives every cell that changes. */
  private readonly changeSets: Set<Cell>[] = [];
  /** These two are maintained only after their first use. */
  private sortedPlaces: readonly Place[] | undefined;
  private changed: Set<Cell> | undefined;

  constructor({ rows, cols, rough }: Pick<CellMap, "rows" | "cols" | "rough">) {
    this.rows = rows;
    this.cols = cols;
    this.rough = rough;
    this.bits = new Uint16Array(rows * cols);
  }

  tileAt(at: Position): Tile | undefined {
    return getTileAt(this, at);
  }

  cluesAt(at: Position): number {
    return getCluesAt(this, at);
  }

  getTile(cell: Cell): Tile | undefined {
    return (this.bits[cell] ?? 0) & HAS_TILE ? this.tiles.get(cell) : undefined;
  }

  hasTile(cell: Cell): boolean {
    return ((this.bits[cell] ?? 0) & HAS_TILE) !== 0;
  }

  getClues(cell: Cell): number {
    return (this.bits[cell] ?? 0) & ~HAS_TILE;
  }

  /** In row-major order. */
  places(): readonly Place[] {
    this.sortedPlaces ??= [...this.tiles]
      .sort(([a], [b]) => a - b)
      .map(([cell, tile]) => ({ at: toPosition(this, cell), tile }));
    return this.sortedPlaces;
  }

  /** Returns true if the tile changed. */
  setTile(cell: Cell, tile: Tile | undefined): boolean {
    const before = this.getTile(cell);
    if (isSameTile(before, tile)) return false;
    if (before?.kind !== tile?.kind) this.risks.invalidateAround(cell);
    if (tile) this.tiles.set(cell, tile);
    else this.tiles.delete(cell);
    this.bits[cell] = this.getClues(cell) | (tile ? HAS_TILE : 0);
    this.sortedPlaces &&= replaceTile(this.sortedPlaces, toPosition(this, cell), tile);
    this.recordChange(cell);
    return true;
  }

  recordBareGround(cell: Cell): void {
    const bits = this.bits[cell] ?? 0;
    if (!(bits & Clue.Seen)) this.updateClues(cell, Clue.Seen);
    if (bits & HAS_TILE) this.setTile(cell, undefined);
  }

  updateClues(cell: Cell, add: number, remove = 0): void {
    const before = this.bits[cell] ?? 0;
    const after = (before & ~remove) | add;
    if (after === before) return;
    this.bits[cell] = after;
    const riskClues = (before ^ after) & ROUGH_RISK_CLUES;
    if (riskClues && (riskClues & Clue.Count || isRoughCell(this, cell))) this.risks.invalidateAround(cell);
    this.recordChange(cell);
  }

  /**
   * Copies the clues and tiles of `other`, keeping the notes that only this map has. `cells` defaults to every cell,
   * and must include each that has changed in either map since the last merge.
   */
  mergeFrom(other: Knowledge, cells: Iterable<Cell> = this.bits.keys()): void {
    const differing: Cell[] = [];
    let hasStaleTile = false;
    for (const cell of cells) {
      if (this.bits[cell] !== other.bits[cell]) differing.push(cell);
      else hasStaleTile ||= isStaleTile(this.getTile(cell), other.getTile(cell));
    }
    if (differing.length > 1) differing.sort((a, b) => a - b);
    for (const cell of differing) this.apply([cell, other.getClues(cell), other.getTile(cell)]);
    if (!hasStaleTile) return;
    other.tiles.forEach((tile, cell) => {
      const own = this.tiles.get(cell);
      if (isStaleTile(own, tile)) this.setTile(cell, { ...tile, notes: { ...own?.notes, ...tile.notes } });
    });
  }

  /** From now on, adds each cell that changes to `cells`. */
  trackChanges(cells: Set<Cell>): void {
    this.changeSets.push(cells);
  }

  /** Returns a snapshot of the clues. */
  copyClues(): (cell: Cell) => number {
    const bits = this.bits.slice();
    return (cell) => (bits[cell] ?? 0) & ~HAS_TILE;
  }

  apply([cell, clues, tile]: CellPatch): void {
    this.updateClues(cell, clues & ~HAS_TILE, ~HAS_TILE);
    this.setTile(cell, tile);
  }

  takeChanges(): readonly Cell[] {
    if (this.changed) return drainSet(this.changed);
    this.trackChanges((this.changed = new Set()));
    return getKnownCells(this);
  }

  private recordChange(cell: Cell): void {
    this.revision++;
    for (const cells of this.changeSets) cells.add(cell);
  }

  save(): SavedKnowledge {
    // A plain loop for speed, since saving blocks every room in the process.
    const codes = new Uint16Array(this.bits.length);
    for (let cell = 0; cell < codes.length; cell++) codes[cell] = this.getClues(cell) + CLUE_CHARACTER_OFFSET;
    const clues: string = Reflect.apply(String.fromCharCode, undefined, codes);
    return { tiles: [...this.tiles], clues };
  }

  restore(saved: SavedKnowledge): void {
    this.tiles = new Map(saved.tiles);
    this.bits = Uint16Array.from(saved.clues, (character) => character.charCodeAt(0) - CLUE_CHARACTER_OFFSET);
    for (const [cell] of saved.tiles) this.bits[cell] = this.getClues(cell) | HAS_TILE;
    this.sortedPlaces = undefined;
    this.risks.clear();
    this.revision++;
  }
}

/** Returns a new array, since callers may still hold `places`. */
function replaceTile(places: readonly Place[], at: Position, tile: Tile | undefined): Place[] {
  // A binary search for the first place that is not before `at`.
  let start = 0;
  for (let end = places.length; start < end;) {
    const middle = (start + end) >> 1;
    if (compareRowMajor((places[middle] as Place).at, at) < 0) start = middle + 1;
    else end = middle;
  }
  const old = places[start];
  const replaced = old && samePosition(old.at, at) ? 1 : 0;
  return tile ? places.toSpliced(start, replaced, { at, tile }) : places.toSpliced(start, replaced);
}

function isStaleTile(own: Tile | undefined, tile: Tile | undefined): boolean {
  if (!own || !tile || own === tile) return false;
  return (
    own.peaches !== tile.peaches || own.counted !== tile.counted || !containsNotes(own.notes, tile.notes)
  );
}

function isSameTile(a: Tile | undefined, b: Tile | undefined): boolean {
  if (a === b) return true;
  if (!a || !b) return false;
  if (a.kind !== b.kind || a.peaches !== b.peaches || a.counted !== b.counted) return false;
  return containsNotes(a.notes, b.notes) && containsNotes(b.notes, a.notes);
}

/** Whether `notes` has every entry of `subset`. */
export function containsNotes(notes: Notes, subset: Notes): boolean {
  for (const key in subset) if (notes[key] !== subset[key]) return false;
  return true;
}
