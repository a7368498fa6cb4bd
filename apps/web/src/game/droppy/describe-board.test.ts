import { expect, it } from "vitest";
import { describeBoard } from "./describe-board";
import { parseDroppyView } from "./testing/parse-droppy-view";

it("describes the three items that land soonest, nearest first", () => {
  expect(describeBoard(parseDroppyView(["dddd", "...d", "e.g."]), 2)).toBe(
    "Column 3 of 4. Next: glue penalty, overhead, in 1 turn; eggs food, 2 left, in 1 turn; diamond prize, 1 right, in 2 turns.",
  );
});

it("describes an empty board", () => {
  expect(describeBoard(parseDroppyView([".."]), 0)).toBe("Column 1 of 2. Nothing is falling.");
});
