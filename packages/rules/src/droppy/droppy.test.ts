import { describe, expect, it } from "vitest";
import { createBoard, parseRow } from "../testing/boards";
import { formatCatchMessage, formatItem, parseItem } from "./item";

describe("D1: a board", () => {
  it("may be a single cell", () => {
    expect(createBoard(["+"])).toMatchObject({ rows: 1, cols: 1, column: 0, points: 0, turnsLeft: 5 });
  });

  it.each([[[]], [[""]], [["..", "."]]])("may not be %j", (rows) => {
    expect(() => createBoard(rows)).toThrow("rectangle");
  });

  it.each([-1, 2, 0.5])("of two columns has no column %d", (column) => {
    expect(() => createBoard([".."], { column })).toThrow("no column");
  });
});

describe("D2: an item", () => {
  it.each([
    ["eggs food", "eggs food"],
    ["Diamond PRIZE", "Diamond prize"],
    [" glue  Penalty ", "glue penalty"],
  ])("%j parses as %j", (text, item) => {
    expect(formatItem(parseItem(text))).toBe(item);
  });

  it.each(["glue trap", "glue penalties"])("%j is an error, and never a penalty", (text) => {
    expect(() => parseItem(text)).toThrow("not a type of item");
  });

  it.each(["", "food", "fried eggs food"])("%j is not one word and a type", (text) => {
    expect(() => parseItem(text)).toThrow("not an item");
  });
});

describe("D3: handleCaughtItem", () => {
  it.each([
    ["eggs food", { points: 0, turnsLeft: 15 }],
    ["diamond prize", { points: 1, turnsLeft: 5 }],
    ["glue penalty", { points: -1, turnsLeft: 5 }],
  ])("%s leaves %j", (item, after) => {
    const droppy = createBoard(["."]);
    droppy.handleCaughtItem(parseItem(item));
    expect(droppy).toMatchObject(after);
  });

  it("has a fixed message", () => {
    expect(formatCatchMessage(parseItem("eggs food"))).toBe("Player caught eggs");
  });
});

describe("D4: shiftAndCatch", () => {
  it("drops every item one row, and empties the top row even where there is a source", () => {
    const droppy = createBoard(["+.f", ".-.", "f.+"], {}, () => parseRow("+++"));
    droppy.shiftAndCatch();
    expect(droppy.save().board).toEqual(["...", "+.f", ".-."].map(parseRow));
  });

  it.each([
    [0, "food", { points: 0, turnsLeft: 15 }],
    [1, undefined, { points: 0, turnsLeft: 5 }],
    [2, "prize", { points: 1, turnsLeft: 5 }],
  ])("under column %i catches %s from the bottom row, and uses no turn", (column, type, after) => {
    const droppy = createBoard(["---", "f.+"], { column });
    expect(droppy.shiftAndCatch()?.type).toBe(type);
    expect(droppy).toMatchObject({ ...after, column });
  });
});

describe("D5: a turn", () => {
  it("applies the move, shifts the rows, adds new items and decrements turnsLeft", () => {
    const droppy = createBoard([".f", "-+"], {}, (turn) => parseRow(turn === 1 ? "+." : ".."));
    droppy.step("right");
    droppy.finishTurn();
    expect(droppy.save()).toEqual({
      board: ["+.", ".f"].map(parseRow),
      column: 1,
      points: 1,
      turnsLeft: 4,
      turn: 1,
    });
  });

  it.each([
    ["left", "edge"],
    ["right", "edge"],
    ["up", "sideways"],
    ["down", "sideways"],
  ] as const)("on one column, a step %s is refused as %s", (direction, code) => {
    const droppy = createBoard(["."]);
    expect([droppy.step(direction)?.code, droppy.column]).toEqual([code, 0]);
  });

  it("ends the game at 0 turns, and then nothing moves", () => {
    const droppy = createBoard(["++", "++"], { turnsLeft: 1 });
    droppy.finishTurn();
    droppy.finishTurn();
    expect(droppy).toMatchObject({ isOver: true, points: 1, turnsLeft: 0 });
    expect(droppy.step("right")?.code).toBe("noTurnsLeft");
  });

  it("continues if food is caught in the last turn", () => {
    const droppy = createBoard(["f"], { turnsLeft: 1 });
    droppy.finishTurn();
    expect(droppy).toMatchObject({ isOver: false, turnsLeft: 10 });
  });
});
