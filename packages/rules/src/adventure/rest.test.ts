import { describe, expect, it } from "vitest";
import { finder, hunter, TestGame, thief } from "../testing/test-game";

const createGameBesideHome = (createPlayer: typeof hunter, health: number, rules = {}) =>
  new TestGame({
    rules: { restAtHome: true, ...rules },
    players: [createPlayer({ id: "one", at: [0, 1], health })],
  });

describe("A6: rest at Home", () => {
  it.each([
    ["a Hunter", hunter, 9, {}, 100],
    ["a Finder", finder, 99, {}, 100],
    ["a Hunter with more than it needs", hunter, 120, {}, 120],
    ["a Hunter under maxHealth", hunter, 9, { maxHealth: 60 }, 60],
    ["a rival", thief, 9, {}, 9],
    ["a Hunter whom the last step put out", hunter, 1, { stepsPerFatigue: 1 }, 0],
  ])("%s", (_, createPlayer, health, rules, after) => {
    const fixture = createGameBesideHome(createPlayer, health, rules).play("one", "left");
    expect(fixture.getSelf("one").health).toBe(after);
    expect(fixture.getEvents("rested").map(({ amount }) => amount)).toEqual(
      after > health ? [after - health] : [],
    );
  });

  it("closes a call", () => {
    expect(createGameBesideHome(hunter, 9).play("one", "call, left").getView("one").home.calls).toEqual([]);
  });

  it("closes the call of a player who is already at full health", () => {
    const fixture = new TestGame({
      rules: { restAtHome: true },
      players: [hunter({ at: [0, 1], health: 9, peaches: [{ ripeness: 91 }] })],
    });
    expect(fixture.play("ann", "call, eat, left").getView("ann").home.calls).toEqual([]);
  });
});
