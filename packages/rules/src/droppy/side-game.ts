import type { EventPayload } from "../events";
import type { SeatId } from "../identity";
import type { DroppyView } from "../view";
import type { Droppy, DroppyClass, DroppyState } from "./droppy";
import { createBoardView, finishBoardTurn } from "./board-turns";
import { createSeededBoard } from "./seeded-board";

export interface SavedSideGame {
  readonly board: DroppyState | null;
  readonly boardNumber: number;
  readonly earlierPoints: number;
  readonly shelved?: DroppyState;
}

/**
 * The Droppy game that a seat plays while it waits in a game of Peaches. Each wait starts a new board, unless
 * `resumesBoard` is set.
 */
export class SideGame {
  board: Droppy | undefined;
  private boardNumber = 0;
  /** The points of boards finished during this wait, minus those that a resumed board already had. */
  private earlierPoints = 0;
  private shelved: Droppy | undefined;
  private latestView: DroppyView | undefined;

  constructor(
    private readonly seed: string,
    private readonly options: { resumesBoard: boolean; Board?: DroppyClass } = { resumesBoard: false },
  ) {}

  /** The points scored during this wait. */
  get points(): number {
    return this.earlierPoints + (this.board?.points ?? 0);
  }

  /** The same object until the board changes. */
  get view(): DroppyView | undefined {
    return (this.latestView = this.board && createBoardView(this.board, this.boardNumber, this.latestView));
  }

  begin(): void {
    if (this.board) return;
    if (!this.shelved) return this.startNewBoard();
    this.board = this.shelved;
    this.earlierPoints -= this.shelved.points;
    this.shelved = undefined;
  }

  end(): void {
    if (this.options.resumesBoard) this.shelved ??= this.board;
    this.board = undefined;
    this.earlierPoints = 0;
  }

  finishTurn(seat: SeatId): EventPayload[] {
    if (!this.board) return [];
    const events = finishBoardTurn(this.board, seat);
    if (this.board.isOver) {
      this.earlierPoints = this.points;
      this.startNewBoard();
    }
    return events;
  }

  private startNewBoard(): void {
    this.boardNumber++;
    this.board = this.createBoard(undefined);
  }

  private createBoard(state: DroppyState | undefined): Droppy {
    return createSeededBoard(`${this.seed}/${this.boardNumber}`, state, this.options.Board);
  }

  save(): SavedSideGame {
    return {
      board: this.board?.save() ?? null,
      boardNumber: this.boardNumber,
      earlierPoints: this.earlierPoints,
      ...(this.shelved && { shelved: this.shelved.save() }),
    };
  }

  restore(saved: SavedSideGame): void {
    this.boardNumber = saved.boardNumber;
    this.earlierPoints = saved.earlierPoints;
    this.board = saved.board ? this.createBoard(saved.board) : undefined;
    this.shelved = saved.shelved && this.createBoard(saved.shelved);
  }
}
