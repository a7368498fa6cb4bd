import { describe, expect, it } from "vitest";
import { expectDistribution } from "../testing/statistics";
import {
  createPeaches,
  createStockpile,
  finder,
  findGameBySeed,
  helperSeat,
  hunter,
  TestGame,
  type TestGameOptions,
  thief,
} from "../testing/test-game";

const getStolenCount = (fixture: TestGame) => fixture.getEvents("stole")[0]?.count ?? NaN;
/** A theft in which the Thief gets `count` peaches from Ann. */
const createGameAfterTheft = (count: number, options: TestGameOptions) =>
  findGameBySeed(
    (seed) => new TestGame({ ...options, seed }).play("tom", "interact ann"),
    (fixture) => getStolenCount(fixture) === count,
  );

describe("T1: the Thief", () => {
  it("may take the peaches that it finds", () => {
    const fixture = new TestGame({ places: [{ at: [0, 1], peaches: 3 }], players: [thief()] }).play(
      "tom",
      "right, take",
    );
    expect(fixture.getSelf("tom")).toMatchObject({ peaches: 3, score: 0 });
  });
});

describe("T2: stealing", () => {
  it.each([hunter, finder])("succeeds 3 times in 4, until it fails or the victim has none", (role) => {
    expectDistribution(
      (seed) =>
        getStolenCount(
          new TestGame({ seed, players: [role({ peaches: 4 }), thief({ at: [0, 1] })] }).play("tom", "left"),
        ),
      [1 / 4, 3 / 16, 9 / 64, 27 / 256, 81 / 256],
    );
  });

  it("spares Helpers and other Thieves", () => {
    const fixture = new TestGame({
      places: [createStockpile(5)],
      players: [hunter({ health: 9, at: [2, 2] }), helperSeat(), thief(), thief({ id: "tim", peaches: 5 })],
    });
    fixture.play("ann", "call").play("tom", "interact helper-1, interact tim");
    expect(fixture.getEvents("stole")).toEqual([]);
  });
});

describe("T3: the first peach", () => {
  it("is eaten at once, and the next oldest are kept", () => {
    const fixture = createGameAfterTheft(3, {
      players: [hunter({ peaches: createPeaches(2, 9, 4, 7) }), thief()],
    });
    expect([
      fixture.getSelf("tom").health,
      fixture.getHeldPeaches("tom"),
      fixture.getHeldPeaches("ann"),
    ]).toEqual([102, [9, 4], [7]]);
  });

  it.each([
    [100, 100],
    [120, 120],
  ])("maxHealth: is eaten even with %i health, leaving %i", (health, after) => {
    const fixture = createGameAfterTheft(1, {
      rules: { maxHealth: 100 },
      players: [hunter({ peaches: 1 }), thief({ health })],
    });
    expect(fixture.getSelf("tom")).toMatchObject({ health: after, peaches: 0 });
  });

  it("is eaten even when it is bad", () => {
    const fixture = createGameAfterTheft(2, {
      players: [hunter({ peaches: [{ count: 2, bad: true }] }), thief({ health: 6 })],
    });
    expect(fixture.getSelf("tom")).toMatchObject({ health: 1, peaches: 1 });
  });

  it("ends the theft if it puts the Thief out", () => {
    const players = [hunter({ peaches: [{ count: 9, bad: true }] }), thief({ health: 5 })];
    expectDistribution(
      (seed) => getStolenCount(new TestGame({ seed, players }).play("tom", "interact ann")),
      [1 / 4, 3 / 4],
      400,
    );
    expect(createGameAfterTheft(1, { players }).getStatus("tom")).toBe("out");
  });
});

describe("scores: the Thief", () => {
  it("scores each stolen peach once, eaten or not, and wins once at its goal", () => {
    const at = [1, 1] as const;
    const fixture = createGameAfterTheft(5, {
      rules: { thiefGoal: 5 },
      players: [hunter({ at, peaches: 5 }), thief({ at })],
    });
    fixture.play("tom", "drop").play("ann", "take");
    while (fixture.getSelf("ann").peaches > 0) fixture.play("tom", "interact ann");
    expect([
      fixture.getSelf("tom").score,
      fixture.getEvents("reachedGoal").length,
      fixture.game.ending,
    ]).toEqual([5, 1, undefined]);
  });
});
