import { Clue } from "@peaches/rules";
import { describe, expect, it } from "vitest";
import { listClueMarkers } from "./clue-markers";

const WALKED = Clue.Seen | Clue.Entered;

/** The markers of a one-row map whose cells have `clues`. */
function getCorridorMarkers(...clues: number[]) {
  const marked = listClueMarkers({
    rows: 1,
    cols: clues.length,
    tileAt: () => undefined,
    cluesAt: ([, col]) => clues[col] ?? 0,
  });
  return clues.map((_, col) => marked.find(({ at }) => at[1] === col)?.markers.join("+") ?? "");
}

describe("listClueMarkers", () => {
  it("marks every cell that could explain a draught as a possible pit", () => {
    expect(getCorridorMarkers(0, WALKED | Clue.Draught, 0, 0)).toEqual([
      "possiblePit",
      "draught",
      "possiblePit",
      "",
    ]);
  });

  it("marks a certain pit when the other neighbours are cleared", () => {
    expect(getCorridorMarkers(Clue.Cleared, WALKED | Clue.Draught, 0)).toEqual([
      "cleared",
      "draught",
      "certainPit",
    ]);
  });

  it("marks a certain den from snoring", () => {
    expect(getCorridorMarkers(WALKED, WALKED | Clue.Snoring, 0)).toEqual([
      "footprints",
      "snoring",
      "certainDen",
    ]);
  });

  it("marks both hazards where either is possible", () => {
    expect(getCorridorMarkers(0, WALKED | Clue.Draught | Clue.Snoring, 0)[0]).toBe("possiblePit+possibleDen");
  });
});
