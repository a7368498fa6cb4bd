// The exercise's `Position` and `Directions`. The rest of the rules use plain `[row, col]` pairs and names.
import { NODE_INSPECT } from "../fields";
import { type Direction, DIRECTIONS, type Position as Pair } from "../position";

/** A `[row, col]` pair with methods. `x` is the row, and `y` the column. */
export interface Position extends Pair {
  /** Returns the row, from 0 at the top. */
  getX(): number;
  /** Returns the column, from 0 at the left. */
  getY(): number;
  /** Returns whether `other` has the same row and column. */
  equals(other: Pair): boolean;
}

export const Position = class Position extends Array<number> {
  static override get [Symbol.species](): ArrayConstructor {
    return Array;
  }

  constructor(x: number, y: number) {
    super();
    if (!Number.isInteger(x) || !Number.isInteger(y))
      throw new RangeError(`new Position(x, y) takes two whole numbers, not ${String(x)} and ${String(y)}.`);
    this.push(x, y);
  }

  getX(): number {
    return this[0] as number;
  }

  getY(): number {
    return this[1] as number;
  }

  equals(other: Pair): boolean {
    return this[0] === other?.[0] && this[1] === other[1];
  }

  override toString(): string {
    return `[${this[0]},${this[1]}]`;
  }

  [NODE_INSPECT](): string {
    return this.toString();
  }
} as unknown as new (x: number, y: number) => Position;

/** The four directions that `move` accepts. Each is an index into `DIRECTIONS`. */
export const Directions = Object.freeze({
  /** Towards row 0. */
  UP: 0,
  /** Towards the last row. */
  DOWN: 1,
  /** Towards column 0. */
  LEFT: 2,
  /** Towards the last column. */
  RIGHT: 3,
} as const);
export type Directions = (typeof Directions)[keyof typeof Directions];

/** Accepts a `Directions` value, or a name in any letter case. */
export function parseDirection(direction: number | Direction): Direction {
  const name = typeof direction === "number" ? DIRECTIONS[direction] : String(direction).toLowerCase();
  if (DIRECTIONS.includes(name as Direction)) return name as Direction;
  throw new RangeError(
    `A direction is Directions.UP, DOWN, LEFT or RIGHT, or a name such as "up", not ${String(direction)}.`,
  );
}
