import { type DroppyView, parseItem } from "@peaches/rules";

const ITEMS = { e: "eggs food", d: "diamond prize", g: "glue penalty" };

/** Parses `rows` into a view: `e` is eggs, `d` a diamond, `g` glue and `.` an empty cell. */
export function parseDroppyView(rows: string[], overrides: Partial<DroppyView> = {}): DroppyView {
  const board = rows.map((row) =>
    [...row].map((letter) => (letter in ITEMS ? parseItem(ITEMS[letter as keyof typeof ITEMS]) : null)),
  );
  const size = { cols: board[0]?.length ?? 0, rows: board.length };
  return { ...size, board, column: 0, points: 0, turnsLeft: 9, turn: 5, boardNumber: 1, ...overrides };
}
