import { describe, expect, it } from "vitest";
import { GROVE_ADVICE_PRICE } from "../players/smarty-pants";
import { pitRisk } from "../state/pit-risk";
import { finder, hunter, smarty, TestGame, type TestGameOptions, thief } from "../testing/test-game";
import { MIN_TIP_PEACHES } from "./smarty-offers";

const OFFER_INTERVAL = 20;
const [NEAR, FAR] = [
  [0, 5],
  [0, 9],
] as const;

/** Creates a game in which Ann has `buyAdvice` off, so offers stay open. */
function createGame(
  places: TestGameOptions["places"],
  others: TestGameOptions["players"] = [smarty({ at: [2, 2] })],
  peaches = 3 * GROVE_ADVICE_PRICE,
) {
  return new TestGame({
    rules: { smartyCallsEvery: OFFER_INTERVAL, roughGround: true, greatTrees: true, thiefHides: true },
    map: ["H...PG...G", "..........", "....P....."],
    rough: ["....~.....", "....~.....", "....~....."],
    places,
    players: [hunter({ peaches }), ...others],
  }).play("ann", "buyAdvice off");
}
const richGrove = [{ at: NEAR, peaches: MIN_TIP_PEACHES }];
const getOfferRounds = (fixture: TestGame) =>
  fixture
    .getEvents("offered")
    .filter(({ player }) => player === "sam")
    .map(({ round }) => round);

describe("A14: calling out", () => {
  it("a buyer in sight gets an offer, repeated after `smartyCallsEvery` rounds", () => {
    const fixture = createGame(richGrove).closeRounds(2).reload().closeRounds(OFFER_INTERVAL);
    expect(getOfferRounds(fixture)).toEqual([1, 1 + OFFER_INTERVAL]);
  });

  it("no offer is made out of sight, to a buyer who cannot pay, or for a grove below MIN_TIP_PEACHES", () => {
    const games = [
      createGame(richGrove, [smarty({ at: [2, 3] })]),
      createGame(richGrove, undefined, GROVE_ADVICE_PRICE - 1),
      createGame([{ at: NEAR, peaches: MIN_TIP_PEACHES - 1 }]),
    ];
    expect(games.map((fixture) => getOfferRounds(fixture.closeRounds(1)))).toEqual([[], [], []]);
  });

  it("a Finder's offer does not delay SmartyPants' offer", () => {
    const fixture = createGame(richGrove, [smarty({ at: [2, 3] }), finder({ at: [0, 3] })]);
    fixture.play("fay", "right, left, left, left, left").play("sam", "left");
    expect(fixture.getEvents("offered").map(({ player }) => player)).toEqual(["fay", "sam"]);
  });

  it("a sale reveals the location, its peach count and a safe path", () => {
    const fixture = createGame(richGrove).closeRounds(1).play("ann", "interact sam");
    const view = fixture.getView("ann");
    expect([view.tileAt(NEAR).peaches, fixture.getSelf("sam").score]).toEqual([
      MIN_TIP_PEACHES,
      GROVE_ADVICE_PRICE,
    ]);
    expect([0, 1, 2].map((row) => pitRisk(view, [row, 4]) === 0)).toEqual([false, true, false]);
  });

  it.each([
    ["a rich grove", NEAR, [...richGrove, { at: FAR, peaches: MIN_TIP_PEACHES + 1 }]],
    ["a great tree", FAR, [...richGrove, { at: FAR, peaches: 3 * MIN_TIP_PEACHES, great: true }]],
    ["the Thief's stash", [2, 9], [{ at: [2, 9], peaches: MIN_TIP_PEACHES }]],
  ])("the location with the best ratio of peaches to distance can be %s", (about, place, places) => {
    const fixture = createGame(places, [smarty({ at: [2, 2] }), thief({ at: [2, 9] })]).closeRounds(1);
    expect(fixture.getSelf("ann").offers).toMatchObject([{ about: `the way to ${about}` }]);
    expect(fixture.play("ann", "interact sam").getEvents("discovered").at(-1)).toMatchObject({
      place,
      how: "bought",
    });
  });

  it("a location that the Hunter knows is not offered again", () => {
    const fixture = createGame(richGrove)
      .play("ann", "buyAdvice on")
      .closeRounds(2 * OFFER_INTERVAL);
    expect([fixture.getEvents("sold").length, getOfferRounds(fixture)]).toEqual([1, []]);
  });
});
