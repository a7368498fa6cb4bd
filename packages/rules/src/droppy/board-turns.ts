import type { EventPayload } from "../events";
import type { SeatId } from "../identity";
import type { Intent } from "../intent";
import { type Attempt, refuse } from "../refusal";
import { isSameRecord, reuseList, reuseRecord } from "../state/reuse";
import type { DroppyView } from "../view";
import { type BoardRow, type Droppy, NO_TURNS_LEFT, parseRow } from "./droppy";

/** Applies a seat's intent to its board, in a race or a side game. */
export function applyBoardIntent(board: Droppy, intent: Intent): Attempt {
  if (intent.type === "move") return board.step(intent.direction);
  if (intent.type === "wait") return board.isOver ? NO_TURNS_LEFT : undefined;
  return refuse("playingDroppy", "In Droppy you can only step left or right.");
}

/** Finishes the turn on a seat's board, and returns the resulting events. */
export function finishBoardTurn(board: Droppy, seat: SeatId): EventPayload[] {
  if (board.isOver) return [];
  const item = board.finishTurn();
  const events: EventPayload[] = item ? [{ type: "caught", seat, item, column: board.column }] : [];
  return board.isOver ? [...events, { type: "boardEnded", seat, points: board.points }] : events;
}

/** Returns `previous` if it equals the new view, and otherwise shares its `board` if the rows are equal. */
export function createBoardView(board: Droppy, boardNumber: number, previous?: DroppyView): DroppyView {
  const { column, points, turnsLeft, turn, rows, cols } = board;
  const items = reuseList(previous?.board, board.board.map(parseRow), isSameRow);
  return reuseRecord(previous, { board: items, column, points, turnsLeft, turn, rows, cols, boardNumber });
}

function isSameRow(previous: BoardRow, next: BoardRow): boolean {
  return (
    reuseList(previous, next, (first, second) => !!first && !!second && isSameRecord(first, second)) ===
    previous
  );
}
