import { expect, test } from "vitest";
import { createSnapshot, createTestGame, getSeatedView } from "../../testing/game-fixtures";
import { predictPosition } from "./prediction";
import { InputQueue } from "./input-queue";

/** A Hunter west of two belts of rough ground, neither of which has a pit. */
function createWalkFixture() {
  const lane = {
    map: ["H.........", "..........", ".........."],
    rough: Array(3).fill("..~~..~~.."),
    places: [],
  };
  const game = createTestGame({ hunter: {} }, lane);
  const inputQueue = new InputQueue();
  function walkUntilStopped() {
    for (;;) {
      const { viewSnapshot } = createSnapshot({ view: getSeatedView(game, "hunter-1") });
      const turn = inputQueue.dequeueTurn(viewSnapshot, predictPosition(viewSnapshot, []));
      if (!turn) return viewSnapshot.view.you.at[1];
      game.act("hunter-1", turn);
      game.closeRound();
    }
  }
  return { inputQueue, walkUntilStopped };
}

test.each([
  ["a walk", (inputQueue) => inputQueue.walkTo([0, 9])],
  [
    "a held key",
    (inputQueue) => {
      inputQueue.holdDirection("right");
      inputQueue.enqueueTurn({ type: "move", direction: "right" });
    },
  ],
])("%s stops once before each belt of unexplored rough ground", (_, startWalking) => {
  const { inputQueue, walkUntilStopped } = createWalkFixture();
  const stopColumns = [1, 2, 3].map(() => {
    startWalking(inputQueue);
    return [walkUntilStopped(), inputQueue.blockedAt?.[1]];
  });
  expect(stopColumns).toEqual([
    [1, 2],
    [5, 6],
    [9, undefined],
  ]);
});
