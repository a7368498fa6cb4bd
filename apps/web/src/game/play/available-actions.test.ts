import { expect, test } from "vitest";
import { createPeaches, createTestGame, getSeatedView } from "../../testing/game-fixtures";
import { getPickRefusal, hasPitToSell, listAcceptableOffers } from "./available-actions";

function playRound(game, intents) {
  for (const [seat, intent] of Object.entries(intents)) game.act(seat, intent);
  game.closeRound();
}

const createMove = (direction) => ({ type: "move", direction });

test("a Finder's offer is withdrawn once the Hunter has learned the pit at Home", () => {
  const game = createTestGame(
    { hunter: { at: [1, 2], peaches: createPeaches(20) }, finder: { at: [2, 1] } },
    { settings: { ...createTestGame({ hunter: {} }).world.settings, pitCounts: false, wrongFlagCost: 10 } },
  );
  const getOffers = () => listAcceptableOffers(getSeatedView(game, "hunter-1"));
  game.act("hunter-1", { type: "stance", buyAdvice: false });
  playRound(game, { "finder-1": { type: "flag", direction: "left" } });
  playRound(game, { "finder-1": createMove("up") });
  playRound(game, { "finder-1": createMove("right") });
  expect(getOffers()).toMatchObject([{ seller: "finder-1", price: 5 }]);
  expect(hasPitToSell(getSeatedView(game, "finder-1"))).toBe(true);

  playRound(game, { "finder-1": createMove("down") });
  expect(hasPitToSell(getSeatedView(game, "finder-1"))).toBe(false);
  playRound(game, { "hunter-1": createMove("down") });
  expect(game.getView("hunter-1").you).toMatchObject({ peaches: 20, offers: [{ isStale: true }] });
  expect(getOffers()).toEqual([]);
});

test("a rival has a pick refusal only in a grove that it cannot pick", () => {
  const game = createTestGame({ hunter: { at: [2, 4] }, smarty: { at: [2, 4] }, thief: { at: [0, 0] } });
  expect(getPickRefusal(getSeatedView(game, "smarty-1"))).toMatch(/does not pick/);
  expect(getPickRefusal(getSeatedView(game, "hunter-1"))).toBeUndefined();
  expect(getPickRefusal(getSeatedView(game, "thief-1"))).toBeUndefined();
});
