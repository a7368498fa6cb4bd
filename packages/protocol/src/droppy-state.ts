import { type DroppyView, formatItem, parseItem, type SeatId } from "@peaches/rules";
import { formatCellKey, setOrDelete, syncEntries } from "./schema-sync";
import type { ViewSnapshot } from "./snapshot";
import { BOARD_FIELDS, type BoardState, RACER_FIELDS, RacerState, type ViewState } from "./state";

const lastWrittenBoards = new WeakMap<BoardState, DroppyView | undefined>();

/** Rows are immutable, so only the rows that were added or removed are written. */
export function writeBoard(state: BoardState, droppy: DroppyView | undefined): void {
  if (!droppy && state.boardNumber === 0) return;
  const previous = lastWrittenBoards.get(state);
  lastWrittenBoards.set(state, droppy);
  if (droppy) BOARD_FIELDS.write(state, droppy, previous);
  else state.boardNumber = state.turn = 0;
  if (previous?.board === droppy?.board) return;
  const [removed, added] = [
    getItemsInUnsharedRows(previous, droppy),
    getItemsInUnsharedRows(droppy, previous),
  ];
  for (const key of removed.keys()) if (!added.has(key)) state.items.delete(key);
  for (const [key, item] of added) setOrDelete(state.items, key, item);
}

/** Returns, by schema key, the items in the rows of `droppy` that `other` does not share. */
function getItemsInUnsharedRows(
  droppy: DroppyView | undefined,
  other: DroppyView | undefined,
): Map<string, string> {
  const items = new Map<string, string>();
  droppy?.board.forEach((cells, row) => {
    const entryTurn = droppy.turn - row;
    if (other?.board[other.turn - entryTurn] === cells) return;
    cells.forEach((item, col) => item && items.set(formatCellKey([entryTurn, col]), formatItem(item)));
  });
  return items;
}

export function readBoard(state: BoardState | undefined): DroppyView | undefined {
  if (!state?.boardNumber) return undefined;
  const fields = BOARD_FIELDS.read(state);
  const { rows, cols, turn } = fields;
  const board = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => {
      const item = state.items.get(formatCellKey([turn - row, col]));
      return item === undefined ? null : parseItem(item);
    }),
  );
  return { ...fields, board };
}

export function writeRace(state: ViewState, race: ViewSnapshot["race"]): void {
  const boards = Object.values(race);
  if (boards.length === 0 && state.raceBoard.boardNumber === 0) return;
  writeBoard(state.raceBoard, boards.find((board) => board.turnsLeft > 0) ?? boards[0]);
  syncEntries(state.racers, RacerState, RACER_FIELDS, Object.entries(race));
}

/** A catcher who has finished gets an empty board. */
export function readRace(state: ViewState): Record<SeatId, DroppyView> {
  const sharedBoard = readBoard(state.raceBoard);
  if (!sharedBoard) return {};
  const emptyBoard = sharedBoard.board.map((row) => row.map(() => null));
  return Object.fromEntries(
    [...state.racers].map(([seat, racer]) => [
      seat,
      {
        ...sharedBoard,
        ...RACER_FIELDS.read(racer),
        board: racer.turnsLeft > 0 ? sharedBoard.board : emptyBoard,
      },
    ]),
  );
}
