import { Clue, encodePitCount } from "@peaches/rules";
import { describe, expect, it } from "vitest";
import { listPitCounts, listProvenCells, listTrailCells } from "./pit-survey";

/**
 * Parses a one-row map: "." plain, "~" unexplored rough, "=" cleared rough, "P" a known pit, "#" a planked
 * pit, a digit a pit count.
 */
function parseCorridor(cells: string) {
  const parseClue = (cell = ".") =>
    cell === "=" ? Clue.Cleared : /\d/.test(cell) ? Clue.Entered | encodePitCount(Number(cell)) : 0;
  const tiles = { P: { kind: "pit", notes: {} }, "#": { kind: "pit", notes: { plank: true } } };
  return {
    rows: 1,
    cols: cells.length,
    rough: cells.replace(/[=P#]/g, "~"),
    tileAt: ([row, col]) => (row === 0 ? tiles[cells[col]] : undefined),
    cluesAt: ([row, col]) => (row === 0 ? parseClue(cells[col]) : 0),
  };
}

describe("pit survey", () => {
  it("a trail covers cleared ground and planks, has an exit at each end, and omits open pits", () => {
    expect(listTrailCells(parseCorridor(".=#.P~"))).toMatchObject([
      { at: [0, 1], sideMask: 0b1010, exits: [[0, 0]] },
      { at: [0, 2], sideMask: 0b1010, exits: [[0, 3]] },
    ]);
  });

  it("only counts adjacent to unexplored ground are listed", () => {
    expect(listPitCounts(parseCorridor("P1.1~"))).toEqual([{ at: [0, 3], pits: 1 }]);
  });

  it("only cells with a pit risk of 0 or 1 are proven", () => {
    expect(listProvenCells(parseCorridor("~1.0~"), [0, 2])).toEqual([
      { at: [0, 0], isPit: true },
      { at: [0, 4], isPit: false },
    ]);
    expect(listProvenCells(parseCorridor("~1~"), [0, 1])).toEqual([]);
  });
});
