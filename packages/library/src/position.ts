import { PositionObject, type Untyped } from "@peaches/rules";

/**
 * A cell of the world: a `[row, col]` pair, or a `Position` object, which is accepted wherever a pair is.
 * `new Position(x, y)` and `getPosition()` return the object. Its `getX()` is the row, and its `getY()` is
 * the column.
 */
export type Position = readonly [row: number, col: number] & {
  readonly getX?: Untyped;
  readonly getY?: Untyped;
  readonly equals?: Untyped;
};

/** Creates a `Position` object: `new Position(row, col)`. */
export const Position = PositionObject;
