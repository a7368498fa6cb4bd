import { describe, expect, it } from "vitest";
import { getLightRadius, getStarCount, isDark, STAR_THRESHOLDS } from "../daylight";
import { PRESETS } from "../settings";
import {
  createMap,
  createStockpile,
  helperSeat,
  hunter,
  TestGame,
  type TestGameOptions,
  thief,
} from "../testing/test-game";
import { DARK_DAMAGE, DUSK_WARNING_ROUNDS } from "./dusk";

const DUSK_ROUNDS = DUSK_WARNING_ROUNDS + 10;
const DAY_ROUNDS = DUSK_WARNING_ROUNDS + 5;
const CORNER = [2, 29] as const;

const createGame = (
  players: TestGameOptions["players"],
  rules = {},
  places: TestGameOptions["places"] = [],
) =>
  new TestGame({
    rules: { roundLimit: DAY_ROUNDS + DUSK_ROUNDS, duskRounds: DUSK_ROUNDS, ...rules },
    map: createMap("H".padEnd(30, ".")),
    places,
    players,
  });

describe("A3: dusk", () => {
  it("emits the `near`, `falling` and `late` events to everyone", () => {
    const fixture = createGame([hunter()]).closeRounds(DAY_ROUNDS).reload().closeRounds(DUSK_ROUNDS);
    expect(fixture.getEvents("dusk").map(({ stage, round }) => [stage, round])).toEqual([
      ["near", DAY_ROUNDS - DUSK_WARNING_ROUNDS],
      ["falling", DAY_ROUNDS],
      ["late", DAY_ROUNDS + DUSK_ROUNDS - DUSK_WARNING_ROUNDS],
    ]);
    expect(fixture.getWitnesses("dusk")).toBe("everyone");
  });

  it("spreads from the farthest corner, and never reaches Home", () => {
    const view = createGame([hunter()]).getView("ann");
    expect([
      getLightRadius(view, DAY_ROUNDS - 1),
      isDark(view, CORNER, DAY_ROUNDS),
      isDark(view, CORNER, DAY_ROUNDS + 1),
    ]).toEqual([Infinity, false, true]);
    expect([
      isDark(view, [0, 15], DAY_ROUNDS + 1),
      isDark(view, [0, 15], DAY_ROUNDS + DUSK_ROUNDS),
      isDark(view, [1, 1], DAY_ROUNDS + DUSK_ROUNDS),
    ]).toEqual([false, true, false]);
  });

  it("damages a team member only if its cell was dark when the round began, and never a rival", () => {
    const fixture = createGame([
      hunter({ at: CORNER }),
      thief({ at: CORNER }),
      hunter({ id: "bob" }),
    ]).closeRounds(DAY_ROUNDS + 1);
    expect([isDark(fixture.getView("ann"), CORNER), fixture.getSelf("ann").health]).toEqual([true, 100]);
    fixture.reload().closeRounds(3);
    expect(["ann", "tom", "bob"].map((seat) => fixture.getSelf(seat).health)).toEqual([
      100 - 3 * DARK_DAMAGE,
      100,
      100,
    ]);
  });

  it("reduces sight to one cell, and a lantern restores it immediately", () => {
    const fixture = createGame([hunter({ at: CORNER }), thief({ at: [0, 27] }), helperSeat()], {
      purse: true,
    });
    const seesThief = () => fixture.getView("ann").players.some(({ id }) => id === "tom");
    expect(fixture.closeRounds(DAY_ROUNDS) && seesThief()).toBe(true);
    expect(fixture.closeRounds(1) && seesThief()).toBe(false);
    fixture.addPursePoints("hal", 1000).play("hal", "buy lantern");
    expect([seesThief(), fixture.closeRounds(1).getSelf("ann").health]).toEqual([true, 100]);
  });
});

describe("A4: endings", () => {
  it("`tooFew` is emitted once, and the game continues until nightfall", () => {
    const fixture = createGame([hunter({ health: 50, peaches: 6 })], { target: 5 }).closeRounds(1);
    expect(fixture.getView("ann").home.tooFew).toBe(false);
    expect(fixture.play("ann", "eat, wait").reload().getView("ann").home.tooFew).toBe(true);
    fixture.closeRounds(DAY_ROUNDS + DUSK_ROUNDS);
    expect(fixture.getEvents("tooFew")).toHaveLength(1);
    expect(fixture.getEvents("ended")).toMatchObject([
      { cause: "roundLimit", round: DAY_ROUNDS + DUSK_ROUNDS },
    ]);
  });

  it("Adventure does not end when everyone is out and nothing is left", () => {
    const fixture = createGame([hunter()], PRESETS.adventure);
    fixture.game.world.getPlayer("ann").hurt(100, "wolves");
    expect(fixture.closeRounds(2).game.ending).toBeUndefined();
  });

  it("a delivery in the last round wins", () => {
    const fixture = createGame([hunter({ peaches: 1 })], { target: 5 }, [createStockpile(5)])
      .closeRounds(DAY_ROUNDS + DUSK_ROUNDS - 1)
      .play("ann", "drop");
    expect([fixture.game.ending.outcome, getStarCount(fixture.getView("ann"))]).toEqual(["won", 1]);
  });

  it("each threshold of remaining rounds adds a star", () => {
    const getStarsForRoundsLeft = (left: number) =>
      getStarCount({
        settings: { ...PRESETS.adventure, roundLimit: 1000 },
        home: { at: [0, 0] },
        round: 1000 - left,
      });
    const [second, third] = STAR_THRESHOLDS.map((share) => Math.round(share * 1000));
    expect([0, second - 1, second, third - 1, third, 1000].map(getStarsForRoundsLeft)).toEqual([
      1, 1, 2, 2, 3, 3,
    ]);
  });
});
