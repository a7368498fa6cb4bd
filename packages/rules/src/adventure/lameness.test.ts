import { describe, expect, it } from "vitest";
import { CALL_HEALTH_THRESHOLD } from "../model/player";
import {
  createMap,
  createStockpile,
  finder,
  helperSeat,
  hunter,
  TestGame,
  type TestGameOptions,
  thief,
} from "../testing/test-game";
import { LAMENESS_DAMAGE_INTERVAL } from "./lameness";

const createGame = (players: TestGameOptions["players"], overrides: Partial<TestGameOptions> = {}) =>
  new TestGame({
    map: createMap("H..P..B"),
    places: [createStockpile(20)],
    players,
    ...overrides,
    rules: { lameness: true, ...overrides.rules },
  });
const beforePit = { at: [0, 2] } as const;
const isLame = (fixture: TestGame, seat: string) => fixture.getSelf(seat).notes.lame === true;

describe("A7: who is lamed", () => {
  it("a fall lames, and the whole team is notified", () => {
    const fixture = createGame([hunter(beforePit), finder({ at: [2, 6] })]).play("ann", "right");
    expect(fixture.getWitnesses("lamed")).toEqual(["ann", "fay"]);
    expect(fixture.getView("fay").players.map(({ id, lame }) => [id, lame])).toEqual([
      ["ann", true],
      ["fay", undefined],
    ]);
  });

  it.each([
    ["a mauling", { peaches: 0 }, true],
    ["a bear that is paid", { peaches: 2 }, false],
    ["a mauling that leaves 1 health", { health: 26 }, true],
    ["a mauling that puts one out", { health: 25 }, false],
  ])("%s", (_, options, lames) => {
    const fixture = createGame([hunter({ at: [0, 5], ...options })]);
    fixture.act("ann", "right");
    expect([isLame(fixture, "ann"), fixture.getEvents("lamed").length]).toEqual([lames, Number(lames)]);
  });

  it("a rival is never lamed, nor is anybody when `lameness` is off", () => {
    expect(isLame(createGame([thief(beforePit)]).play("tom", "right"), "tom")).toBe(false);
    expect(
      isLame(createGame([hunter(beforePit)], { rules: { lameness: false } }).play("ann", "right"), "ann"),
    ).toBe(false);
  });
});

describe("A7: being lame", () => {
  it("a step in the round after a step spends the turn without moving", () => {
    const fixture = createGame([hunter(beforePit)]).play("ann", "right");
    expect(fixture.getSelf("ann").notes.restsIn).toBe(2);
    expect([fixture.act("ann", "down"), fixture.act("ann", "down"), fixture.getSelf("ann").at]).toEqual([
      undefined,
      "turnTaken",
      [0, 3],
    ]);
    fixture.closeRounds(1).reload().play("ann", "down, down").reload();
    expect(fixture.getSelf("ann").at).toEqual([1, 3]);
    expect(fixture.play("ann", "down").getSelf("ann").at).toEqual([2, 3]);
  });

  it("any other turn can be taken while resting", () => {
    const fixture = createGame([hunter({ ...beforePit, peaches: 3 })]).play("ann", "right, drop, down");
    expect(fixture.getSelf("ann")).toMatchObject({ at: [1, 3], peaches: 0 });
  });

  it("it loses health each round, and eating does not cure it", () => {
    const fixture = createGame([hunter({ ...beforePit, peaches: 1 })]);
    fixture.act("ann", "right");
    expect(
      fixture
        .closeRounds(3 * LAMENESS_DAMAGE_INTERVAL - 1)
        .reload()
        .getSelf("ann").health,
    ).toBe(48);
    expect(fixture.closeRounds(1).play("ann", "eat").getSelf("ann")).toMatchObject({
      health: 52,
      notes: { lame: true },
    });
  });

  it("only a lame player may call at any health", () => {
    const fixture = createGame([hunter(beforePit)]);
    expect(fixture.act("ann", "call")).toBe("tooHealthy");
    expect(fixture.play("ann", "right").act("ann", "call")).toBeUndefined();
  });

  it("at 0 health the player is out, its call is closed, and it revives cured", () => {
    const fixture = createGame([hunter({ ...beforePit, health: 4 })], {
      places: [],
      rules: { reviveAfter: 3 },
    });
    fixture.play("ann", "right, call").closeRounds(2 * LAMENESS_DAMAGE_INTERVAL - 2);
    expect([fixture.getStatus("ann"), fixture.getView("ann").home.calls]).toEqual(["out", []]);
    expect(fixture.closeRounds(3).play("ann", "down, down").getSelf("ann")).toMatchObject({
      at: [2, 2],
      health: 30,
    });
  });

  it("a lame Helper is slowed but loses no health", () => {
    const fixture = createGame([hunter({ at: [0, 4], health: 9 }), helperSeat()]).play("ann", "call");
    fixture.play("hal", "right, right, right, right").closeRounds(2 * LAMENESS_DAMAGE_INTERVAL);
    expect(fixture.getSelf("hal")).toMatchObject({ at: [0, 3], health: 50, notes: { lame: true } });
  });
});

describe("A7: the cure", () => {
  it("a rescue cures at once", () => {
    const fixture = createGame([hunter(beforePit), helperSeat()]).play("ann", "right, call, down");
    fixture.play("hal", "down, right, right, right").play("ann", "right, right");
    expect([fixture.getSelf("ann").at, isLame(fixture, "ann"), fixture.getEvents("mended")]).toEqual([
      [1, 5],
      false,
      [],
    ]);
  });

  it("entering Home cures, closes the call and recalls the Helper", () => {
    const fixture = createGame([hunter(beforePit), helperSeat()])
      .play("ann", "right, call")
      .play("hal", "down");
    fixture.play("ann", "left, wait, left, wait, left");
    expect([isLame(fixture, "ann"), fixture.getView("ann").home.calls]).toEqual([false, []]);
    expect(fixture.getEvents("recalled")).toMatchObject([{ why: "callerWell" }]);
    expect(fixture.play("hal", "up").stockpile).toBe(20);
  });

  const createGameWithPassingHelper = (health: number) => {
    const players = [hunter({ ...beforePit, health }), finder({ at: [2, 6], health: 9 }), helperSeat()];
    const fixture = createGame(players).play("fay", "call").play("hal", "down, right, right, right");
    return fixture.play("ann", "right, call, down");
  };

  it("a Helper cures a teammate who is not its caller, keeps its basket and scores", () => {
    const fixture = createGameWithPassingHelper(100);
    expect(fixture.getEvents("mended")).toMatchObject([{ player: "helper-1", other: "ann" }]);
    expect([isLame(fixture, "ann"), fixture.getSelf("hal").peaches]).toEqual([false, 5]);
    expect(fixture.getView("ann").home.calls).toEqual([{ caller: "fay", helper: "helper-1" }]);
    expect(fixture.getSelf("hal").score).toBeGreaterThan(20);
  });

  it("a cured player below CALL_HEALTH_THRESHOLD keeps its call open", () => {
    const fixture = createGameWithPassingHelper(CALL_HEALTH_THRESHOLD);
    expect(isLame(fixture, "ann")).toBe(false);
    expect(fixture.getView("ann").home.calls).toMatchObject([
      { caller: "fay" },
      { caller: "ann", helper: "helper-2" },
    ]);
  });

  it("a second fall carries the player Home, cures it, and drops its load in the previous cell", () => {
    const fixture = createGame([hunter({ ...beforePit, peaches: 12 })])
      .play("ann", "right, wait, right, wait")
      .reload()
      .play("ann", "left");
    expect(fixture.getSelf("ann")).toMatchObject({ at: [0, 0], peaches: 0 });
    expect([isLame(fixture, "ann"), fixture.getPeachesAt([0, 4]).length, fixture.stockpile]).toEqual([
      false,
      12,
      20,
    ]);
  });
});
