import type { Cell, CellPatch, Size } from "@peaches/rules";
import * as z from "zod";
import {
  amountSchema,
  countSchema,
  createListSchema,
  createRecordSchema,
  idSchema,
  offsetSchema,
  textSchema,
} from "./values";

export const tileSchema = z.object({
  kind: idSchema,
  peaches: countSchema,
  counted: z.boolean(),
  notes: createRecordSchema(z.union([textSchema, amountSchema, z.boolean()])),
});

/**
 * Each entry replaces a cell: its offset from the previous entry, its clue bits, and its tile unless it is
 * bare. Offsets repeat as a player walks, so they compress far better than positions.
 */
export const mapChangeSchema = createListSchema(
  z.tuple([offsetSchema, countSchema.max(0x7fff), tileSchema.optional()]),
);
type MapChange = z.infer<typeof mapChangeSchema>;

export function toOffsets(origin: Cell, cells: readonly Cell[]): number[] {
  return cells.map((cell, index) => cell - (cells[index - 1] ?? origin));
}

/** Wraps around, so that no file can address a cell outside its map. */
export function addOffset({ rows, cols }: Size, cell: Cell, offset: number): Cell {
  const cells = rows * cols;
  return (((cell + offset) % cells) + cells) % cells;
}

export function fromOffsets(size: Size, origin: Cell, offsets: readonly number[]): Cell[] {
  let cell = origin;
  return offsets.map((offset) => (cell = addOffset(size, cell, offset)));
}

export function packCells(origin: Cell, cells: readonly CellPatch[]): MapChange | undefined {
  if (cells.length === 0) return undefined;
  let last = origin;
  return cells
    .toSorted((a, b) => a[0] - b[0])
    .map(([cell, clues, tile]) => {
      const offset = cell - last;
      last = cell;
      return tile ? [offset, clues, tile] : [offset, clues];
    });
}

export function unpackCells(size: Size, origin: Cell, change: MapChange): CellPatch[] {
  let cell = origin;
  return change.map(([offset, clues, tile]) => [(cell = addOffset(size, cell, offset)), clues, tile]);
}
