import { PRESETS } from "@peaches/rules";
import { expect, test } from "vitest";
import { createPeaches } from "../../testing/game-fixtures";
import { simulateWithBots } from "./simulation";

/** A Thief beside a laden Hunter who only waits, so the team cannot win. */
function simulateTheft(thiefGoal) {
  const players = [
    { id: "tom", name: "Tom", role: "thief", colour: "#000000", at: [2, 3] },
    { id: "ann", name: "Ann", role: "hunter", colour: "#ffffff", at: [2, 4], peaches: createPeaches(30) },
  ];
  const settings = { ...PRESETS.classic, thiefGoal, roundLimit: 60, endWhenHopeless: false };
  return simulateWithBots({
    seed: "1",
    rounds: 60,
    world: { settings, map: ["H....", ".....", "....."], places: [], players },
    scripts: new Map([["ann", Array.from({ length: 60 }, () => ({ type: "wait" }))]]),
  });
}

test("a rival's map is judged by the rival's own goal", () => {
  const result = simulateTheft(1);
  expect(result).toMatchObject({ hasWon: true, stockpile: 0, rival: { name: "Tom", goal: 1 } });
  expect(result.rounds).toBeLessThan(60);
  expect(simulateTheft(500)).toMatchObject({ hasWon: false, rounds: 60, rival: { goal: 500 } });
});
