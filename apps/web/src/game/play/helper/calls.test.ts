import { expect, test } from "vitest";
import { createPeaches, createTestGame, getSeatedView } from "../../../testing/game-fixtures";
import { getBaskets, getHandOverLoad, listOpenCalls, suggestBasket } from "./calls";

const SEAT = "helper-seat-1";
const isSeat = ({ seat }) => seat === SEAT;

/** A game whose Hunter has fallen into a distant pit with `carried` peaches, and has called. */
function createGameWithFallenHunter(carried) {
  const game = createTestGame(
    {
      hunter: { at: [0, 7], peaches: createPeaches(carried) },
      finder: { at: [2, 5], health: 9 },
      helper: {},
    },
    { map: ["H.......P", ".........", "........."], places: [{ at: [0, 0], peaches: createPeaches(30) }] },
  );
  game.act("hunter-1", { type: "move", direction: "right" });
  game.closeRound();
  game.act("hunter-1", { type: "call" });
  return game;
}

function walkHelper(game, direction, stepCount) {
  for (let step = 0; step < stepCount; step++) {
    game.act(SEAT, { type: "move", direction });
    game.closeRound();
  }
}

test.each([
  [4, 5],
  [20, 2],
  [20, 10],
])(
  "the predicted load equals the load handed over, with %i peaches and a basket of %i",
  (carried, basket) => {
    const game = createGameWithFallenHunter(carried);
    const view = getSeatedView(game, SEAT);
    const [{ caller, route }] = listOpenCalls(view, isSeat);
    expect(caller).toMatchObject({ lame: true, peaches: carried });
    expect(route).toHaveLength(8);
    const expectedLoad = getHandOverLoad(view, caller, basket);

    game.act(SEAT, { type: "answer", caller: caller.id, basket });
    walkHelper(game, "right", 8);
    expect(game.getView(SEAT).you.notes.mission.delivered).toBe(true);
    expect(game.getView(SEAT).you.notes.load ?? 0).toBe(expectedLoad);
  },
);

test("a route into a known pit has a `fallRisk` of 1, unless the Helper has a plank", () => {
  const game = createGameWithFallenHunter(0);
  const view = getSeatedView(game, SEAT);
  const viewWithPlank = { ...view, you: { ...view.you, notes: { ...view.you.notes, planks: 1 } } };
  expect(listOpenCalls(view, isSeat)[0].fallRisk).toBe(1);
  expect(listOpenCalls(viewWithPlank, isSeat)[0].fallRisk).toBe(0);
});

test("a call assigned to a slow Helper stays open, and one assigned to a seat does not", () => {
  const game = createGameWithFallenHunter(0);
  game.act("finder-1", { type: "call" });
  game.act(SEAT, { type: "answer", caller: "hunter-1" });
  game.closeRound();
  expect(listOpenCalls(getSeatedView(game, SEAT), isSeat)).toMatchObject([
    { caller: { id: "finder-1" }, slowHelper: { role: "helper" }, roundsLeft: undefined },
  ]);
});

test("a larger basket is suggested for a caller with less health", () => {
  expect([90, 40, 10].map((health) => suggestBasket(getBaskets({}), { health }).name)).toEqual([
    "Small",
    "Usual",
    "Large",
  ]);
});

test.each([
  [undefined, [2, 5, 10]],
  [
    [1, 2, 3, 4],
    [2, 4],
  ],
  [[3], [3]],
  [[], []],
])("`basketSizes` %j gives the baskets %j", (basketSizes, expected) => {
  expect(getBaskets({ basketSizes }).map(({ size }) => size)).toEqual(expected);
});
