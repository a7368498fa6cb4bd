import { describe, expect, it } from "vitest";
import { createSeededBoard, createSeededItemSource, DROPPY_BOARD } from "./seeded-board";

const { rows, cols, turns, lastFoodTurn } = DROPPY_BOARD;

function countFood(firstTurn: number, lastTurn: number) {
  let food = 0;
  for (let seed = 0; seed < 20; seed++) {
    for (let turn = firstTurn; turn <= lastTurn; turn++) {
      food += createSeededItemSource(seed)(turn).filter((item) => item?.type === "food").length;
    }
  }
  return food;
}

describe("D6: a seeded board", () => {
  it("starts empty, with the player in the middle", () => {
    const board = createSeededBoard(1);
    expect(board).toMatchObject({ rows, cols, turnsLeft: turns, points: 0, column: Math.floor(cols / 2) });
    expect(board.board.flat().filter(Boolean)).toEqual([]);
  });

  it("has items that depend on the seed but not on the moves", () => {
    const [stationary, moving, other] = [createSeededBoard(7), createSeededBoard("7"), createSeededBoard(8)];
    for (let turn = 0; turn < 40; turn++) {
      moving.step(turn % 5 < 3 ? "left" : "right");
      for (const board of [stationary, moving, other]) board.finishTurn();
      expect(moving.board).toEqual(stationary.board);
    }
    expect(other.board).not.toEqual(stationary.board);
  });

  it("has decreasing food, and none after lastFoodTurn", () => {
    const half = Math.floor(lastFoodTurn / 2);
    const late = countFood(half + 1, lastFoodTurn);
    expect(late).toBeGreaterThan(0);
    expect(countFood(1, half)).toBeGreaterThan(2 * late);
    expect(countFood(lastFoodTurn, 2 * lastFoodTurn)).toBe(0);
  });
});
