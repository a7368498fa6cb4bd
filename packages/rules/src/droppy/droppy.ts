import {
  type Field,
  inspectInNode,
  LIST_FIELDS,
  listFields,
  NODE_INSPECT,
  type NodeInspectArguments,
} from "../fields";
import type { Direction, Size } from "../position";
import { type Attempt, refuse } from "../refusal";
import { type DroppyItem, formatItem, parseItem } from "./item";
import type { Untyped } from "../validation";

export const FOOD_TURNS = 10;
export const INITIAL_TURNS = 120;
export const NO_TURNS_LEFT = refuse("noTurnsLeft", "You have no turns left.");

/** The fields that the exercise lacks, or has under another name. */
const INTERNAL_FIELDS = ["source", "rows", "cols", "column", "points", "turn"];

export type BoardRow = readonly (DroppyItem | null)[];

export interface DroppyState {
  /** The rows, from top to bottom. */
  readonly board: readonly BoardRow[];
  /** The catcher's column, from 0 at the left. */
  readonly column: number;
  /** The catcher's points. */
  readonly points: number;
  /** The number of turns that remain. */
  readonly turnsLeft: number;
  /** The number of turns played. */
  readonly turn: number;
}

/**
 * The starting state of a board. An item may be text such as `"eggs food"`, and an empty cell may be `""` or
 * `null`.
 */
export interface DroppyStart extends Partial<Omit<DroppyState, "board">> {
  /** The rows, from the top. */
  readonly board: readonly (readonly (DroppyItem | string | null)[])[];
}

export type DroppyClass = new (state: DroppyStart, source?: ItemSource) => Droppy;

/** Returns the row that enters at the top on `turn`, counted from 1. */
export type ItemSource = (turn: number) => BoardRow;

/** One board of Droppy, the catching game, and the player below it. */
export class Droppy implements Size {
  /** The number of rows of the board. */
  readonly rows: number;
  /** The number of columns of the board. */
  readonly cols: number;
  /** The rows, from top to bottom. Each cell is an item such as `"eggs food"`, or `null`. */
  board: (string | null)[][];
  /** The catcher's column, from 0 at the left. */
  column: number;
  /** The catcher's points. */
  points: number;
  /** The number of turns that remain. */
  turnsLeft: number;
  /** The number of turns played so far. */
  turn: number;

  /** Creates a board from `state`. If `source` is omitted, no new items enter. */
  constructor(
    state: DroppyStart,
    private readonly source?: ItemSource,
  ) {
    this.rows = state.board.length;
    this.cols = state.board[0]?.length ?? 0;
    if (this.cols === 0 || state.board.some((row) => row.length !== this.cols)) {
      throw new RangeError("A board is a rectangle of at least one cell.");
    }
    const { column = Math.floor(this.cols / 2), points = 0, turnsLeft = INITIAL_TURNS, turn = 0 } = state;
    if (!this.hasColumn(column)) throw new RangeError(`The board has no column ${column}.`);
    this.board = state.board.map(formatRow);
    this.column = column;
    this.points = points;
    this.turnsLeft = turnsLeft;
    this.turn = turn;
  }

  /** The exercise's name for `column`. */
  get playerCol(): number {
    return this.column;
  }

  set playerCol(column: number) {
    this.column = column;
  }

  /** The exercise's name for `points`. */
  get playerPoints(): number {
    return this.points;
  }

  set playerPoints(points: number) {
    this.points = points;
  }

  /** Whether no turns remain. */
  get isOver(): boolean {
    return this.turnsLeft <= 0;
  }

  /** Moves the catcher one column left or right, or returns a refusal. */
  step(direction: Direction): Attempt {
    if (this.isOver) return NO_TURNS_LEFT;
    if (direction === "up" || direction === "down")
      return refuse("sideways", "The catcher steps only left and right.");
    const column = this.column + (direction === "left" ? -1 : 1);
    if (!this.hasColumn(column)) return refuse("edge", "That is the edge of the board.");
    this.column = column;
    return undefined;
  }

  /** Rule D3: applies the effect of a caught `item`, which is text such as `"eggs food"`. */
  handleCaughtItem(item: string): void {
    switch (parseItem(item).type) {
      case "food":
        this.turnsLeft += FOOD_TURNS;
        break;
      case "prize":
        this.playerPoints += 1;
        break;
      case "penalty":
        this.playerPoints -= 1;
        break;
    }
  }

  /** Rule D4: moves every item down one row. Returns the caught item, which is optional in an override. */
  shiftAndCatch(): Untyped {
    const caught = this.board.at(-1)?.[this.playerCol];
    this.board = [createEmptyRow(this.cols), ...this.board.slice(0, -1)];
    if (caught) this.handleCaughtItem(caught);
    return caught ? parseItem(caught) : undefined;
  }

  /**
   * Ends the turn: shifts the rows, adds a new top row and uses one turn. Returns the caught item, if any.
   */
  finishTurn(): DroppyItem | undefined {
    if (this.isOver) return undefined;
    const caught = this.shiftAndCatch() as DroppyItem | undefined;
    this.turn++;
    if (this.source) this.board = [createRow(this.source(this.turn)), ...this.board.slice(1)];
    this.turnsLeft--;
    return caught;
  }

  save(): DroppyState {
    const { board, column, points, turnsLeft, turn } = this;
    return { board: board.map(parseRow), column, points, turnsLeft, turn };
  }

  /** @internal */
  [LIST_FIELDS](): Field[] {
    const { board, column: playerCol, points: playerPoints, turnsLeft } = this;
    return listFields(this, { playerCol, playerPoints, turnsLeft, board }, INTERNAL_FIELDS);
  }

  /** @internal */
  [NODE_INSPECT](...args: NodeInspectArguments): string {
    return inspectInNode(this, "Droppy", ...args);
  }

  private hasColumn(column: number): boolean {
    return Number.isInteger(column) && column >= 0 && column < this.cols;
  }
}

/** Cache by row identity. Safe because the game never mutates a row, and a user's class gets copies. */
const parsedRows = new WeakMap<object, BoardRow>();

/** Converts a row of item text to the form used in views and saved games. */
export function parseRow(row: readonly (string | null)[]): BoardRow {
  let items = parsedRows.get(row);
  if (!items) parsedRows.set(row, (items = row.map((cell) => (cell ? parseItem(cell) : null))));
  return items;
}

function createRow(items: BoardRow): (string | null)[] {
  const row = items.map((item) => item && formatItem(item));
  parsedRows.set(row, items);
  return row;
}

function formatRow(row: DroppyStart["board"][number]): (string | null)[] {
  return row.map((cell) => (cell ? formatItem(parseItem(cell)) : null));
}

export function createEmptyRow(cols: number): null[] {
  return new Array<null>(cols).fill(null);
}
