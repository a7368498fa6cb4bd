import * as fc from "fast-check";
import { expect, it } from "vitest";
import { Clue } from "./clues";
import { encodePitCount, getPitRisk, ROUGH } from "./pit-risk";
import { Knowledge } from "./knowledge";

const SIDE = 11;
const CELLS = [...Array(SIDE * SIDE).keys()];
const PIT = { kind: "pit", peaches: 0, counted: false, notes: {} };

const observation = fc.record({
  cell: fc.constantFrom(...CELLS),
  learned: fc.constantFrom("count", "count", "count", "cleared", "pit", "bare"),
  count: fc.nat(4),
});

function applyObservation(map, { cell, learned, count }) {
  if (learned === "count") map.updateClues(cell, Clue.Entered | encodePitCount(count), Clue.Count);
  else if (learned === "cleared") map.updateClues(cell, Clue.Cleared);
  else map.setTile(cell, learned === "pit" ? PIT : undefined);
}

it("cached risks equal recomputed risks after any sequence of map changes", async () => {
  const property = fc.property(fc.array(observation, { minLength: 60, maxLength: 80 }), (observations) => {
    const size = {
      rows: SIDE,
      cols: SIDE,
      rough: CELLS.map((cell) => (cell % 3 === 0 ? "." : ROUGH)).join(""),
    };
    const map = new Knowledge(size);
    const uncachedMap = {
      ...size,
      getTile: (cell) => map.getTile(cell),
      getClues: (cell) => map.getClues(cell),
    };
    for (const each of observations) {
      applyObservation(map, each);
      expect(CELLS.map((cell) => getPitRisk(map, cell))).toEqual(
        CELLS.map((cell) => getPitRisk(uncachedMap, cell)),
      );
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
