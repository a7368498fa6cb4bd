import { type Cell, type CellPatch, Clue, type KnownMap, type Tile, toPosition } from "@peaches/rules";
import { CELLS_PER_WORD, formatCellKey, setOrDelete, upsertEntry } from "./schema-sync";
import { TILE_FIELDS, TileState, type ViewState } from "./state";

/** Writes a map to a view's schema. Most known cells are bare ground, which needs only a bit in `explored`. */
export class MapWriter {
  /** The cells that have an entry in `tiles` or `clues`. */
  private readonly cellsWithEntries = new Set<Cell>();
  private readonly exploredWords: number[];
  /** The indexes of the `exploredWords` that differ from the schema. */
  private changedWordIndexes: number[] = [];

  /** Writes all of `map` to the empty `schema`. */
  constructor(
    private readonly schema: ViewState,
    private readonly map: KnownMap,
  ) {
    const cellCount = map.rows * map.cols;
    this.exploredWords = new Array<number>(Math.ceil(cellCount / CELLS_PER_WORD)).fill(0);
    for (let cell = 0; cell < cellCount; cell++) this.writeCell(cell, map.getClues(cell), map.getTile(cell));
    this.writeExploredWords();
  }

  write(cells: readonly CellPatch[]): void {
    for (const patch of cells) this.writeCell(patch[0], patch[1], patch[2]);
    this.writeExploredWords();
  }

  private writeCell(cell: Cell, clues: number, tile: Tile | undefined): void {
    if (clues & Clue.Seen) this.markExplored(cell);
    const otherClues = clues & ~Clue.Seen;
    if (tile || otherClues) this.cellsWithEntries.add(cell);
    else if (!this.cellsWithEntries.delete(cell)) return;
    const { tiles, clues: clueEntries } = this.schema;
    const key = formatCellKey(toPosition(this.map, cell));
    if (tile) upsertEntry(tiles, TileState, TILE_FIELDS, key, tile);
    else setOrDelete(tiles, key, undefined);
    setOrDelete(clueEntries, key, otherClues || undefined);
  }

  private markExplored(cell: Cell): void {
    const index = Math.floor(cell / CELLS_PER_WORD);
    const previous = this.exploredWords[index] ?? 0;
    const word = previous | (1 << (cell % CELLS_PER_WORD));
    if (word === previous) return;
    this.exploredWords[index] = word;
    if (this.changedWordIndexes.at(-1) !== index) this.changedWordIndexes.push(index);
  }

  private writeExploredWords(): void {
    for (const index of this.changedWordIndexes)
      this.schema.explored.set(String(index), (this.exploredWords[index] ?? 0) >>> 0);
    this.changedWordIndexes = [];
  }
}
