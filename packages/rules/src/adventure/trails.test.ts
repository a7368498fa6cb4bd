import { describe, expect, it } from "vitest";
import { Clue } from "../state/clues";
import { DEFAULT_PIT_RISK, isRough, pitRisk, pitsAround } from "../state/pit-risk";
import {
  createStockpile,
  finder,
  helperSeat,
  hunter,
  TestGame,
  type TestGameOptions,
  thief,
} from "../testing/test-game";

const createGame = (players: TestGameOptions["players"], rules = {}) =>
  new TestGame({
    rules: { roughGround: true, pitCounts: true, senses: true, wrongFlagCost: 10, ...rules },
    map: ["H...P.......", "............", "............", "............"],
    rough: ["....~~......", "....~~......", "....~~......", "....~~......"],
    places: [createStockpile(5)],
    players,
  });
const farAway = hunter({ at: [3, 11] });
const isTrail = (fixture: TestGame, seat: string, at) =>
  (fixture.getView(seat).cluesAt(at) & Clue.Cleared) !== 0;

describe("A2: rough ground", () => {
  it("is visible to all through the fog, also in a restored game", () => {
    const view = createGame([thief()]).reload().getView("tom");
    expect(
      [
        [3, 3],
        [3, 4],
        [3, 5],
        [3, 6],
        [2, 16],
      ].map((at) => isRough(view, at)),
    ).toEqual([false, true, true, false, false]);
    expect([pitRisk(view, [0, 4]), pitRisk(view, [1, 4]), pitRisk(view, [0, 3])]).toEqual([
      DEFAULT_PIT_RISK,
      DEFAULT_PIT_RISK,
      0,
    ]);
  });

  it("includes every pit, whether or not `rough` marks it", () => {
    const fixture = new TestGame({
      rules: { roughGround: true },
      map: ["H.P", "...", "..."],
      players: [hunter()],
    });
    expect(fixture.getView("ann").rough).toBe("..~......");
  });
});

describe("A12: counts", () => {
  it("only a Finder gets the number of surrounding pits, in cells near rough ground", () => {
    const fixture = createGame([finder({ at: [1, 2] }), hunter({ at: [1, 3] })])
      .play("fay", "right, down")
      .reload();
    const cells = [
      [1, 2],
      [1, 3],
      [2, 3],
      [3, 3],
    ];
    expect(cells.map((at) => pitsAround(fixture.getView("fay"), at))).toEqual([undefined, 1, 0, undefined]);
    expect([pitsAround(fixture.getView("ann"), [1, 3]), fixture.getEvents("sensed")]).toEqual([
      undefined,
      [],
    ]);
  });

  it("prove cells safe, and then locate the pit", () => {
    const fixture = createGame([finder({ at: [0, 3] })]);
    const getRisks = () => [0, 1, 2].map((row) => pitRisk(fixture.getView("fay"), [row, 4]));
    expect(getRisks()).toEqual([1 / 2, 1 / 2, DEFAULT_PIT_RISK]);
    fixture.play("fay", "down, down");
    expect(getRisks().slice(1)).toEqual([0, 0]);
    fixture.play("fay", "up, right");
    expect(getRisks()).toEqual([1, 0, 0]);
  });

  it("a Finder carries no more than finderCapacity, and less when weak", () => {
    const measureCapacity = (health: number, finderCapacity: number) =>
      createGame([finder({ health })], { finderCapacity }).getSelf("fay").capacity;
    expect([measureCapacity(30, 20), measureCapacity(29, 20), measureCapacity(29, 4)]).toEqual([20, 10, 4]);
  });
});

describe("A12: flags and trails", () => {
  const createGameWithTrail = (...others: TestGameOptions["players"]) =>
    createGame([finder({ at: [1, 3] }), ...others]).play("fay", "right, flag up");

  it("are revealed immediately to players in sight, and later to those who pass", () => {
    const fixture = createGameWithTrail(hunter({ at: [2, 6] }), thief({ at: [1, 7] })).reload();
    expect([isTrail(fixture, "ann", [1, 4]), fixture.getKnownPositions("ann", "pit")]).toEqual([
      true,
      [[0, 4]],
    ]);
    expect([isTrail(fixture, "tom", [1, 4]), fixture.getKnownPositions("tom", "pit")]).toEqual([false, []]);
    fixture.play("tom", "left");
    expect([isTrail(fixture, "tom", [1, 4]), fixture.getKnownPositions("tom", "pit")]).toEqual([
      true,
      [[0, 4]],
    ]);
  });

  it("are shared with the team, but not with rivals, when the Finder enters Home", () => {
    const fixture = createGameWithTrail(farAway, thief({ at: [3, 11] }))
      .play("fay", "left, left, left, left")
      .reload();
    expect([fixture.getSelf("fay").notes.uncharted, fixture.getKnownPositions("ann", "pit")]).toEqual([
      2,
      [],
    ]);
    fixture.play("fay", "up, down, up");
    expect([isTrail(fixture, "ann", [1, 4]), fixture.getKnownPositions("ann", "pit")]).toEqual([
      true,
      [[0, 4]],
    ]);
    expect([isTrail(fixture, "tom", [1, 4]), fixture.getKnownPositions("tom", "pit")]).toEqual([false, []]);
    expect([fixture.getSelf("fay").notes.uncharted, fixture.getEvents("charted").length]).toEqual([0, 1]);
  });

  it("are not left by a Hunter", () => {
    const fixture = createGame([hunter({ at: [1, 3] }), finder({ at: [3, 2] })]).play("ann", "right");
    expect([pitRisk(fixture.getView("ann"), [1, 4]), pitRisk(fixture.getView("fay"), [1, 4])]).toEqual([
      0,
      DEFAULT_PIT_RISK,
    ]);
  });

  it("are left by a Helper, and shared when it retires", () => {
    const fixture = createGame([farAway, hunter({ id: "bob", at: [1, 4], health: 9 }), helperSeat()]).play(
      "bob",
      "call",
    );
    fixture.play("hal", "down, right, right, right, right, left, left, left, left");
    expect(isTrail(fixture, "ann", [1, 4])).toBe(false);
    expect(isTrail(fixture.play("hal", "up"), "ann", [1, 4])).toBe(true);
  });
});
