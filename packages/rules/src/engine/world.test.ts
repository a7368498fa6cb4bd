import { describe, expect, it } from "vitest";
import { PeachesGame } from "../game/peaches-game";
import { PRESETS } from "../settings";
import { createMap, createPeaches, finder, hunter, TestGame, thief } from "../testing/test-game";

function createGame(map: string[]) {
  return PeachesGame.create({ seed: 1, settings: PRESETS.classic, map, places: [], players: [] });
}

function createEmptyMap(rows: number, cols: number) {
  return Array.from({ length: rows }, (_, row) => (row === 0 ? "H" : ".").padEnd(cols, "."));
}

describe("W1: the grid", () => {
  it.each([
    [3, 3],
    [3, 64],
    [64, 64],
  ])("may be %i×%i", (rows, cols) => {
    expect(createGame(createEmptyMap(rows, cols)).getWholeView()).toMatchObject({ rows, cols });
  });

  it.each([
    [2, 3],
    [3, 2],
    [65, 3],
    [3, 65],
  ])("may not be %i×%i", (rows, cols) => {
    expect(() => createGame(createEmptyMap(rows, cols))).toThrow("rectangle");
  });

  it("may not be ragged", () => {
    expect(() => createGame(["H..", "....", "..."])).toThrow("rectangle");
  });

  it.each([
    ["up", [0, 1]],
    ["down", [2, 1]],
    ["left", [1, 0]],
    ["right", [1, 2]],
  ])("a step %s from the middle leads to %j, and a second is refused", (direction, at) => {
    const fixture = new TestGame({ players: [hunter({ at: [1, 1] })] }).play("ann", direction);
    expect(fixture.act("ann", direction)).toBe("edge");
    expect(fixture.getSelf("ann").at).toEqual(at);
  });
});

describe("H1: Home", () => {
  it.each(["...", "H.H"])("must be unique, so %s is rejected", (row) => {
    expect(() => createGame(createMap(row))).toThrow("exactly one Home");
  });

  it("is where the team starts", () => {
    const fixture = new TestGame({ map: ["...", "..H", "..."], players: [hunter(), finder()] });
    expect([fixture.getSelf("ann").at, fixture.getSelf("fay").at]).toEqual([
      [1, 2],
      [1, 2],
    ]);
  });
});

describe("W2: locations", () => {
  it("a step leaves one and joins those in the next", () => {
    const fixture = new TestGame({ players: [hunter(), finder({ at: [0, 1] })] }).play("ann", "right");
    const { world } = fixture.game;
    expect(world.home.players).toEqual([]);
    expect(world.location([0, 1]).players.map(({ id }) => id)).toEqual(["fay", "ann"]);
  });

  it.each(["P", "B"])("starting on %s is not entering it, and does not reveal it", (letter) => {
    const fixture = new TestGame({
      map: createMap(`H${letter}.`),
      players: [hunter({ at: [0, 1] })],
    }).closeRounds(2);
    expect(fixture.getSelf("ann").health).toBe(100);
    expect(fixture.getView("ann").tileAt([0, 1])).toBeUndefined();
  });

  it("starting in another player's cell is not a meeting", () => {
    const fixture = new TestGame({ players: [hunter({ peaches: 5 }), thief()] }).closeRounds(2);
    expect(fixture.getEvents("stole")).toEqual([]);
  });
});

describe("W9: identity", () => {
  it("distinguishes two players with the same name", () => {
    const fixture = new TestGame({
      players: [
        hunter({ name: "Sam", peaches: 3 }),
        hunter({ id: "bob", name: "Sam", peaches: createPeaches(1) }),
      ],
    });
    fixture.play("ann", "drop").play("bob", "drop");
    expect(fixture.getView("ann").home.deposits).toEqual({ ann: 3, bob: 1 });
    expect(fixture.getSelf("bob")).toMatchObject({
      id: "bob",
      name: "Sam",
      colour: expect.stringMatching(/^#[0-9a-f]{6}$/),
    });
  });
});
