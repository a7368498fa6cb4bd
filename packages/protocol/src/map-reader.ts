import type { DataChange } from "@colyseus/schema";
import { type Cell, Clue, Knowledge, type Size, toCell, toPosition } from "@peaches/rules";
import { CELLS_PER_WORD, formatCellKey, parseCellKey } from "./schema-sync";
import { TILE_FIELDS, type ViewState } from "./state";

type MapState = Pick<ViewState, "tiles" | "explored" | "clues">;

/** Keeps a `Knowledge` synchronised with the map in one view's schema. */
export class MapReader {
  readonly map: Knowledge;
  /** Incremented whenever the map changes. */
  revision = 0;
  private readonly state: MapState;
  /** A field change identifies the tile object, not its key. */
  private readonly cellByTile = new WeakMap<object, Cell>();

  constructor(
    { tiles, explored, clues }: MapState,
    private readonly size: Size,
  ) {
    this.state = { tiles, explored, clues };
    this.map = new Knowledge(size);
    for (const [word, bits] of explored) this.readWord(word, bits);
    for (const key of [...tiles.keys(), ...clues.keys()]) this.readCell(toCell(size, parseCellKey(key)));
  }

  isBoundTo({ tiles, explored, clues }: MapState, size: Size): boolean {
    const { state } = this;
    return (
      size === this.size && tiles === state.tiles && explored === state.explored && clues === state.clues
    );
  }

  apply(changes: readonly DataChange[]): void {
    const { tiles, explored, clues } = this.state;
    for (const { ref, field, dynamicIndex = field, value, previousValue } of changes) {
      const key = String(dynamicIndex);
      if (ref === explored) this.readWord(key, value ^ previousValue);
      const cell =
        ref === tiles || ref === clues ? toCell(this.size, parseCellKey(key)) : this.cellByTile.get(ref);
      if (cell !== undefined) this.readCell(cell);
    }
  }

  private readWord(word: string, bits: number): void {
    for (let bit = 0; bit < CELLS_PER_WORD; bit++) {
      if (bits & (1 << bit)) this.readCell(Number(word) * CELLS_PER_WORD + bit);
    }
  }

  private readCell(cell: Cell): void {
    const { tiles, explored, clues } = this.state;
    const key = formatCellKey(toPosition(this.size, cell));
    const word = explored.get(String(Math.floor(cell / CELLS_PER_WORD))) ?? 0;
    const seen = word & (1 << (cell % CELLS_PER_WORD)) ? Clue.Seen : 0;
    const entry = tiles.get(key);
    if (entry) this.cellByTile.set(entry, cell);
    const tile = entry && TILE_FIELDS.read(entry);
    this.map.apply([cell, seen | (clues.get(key) ?? 0), tile]);
    this.revision++;
  }
}
