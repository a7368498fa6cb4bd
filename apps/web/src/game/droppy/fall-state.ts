import type { DroppyItem, DroppyView } from "@peaches/rules";

interface FallingItem {
  readonly item: DroppyItem;
  readonly column: number;
  /** The turn on which the item entered the top row. With `column`, it identifies the item. */
  readonly enteredTurn: number;
  /** Whether the item has left the board uncaught and is fading out. */
  readonly isMissed: boolean;
}

/** The falling items on one turn. */
export interface FallState {
  readonly boardNumber: number;
  readonly turn: number;
  /** Incremented when the change must not be animated: a new board, or a seek in a replay. */
  readonly resetCount: number;
  readonly items: readonly FallingItem[];
}

/** The most turns that one update may advance and still be animated. */
const MAX_ANIMATED_TURNS = 3;
/** How many turns a missed item is kept. With short rounds its fade lasts more than one. */
const MISSED_ITEM_TURNS = 3;

export function listBoardItems(view: DroppyView): FallingItem[] {
  return view.board.flatMap((cells, row) =>
    cells.flatMap((item, column) =>
      item ? [{ item, column, enteredTurn: view.turn - row, isMissed: false }] : [],
    ),
  );
}

/** `view` omits items that have left the board, so misses are derived from `previous`. */
function findMissedItems(previous: FallState, view: DroppyView): FallingItem[] {
  return previous.items
    .filter(({ enteredTurn, column, isMissed }) => {
      const rowsBelow = view.turn - enteredTurn - view.rows;
      return rowsBelow >= 0 && rowsBelow < MISSED_ITEM_TURNS && (isMissed || column !== view.column);
    })
    .map((falling) => ({ ...falling, isMissed: true }));
}

/** Returns `previous` itself if `view` has the same board and turn. */
export function updateFallState(previous: FallState | undefined, view: DroppyView): FallState {
  const { boardNumber, turn } = view;
  if (previous?.boardNumber === boardNumber && previous.turn === turn) return previous;

  const items = listBoardItems(view);
  if (!previous) return { boardNumber, turn, resetCount: 0, items };
  const canAnimate =
    previous.boardNumber === boardNumber &&
    turn > previous.turn &&
    turn - previous.turn <= MAX_ANIMATED_TURNS;
  if (!canAnimate) return { boardNumber, turn, resetCount: previous.resetCount + 1, items };
  return {
    boardNumber,
    turn,
    resetCount: previous.resetCount,
    items: [...items, ...findMissedItems(previous, view)],
  };
}
