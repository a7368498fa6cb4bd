import { getHint } from "@peaches/bots/hints";
import { expect, test } from "vitest";
import { createPeaches, createTestGame, getSeatedView } from "../../testing/game-fixtures";
import { listAcceptableOffers } from "./available-actions";
import { findWalkInterruption } from "./walk-interruptions";
import { TIPS } from "./tips";
import { continuesWalk } from "./use-suggested-walk";

function getInterruptionAfterStep(players, direction, changes) {
  const game = createTestGame(players, changes);
  const viewBefore = getSeatedView(game, "hunter-1");
  const { events } = game.act("hunter-1", { type: "move", direction }).changes;
  return findWalkInterruption(
    events.map(({ event }) => event),
    viewBefore,
  );
}

test("an ordinary step does not interrupt a walk", () => {
  expect(getInterruptionAfterStep({ hunter: {} }, "up")).toBeUndefined();
});

test("a fall stops a held key and reports the spilled peaches", () => {
  const interruption = getInterruptionAfterStep(
    { hunter: { at: [2, 1], health: 90, peaches: createPeaches(100) } },
    "left",
  );
  expect(interruption).toEqual({
    stopsHeldKey: true,
    message: "75 peaches spilled in the pit. What you leave there is gone.",
  });
});

test("a theft or snoring interrupts a walk", () => {
  expect(
    getInterruptionAfterStep({ hunter: { peaches: createPeaches(9) }, thief: { at: [1, 2] } }, "up"),
  ).toBeDefined();
  const map = ["..B....", ".......", "P.H.G.."];
  expect(getInterruptionAfterStep({ hunter: {} }, "up", { map })).toEqual({
    message: "Snoring: a bear is one step away.",
    validAt: [1, 2],
  });
});

test("an offer interrupts a walk, and is listed only while affordable", () => {
  const game = createTestGame({ hunter: {} });
  const view = getSeatedView(game, "hunter-1");
  expect(
    findWalkInterruption([{ type: "offered", player: "finder-1", buyer: "hunter-1" }], view),
  ).toBeDefined();
  const offers = [{ seller: "finder-1", about: "a pit", price: 5, until: 9 }];
  const listOffersWithPeaches = (count) => listAcceptableOffers({ you: { offers, peaches: count } });
  expect([listOffersWithPeaches(3), listOffersWithPeaches(5)]).toEqual([[], offers]);
});

test("a suggested walk follows a moving destination, but ends on a risky or different hint", () => {
  const walk = { label: "Run to Ann", walkTo: [0, 0], isGamble: false };
  const riskyWalk = { label: "Risk it", walkTo: [0, 0], isGamble: true };
  expect(continuesWalk(walk, { ...walk, walkTo: [0, 1] })).toBe(true);
  expect(continuesWalk(riskyWalk, walk)).toBe(true);
  expect(continuesWalk(walk, riskyWalk)).toBe(false);
  const weakView = getSeatedView(
    createTestGame({ hunter: { at: [0, 0], health: 9, peaches: createPeaches(3) } }),
    "hunter-1",
  );
  expect(continuesWalk(walk, getHint(weakView).action)).toBe(false);
});

test("the `pits-for-sale` tip needs a known pit and a visible Hunter who can pay", () => {
  const isTipRelevant = (count) => {
    const game = createTestGame({ finder: { at: [2, 1] }, hunter: { peaches: createPeaches(count) } });
    game.act("finder-1", { type: "flag", direction: "left" });
    return TIPS.find(({ id }) => id === "pits-for-sale").isRelevant(getSeatedView(game, "finder-1"));
  };
  expect([isTipRelevant(4), isTipRelevant(5)]).toEqual([false, true]);
});
