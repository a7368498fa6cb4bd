import { type BoardRow, createEmptyRow, diffFields, type DroppyView } from "@peaches/rules";
import { dequal } from "dequal/lite";
import * as z from "zod";
import { amountSchema, countSchema, createListSchema, itemSchema } from "./values";

export const MAX_BOARD_SIDE = 16;
const sideSchema = countSchema.min(1).max(MAX_BOARD_SIDE);
/** The non-empty cells only: column, description and type. */
const rowSchema = createListSchema(
  z.tuple([countSchema, itemSchema.shape.description, itemSchema.shape.type]),
  MAX_BOARD_SIDE,
);

export const boardChangeSchema = z
  .object({
    /**
     * The row that entered in one turn. It implies that the other rows shifted, `turn` rose by 1 and
     * `turnsLeft` fell by 1.
     */
    top: rowSchema,
    board: createListSchema(rowSchema, MAX_BOARD_SIDE),
    boardNumber: countSchema,
    rows: sideSchema,
    cols: sideSchema,
    column: countSchema,
    points: amountSchema,
    turnsLeft: amountSchema,
    turn: countSchema,
  })
  .partial();
type BoardChange = z.infer<typeof boardChangeSchema>;
type PackedRow = z.infer<typeof rowSchema>;

/** Shared, so that a file of many empty boards takes little memory. */
const EMPTY_ROWS = Array.from({ length: MAX_BOARD_SIDE + 1 }, (_, cols) => createEmptyRow(cols));

const BLANK_BOARD: DroppyView = {
  board: [[null]],
  boardNumber: 1,
  rows: 1,
  cols: 1,
  column: 0,
  points: 0,
  turnsLeft: 0,
  turn: 0,
};

/** Returns undefined if nothing changed. */
export function diffBoard(before: DroppyView | undefined, after: DroppyView): BoardChange | undefined {
  if (dequal(before, after)) return undefined;
  const [top = []] = after.board;
  const hasShifted = before?.turn === after.turn - 1;
  const expected = hasShifted ? shiftRows(before, top) : (before ?? BLANK_BOARD);
  const { board, ...numbers } = diffFields(expected, after) ?? {};
  return { top: hasShifted ? packRow(top) : undefined, board: board?.map(packRow), ...numbers };
}

/** For any `change`, the result is a full rectangle with `column` in range. */
export function applyBoardChange(before: DroppyView = BLANK_BOARD, change: BoardChange): DroppyView {
  const { top, board: packed, ...numbers } = change;
  const next = { ...(top ? shiftRows(before, unpackRow(top, before.cols)) : before), ...numbers };
  const { rows, cols } = next;
  const board = Array.from({ length: rows }, (_, index) => {
    const row = packed ? unpackRow(packed[index] ?? [], cols) : next.board[index];
    return row?.length === cols ? row : unpackRow([], cols);
  });
  return { ...next, board, column: Math.min(next.column, cols - 1) };
}

function shiftRows(before: DroppyView, top: BoardRow): DroppyView {
  const board = [top, ...before.board.slice(0, -1)];
  return { ...before, board, turn: before.turn + 1, turnsLeft: before.turnsLeft - 1 };
}

function packRow(row: BoardRow): PackedRow {
  return row.flatMap((cell, col) => (cell ? [[col, cell.description, cell.type]] : []));
}

function unpackRow(packed: PackedRow, cols: number): BoardRow {
  if (packed.length === 0) return EMPTY_ROWS[cols] ?? [];
  const items = new Map(packed.map(([col, description, type]) => [col, { description, type }]));
  return Array.from({ length: cols }, (_, col) => items.get(col) ?? null);
}
