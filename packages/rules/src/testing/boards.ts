import { type BoardRow, Droppy, type DroppyState, type ItemSource } from "../droppy/droppy";
import type { DroppyItem } from "../droppy/item";

const ITEMS: Record<string, DroppyItem> = {
  f: { description: "eggs", type: "food" },
  "+": { description: "star", type: "prize" },
  "-": { description: "glue", type: "penalty" },
};

/** `f` is food, `+` a prize, `-` a penalty and `.` nothing. */
export function parseRow(letters: string): BoardRow {
  return [...letters].map((letter) => ITEMS[letter] ?? null);
}

export function createBoard(rows: string[], state: Partial<DroppyState> = {}, source?: ItemSource) {
  return new Droppy(
    { board: rows.map(parseRow), column: 0, points: 0, turnsLeft: 5, turn: 0, ...state },
    source,
  );
}
