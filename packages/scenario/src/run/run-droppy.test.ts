import { describe, expect, it } from "vitest";
import { createSeededBoard } from "@peaches/rules";
import { parseScenario } from "../file/parse-scenario";
import { runDroppyScenario } from "./run-droppy";
import type { DroppyScenario } from "../scenario";

const CUSTOM_BOARD_FILE = {
  board: [
    ["star PRIZE", null],
    ["glue penalty", "rice food"],
  ],
  column: 0,
  points: 3,
  turnsLeft: 2,
};

function run(file: object) {
  const scenario = parseScenario(JSON.stringify({ game: "droppy", ...file }), "a.json") as DroppyScenario;
  return runDroppyScenario(scenario).result;
}

describe("a Droppy scenario", () => {
  it.each([
    [["shift"], { column: 0, points: 2, turnsLeft: 2, log: ["Player caught glue"] }],
    [["wait"], { column: 0, points: 2, turnsLeft: 1, log: ["Player caught glue"] }],
    [["right"], { column: 1, points: 3, turnsLeft: 11, log: ["Player caught rice"] }],
  ])("plays %j, and no new items enter a custom board", (script, after) => {
    const board = [
      [null, null],
      ["star prize", null],
    ];
    expect(run({ ...CUSTOM_BOARD_FILE, script })).toMatchObject({ ...after, board });
  });

  it("uses a turn for a move off the edge, and omits it from the log", () => {
    expect(run({ ...CUSTOM_BOARD_FILE, script: ["left"] })).toMatchObject({
      turnsLeft: 1,
      refusals: [{ code: "edge" }],
      log: ["Player caught glue"],
    });
  });

  it("stops at 0 turns", () => {
    expect(run({ ...CUSTOM_BOARD_FILE, script: ["wait", "wait", "right"] })).toMatchObject({
      column: 0,
      turnsLeft: 0,
    });
  });

  it("without `board` uses the seeded board, and waits until `rounds`", () => {
    const expected = createSeededBoard(5);
    for (let turn = 0; turn < 20; turn++) expected.finishTurn();
    const { board } = expected;
    expect(run({ seed: 5, rounds: 20 })).toMatchObject({ round: 20, board, points: expected.points });
  });
});
