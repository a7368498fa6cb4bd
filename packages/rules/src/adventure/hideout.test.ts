import { describe, expect, it } from "vitest";
import { pitRisk } from "../state/pit-risk";
import {
  createMap,
  findGameBySeed,
  hunter,
  smarty,
  TestGame,
  type TestGameOptions,
  thief,
} from "../testing/test-game";

const STASH = [0, 3] as const;

const createGame = (players: TestGameOptions["players"], overrides: Partial<TestGameOptions> = {}) =>
  new TestGame({
    rules: { thiefHides: true, thiefGoal: 2, meetAgainAfter: 99 },
    map: createMap("H.G..."),
    players: [thief({ at: STASH }), ...players],
    ...overrides,
  });

describe("A13: hiding", () => {
  const seesThief = (fixture: TestGame) =>
    [fixture.getView("ann"), fixture.game.getTeamView()].map(({ players }) =>
      players.some(({ id }) => id === "tom"),
    );

  it("a grove hides the Thief and its events until it leaves", () => {
    const fixture = createGame([hunter({ at: [1, 2] })], { places: [{ at: [0, 2], peaches: 3 }] }).play(
      "tom",
      "left, take",
    );
    expect([seesThief(fixture), fixture.getSelf("tom").notes.hiding, fixture.getWitnesses("took")]).toEqual([
      [false, false],
      true,
      ["tom"],
    ]);
    expect(fixture.getSelf("ann").lastSeen).toMatchObject([{ player: "tom", at: STASH }]);
    expect(seesThief(fixture.play("tom", "left"))).toEqual([true, true]);
  });

  it("the Thief is visible to a player in the same cell", () => {
    expect(
      seesThief(
        createGame([hunter({ at: [1, 2] })])
          .play("tom", "left")
          .play("ann", "up"),
      ),
    ).toEqual([true, true]);
  });

  it("a grove hides no other role", () => {
    const fixture = createGame([hunter(), smarty({ at: [0, 2] })]);
    expect(fixture.getView("ann").players.map(({ id }) => id)).toEqual(["ann", "sam"]);
  });
});

describe("A13: the stash", () => {
  /** Tom has stolen three and eaten one of them, and has two of his own. */
  const createGameAfterTheft = () =>
    findGameBySeed(
      (seed) =>
        createGame([hunter({ at: [0, 4], peaches: 3 })], { seed, places: [{ at: STASH, peaches: 2 }] }).play(
          "tom",
          "take, right",
        ),
      (fixture) => fixture.getEvents("stole")[0].count === 3,
    );

  it("only stolen peaches score, when they are dropped at the stash", () => {
    const fixture = createGameAfterTheft().play("tom", "drop, take").reload();
    expect(fixture.getSelf("tom")).toMatchObject({ score: 0, peaches: 4, notes: { loot: 2, stash: STASH } });
    expect(fixture.play("tom", "left, drop 3").getSelf("tom")).toMatchObject({
      score: 1,
      notes: { loot: 1 },
    });
    expect(fixture.play("tom", "drop").getEvents("reachedGoal")).toHaveLength(1);
  });

  it("a peach scores once", () => {
    const fixture = createGameAfterTheft().play("tom", "left, drop, take, drop");
    expect([fixture.getSelf("tom").score, fixture.getEvents("stashed").length]).toEqual([2, 1]);
  });

  it("the team can take from the stash without changing the Thief's score", () => {
    const fixture = createGameAfterTheft().play("tom", "left, drop, down").play("ann", "left, take");
    expect([fixture.getSelf("ann").peaches, fixture.getSelf("tom").score]).toEqual([4, 2]);
  });

  it("the Thief knows a safe path from the stash to Home", () => {
    const overrides = {
      rules: { thiefHides: true, roughGround: true },
      map: ["HP..", "....", ".P.."],
      rough: [".~..", ".~..", ".~.."],
    };
    const view = createGame([], overrides).getView("tom");
    expect([0, 1, 2].map((row) => pitRisk(view, [row, 1]) === 0)).toEqual([false, true, false]);
  });
});
