import { describe, expect, it } from "vitest";
import { nightfallOf } from "../daylight";
import {
  createMap,
  createStockpile,
  helperSeat,
  hunter,
  TestGame,
  type TestGameOptions,
  thief,
} from "../testing/test-game";
import { DASH_TURNS, LANTERN_ROUNDS, priceOf } from "../wares";

const LARGE_BALANCE = 1000;

const createGame = (overrides: Partial<TestGameOptions> = {}) =>
  new TestGame({
    map: createMap("H.P.P..."),
    places: [createStockpile(20)],
    players: [hunter({ at: [2, 7], health: 9 }), helperSeat(), thief({ at: [1, 2] })],
    ...overrides,
    rules: { purse: true, lameness: true, ...overrides.rules },
  });
const createGameOnMission = (command: string) =>
  createGame().addPursePoints("hal", LARGE_BALANCE).play("hal", command).play("ann", "call");
const getPurse = (fixture: TestGame) => fixture.getView("hal").home.purse;

describe("A10: the purse", () => {
  it("gains 1 for a prize and loses 1 for a penalty, with a minimum of 0", () => {
    const results = [1, 2, 3, 4, 5, 6].map((seed) => {
      const fixture = createGame({ seed }).closeRounds(100);
      const pointsByType = { prize: 1, penalty: -1, food: 0 };
      const points = fixture.getEvents("caught").map(({ item }) => pointsByType[item.type]);
      expect(getPurse(fixture)).toBe(points.reduce((purse, point) => Math.max(0, purse + point), 0));
      return [getPurse(fixture), points.reduce((sum, point) => sum + point, 0)];
    });
    expect(results.some(([purse, sum]) => purse > Math.max(0, sum))).toBe(true);
  });

  it("ignores a rival's catches, and is hidden from rivals", () => {
    const fixture = createGame().addPursePoints("tom", 5);
    expect([getPurse(fixture), fixture.getView("tom").home.purse]).toEqual([0, undefined]);
  });

  it("the board persists between waits, and its points score once", () => {
    const fixture = createGame({ players: [hunter({ health: 9 }), helperSeat()] })
      .addSideGamePoints("hal", 7)
      .play("ann", "call");
    fixture.closeRounds(3).reload();
    const { score } = fixture.getSelf("hal");
    fixture.act("hal", "interact ann");
    expect(fixture.getView("hal").droppy).toMatchObject({ boardNumber: 1, turn: 1, points: 7 });
    expect([score, fixture.getSelf("hal").score]).toEqual([7, 7]);
  });

  it("pays for a ware only if the balance covers the price", () => {
    const fixture = createGame().addPursePoints("hal", priceOf("plank", {}) - 1);
    expect(fixture.act("hal", "buy plank")).toBe("cannotPay");
    expect(getPurse(fixture.addPursePoints("hal", 1).reload().play("hal", "buy plank"))).toBe(0);
    expect(fixture.getWitnesses("bought")).toEqual(["ann", "hal"]);
  });

  it.each([
    ["ann", "buy dash", "wrongRole", {}],
    ["hal", "buy lantern", "noDusk", {}],
    ["hal", "buy dash", "noSuchRule", { purse: false }],
  ])("%s cannot %s: %s", (seat, command, code, rules) => {
    expect(createGame({ rules }).addPursePoints("hal", LARGE_BALANCE).act(seat, command)).toBe(code);
  });
});

describe("A10: a dash", () => {
  it("gives two steps a round for DASH_TURNS rounds", () => {
    const fixture = createGameOnMission("buy dash").play("hal", "wait");
    for (let left = DASH_TURNS; left > 0; left--) {
      expect(fixture.getSelf("hal").notes.dash).toBe(left);
      expect([
        fixture.act("hal", "down"),
        fixture.reload().act("hal", "up"),
        fixture.act("hal", "down"),
      ]).toEqual([undefined, undefined, "turnTaken"]);
      fixture.closeRounds(1);
    }
    expect([fixture.act("hal", "down"), fixture.act("hal", "up")]).toEqual([undefined, "turnTaken"]);
  });

  it("is not spent at Droppy", () => {
    const fixture = createGame().addPursePoints("hal", LARGE_BALANCE).play("hal", "buy dash");
    expect([
      fixture.act("hal", "left"),
      fixture.act("hal", "left"),
      fixture.getSelf("hal").notes.dash,
    ]).toEqual([undefined, "turnTaken", DASH_TURNS]);
  });

  it("is not spent on a lame Helper's rest", () => {
    const fixture = createGameOnMission("wait").play("hal", "right, right, buy dash, down");
    expect(fixture.getSelf("hal")).toMatchObject({ at: [0, 2], notes: { dash: DASH_TURNS } });
  });
});

describe("A10: a plank", () => {
  it("covers only the next pit, and appears on every teammate's map", () => {
    const fixture = createGameOnMission("buy plank").reload().play("hal", "right, right");
    expect(fixture.getSelf("hal")).toMatchObject({ health: 100, notes: { planks: 0 } });
    expect(fixture.getView("ann").tileAt([0, 2])).toMatchObject({ kind: "pit", notes: { plank: true } });
    expect(fixture.play("hal", "right, right").getSelf("hal").health).toBe(50);
  });

  it("is permanent, and protects every player", () => {
    const fixture = createGameOnMission("buy plank")
      .play("hal", "right, right, left")
      .reload()
      .play("hal", "right, left");
    expect([fixture.getSelf("hal").health, fixture.play("tom", "up").getSelf("tom").health]).toEqual([
      100, 100,
    ]);
  });

  it("prevents the carry Home of a second fall", () => {
    const fixture = createGameOnMission("wait").play(
      "hal",
      "right, right, wait, right, wait, buy plank, left",
    );
    expect(fixture.getSelf("hal")).toMatchObject({ at: [0, 2], health: 50 });
  });
});

describe("A10: a lantern", () => {
  it("delays nightfall for everyone, and raises the next lantern's price", () => {
    const fixture = createGame({ rules: { roundLimit: 5, duskRounds: 2 } })
      .addPursePoints("hal", LARGE_BALANCE)
      .play("hal", "buy lantern, buy lantern");
    const [first, second] = fixture.getEvents("bought").map(({ price }) => price);
    expect([second > first, getPurse(fixture), fixture.getWitnesses("bought")]).toEqual([
      true,
      LARGE_BALANCE - first - second,
      "everyone",
    ]);
    const nightfall = 5 + 2 * LANTERN_ROUNDS;
    expect(nightfallOf(fixture.reload().getView("tom"))).toBe(nightfall);
    fixture.closeRounds(nightfall + 5);
    expect(fixture.getEvents("ended")).toMatchObject([{ cause: "roundLimit", round: nightfall }]);
  });
});
