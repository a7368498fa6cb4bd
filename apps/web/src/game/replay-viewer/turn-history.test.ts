import { expect, test } from "vitest";
import { createSnapshot } from "../../testing/game-fixtures";
import { updateTurnHistory } from "./turn-history";

function getRecordedRounds(...steps) {
  const history = steps.reduce((earlier, [round, moved = 0]) => {
    const sight = {
      thoughts: { bot: { action: "wait", goal: "", reason: "", path: [] } },
      turnOrder: { seats: ["bot"], moved },
    };
    return updateTurnHistory(createSnapshot(sight, { round }), earlier);
  }, {});
  return history.bot.map(({ round }) => round);
}

test("keeps the last five turns, newest first", () => {
  expect(getRecordedRounds([1], [2], [3], [4], [5], [6])).toEqual([6, 5, 4, 3, 2]);
});

test("a stepped turn is not duplicated when its round closes", () => {
  expect(getRecordedRounds([1], [1, 1], [2], [2])).toEqual([2, 1]);
});

test("seeking back removes later turns", () => {
  expect(getRecordedRounds([7], [8], [9], [8])).toEqual([8, 7]);
});
