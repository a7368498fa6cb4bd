import { describe, expect, it } from "vitest";
import {
  createMap,
  createPeaches,
  createStockpile,
  finder,
  helperSeat,
  hunter,
  smarty,
  TestGame,
  thief,
} from "../testing/test-game";

describe("C1: calling for help", () => {
  it.each([
    ["a Hunter", 9, undefined, hunter],
    ["a Hunter", 10, "tooHealthy", hunter],
    ["a Finder", 9, undefined, finder],
    ["a Finder", 10, "tooHealthy", finder],
    ["the Thief", 9, "wrongRole", thief],
    ["SmartyPants", 9, "wrongRole", smarty],
  ])("%s with %i health gets the refusal %s", (_who, health, refusal, role) => {
    expect(new TestGame({ players: [role({ id: "any", health })] }).act("any", "call")).toBe(refusal);
  });

  it("allows one open call, and another after the delivery", () => {
    const fixture = new TestGame({
      places: [createStockpile(9)],
      players: [hunter({ health: 9, at: [0, 1] }), helperSeat()],
    });
    expect(fixture.play("ann", "call").act("ann", "call")).toBe("alreadyCalled");
    expect(fixture.play("hal", "right").act("ann", "call")).toBeUndefined();
  });

  it("closes when the caller is out", () => {
    const fixture = new TestGame({
      map: createMap("HB."),
      players: [hunter({ health: 9 }), finder({ peaches: 5 })],
    });
    fixture.play("ann", "call, right").play("fay", "drop");
    expect([fixture.getView("fay").home.calls, fixture.playerIds]).toEqual([[], ["ann", "fay"]]);
  });
});

describe("stepsPerFatigue", () => {
  const rules = { stepsPerFatigue: 4 };

  it.each([
    ["a Hunter", 99, hunter],
    ["a Finder", 99, finder],
    ["the Thief", 100, thief],
    ["SmartyPants", 100, smarty],
  ])("leaves %s %i health on the fourth step, and counts only steps", (_who, health, role) => {
    const fixture = new TestGame({ rules, players: [role({ id: "any" })] }).play(
      "any",
      "right, wait, left, right",
    );
    expect(fixture.getSelf("any").health).toBe(100);
    expect(fixture.play("any", "left, right, left, right").getSelf("any").health).toBe(health);
  });

  it("applies after the location has acted, and after a carry Home", () => {
    const fixture = new TestGame({
      rules: { stepsPerFatigue: 1 },
      map: createMap("HP."),
      players: [hunter()],
    });
    expect(fixture.play("ann", "right").getSelf("ann").health).toBe(49);
    expect(fixture.play("ann", "right, left").getEvents("hurt").at(-1)).toMatchObject({
      cause: "fatigue",
      at: [0, 0],
    });
    expect(fixture.getSelf("ann").health).toBe(23);
  });

  it("can put a player out, before any meeting", () => {
    const fixture = new TestGame({
      rules: { stepsPerFatigue: 1 },
      players: [hunter({ health: 1, peaches: 3 }), thief({ at: [0, 1] })],
    }).play("ann", "right");
    expect([fixture.getStatus("ann"), fixture.getEvents("stole")]).toEqual(["out", []]);
  });
});

describe("scores: a Hunter", () => {
  it("scores the peaches that it deposits, and not those that it carries", () => {
    const fixture = new TestGame({ players: [hunter({ peaches: 9 })] }).play("ann", "drop 4");
    expect(fixture.game.getStandings()).toMatchObject([{ id: "ann", role: "hunter", score: 4 }]);
  });

  it("loses the peaches that a Helper brings, down to 0", () => {
    const fixture = new TestGame({
      places: [createStockpile([{ count: 5, ripeness: 9 }])],
      players: [hunter({ health: 9, peaches: createPeaches(1, 1) }), helperSeat()],
    });
    expect(fixture.play("ann", "drop, call").play("hal", "interact ann").getSelf("ann").score).toBe(0);
    expect(fixture.play("ann", "drop").getSelf("ann").score).toBe(2);
  });

  it("scores a peach once, however often it is deposited", () => {
    const fixture = new TestGame({ players: [hunter({ health: 9, peaches: 8 }), helperSeat()] }).play(
      "ann",
      "drop",
    );
    for (let lap = 0; lap < 3; lap++) {
      expect(fixture.play("ann", "call").play("hal", "interact ann").getSelf("ann").score).toBe(3);
      expect(fixture.play("ann", "drop").getSelf("ann").score).toBe(8);
    }
  });
});
