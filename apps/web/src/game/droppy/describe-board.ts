import { type DroppyView, formatItem } from "@peaches/rules";
import { listBoardItems } from "./fall-state";

const MAX_DESCRIBED_ITEMS = 3;

function describeOffset(columns: number): string {
  if (columns === 0) return "overhead";
  return `${Math.abs(columns)} ${columns < 0 ? "left" : "right"}`;
}

/** Describes the catcher's `column` and the items that land soonest, for a screen reader. */
export function describeBoard(view: DroppyView, column: number): string {
  const nearest = listBoardItems(view)
    .map((falling) => ({
      name: formatItem(falling.item),
      offset: falling.column - column,
      turns: view.rows - (view.turn - falling.enteredTurn),
    }))
    .sort((a, b) => a.turns - b.turns || Math.abs(a.offset) - Math.abs(b.offset))
    .slice(0, MAX_DESCRIBED_ITEMS)
    .map(
      ({ name, offset, turns }) =>
        `${name}, ${describeOffset(offset)}, in ${turns} ${turns === 1 ? "turn" : "turns"}`,
    );
  const falling = nearest.length > 0 ? `Next: ${nearest.join("; ")}.` : "Nothing is falling.";
  return `Column ${column + 1} of ${view.cols}. ${falling}`;
}
