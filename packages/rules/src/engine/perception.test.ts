import { describe, expect, it } from "vitest";
import { Clue, estimateDenProbability, estimatePitProbability, hasClue, mayBePit } from "../state/clues";
import { createMap, createStockpile, finder, hunter, smarty, TestGame, thief } from "../testing/test-game";

const getVisiblePlayerIds = (fixture: TestGame, seat: string) =>
  fixture.getView(seat).players.map(({ id }) => id);

describe("K1: sight", () => {
  it("is a 5×5 square", () => {
    const fixture = new TestGame({
      map: ["H..G", "....", "..G.", "G..."],
      places: [
        { at: [2, 0], peaches: 4 },
        { at: [3, 3], peaches: 4 },
      ],
      players: [hunter(), thief({ at: [2, 2] }), smarty({ at: [0, 3] })],
    });
    expect([fixture.getKnownPositions("ann", "grove"), fixture.getKnownPositions("ann", "empty")]).toEqual([
      [[2, 2]],
      [[2, 0]],
    ]);
    expect(getVisiblePlayerIds(fixture, "ann")).toEqual(["ann", "tom"]);
  });

  it("at the next step, reveals peaches that a mod added to a cell already in sight", () => {
    const fixture = new TestGame({ map: createMap("H...."), players: [hunter()] });
    const { world } = fixture.game;
    world.location([0, 2]).pile.add(world.grow(2));
    expect(fixture.play("ann", "right").getView("ann").tileAt([0, 2])?.peaches).toBe(2);
  });

  it("U2: retains the last observed state of a grove and of a player", () => {
    const fixture = new TestGame({
      map: createMap("H..G."),
      places: [{ at: [0, 3], peaches: 9 }],
      players: [hunter({ at: [0, 1] }), thief({ at: [0, 3] })],
    });
    fixture.play("tom", "take 1").play("ann", "left").play("tom", "take, right");
    expect(fixture.getView("ann").tileAt([0, 3])?.peaches).toBe(8);
    expect(fixture.getSelf("ann").lastSeen).toMatchObject([{ player: "tom", at: [0, 3] }]);
    expect(fixture.play("ann", "right").getView("ann").tileAt([0, 3])?.peaches).toBe(0);
  });

  it("everyone knows Home and its stockpile, and only the team its deposits, reports and calls", () => {
    const fixture = new TestGame({
      map: createMap("H....."),
      places: [createStockpile(2)],
      players: [hunter({ peaches: 3 }), thief({ at: [0, 5] })],
    });
    fixture.play("ann", "drop");
    expect(fixture.getView("tom").home).toEqual({
      at: [0, 0],
      stockpile: 5,
      deposits: {},
      reportedPits: 0,
      calls: [],
    });
    expect(fixture.getView("tom").tileAt([0, 0])).toMatchObject({ kind: "home", peaches: 5 });
  });
});

describe("K2: pits and dens", () => {
  it.each([
    ["P", "pit"],
    ["B", "den"],
  ])("%s looks like empty ground until the player enters", (letter, kind) => {
    const fixture = new TestGame({
      map: createMap(`H${letter}.`),
      places: [{ at: [0, 1], peaches: 3 }],
      players: [hunter(), finder()],
    });
    fixture.play("fay", "right, take 1");
    expect(fixture.getView("ann").tileAt([0, 1])).toBeUndefined();
    expect([fixture.getWitnesses("hurt"), fixture.getWitnesses("took")]).toEqual([["fay"], ["fay"]]);
    expect(fixture.play("ann", "right").getView("ann").tileAt([0, 1])).toMatchObject({ kind, peaches: 2 });
  });
});

describe("K3: the team", () => {
  it("knows its members' positions and health at any distance, and rivals do not", () => {
    const fixture = new TestGame({
      map: createMap("H....."),
      players: [hunter(), finder({ at: [0, 5], health: 42, peaches: 3 }), thief({ at: [0, 1] })],
    });
    expect(fixture.getView("ann").players[1]).toMatchObject({
      id: "fay",
      at: [0, 5],
      health: 42,
      peaches: undefined,
    });
    expect(fixture.getView("tom").players).toMatchObject([
      { id: "ann", health: undefined },
      { id: "tom", health: 100 },
    ]);
  });
});

describe("K4: ripeness", () => {
  it("is visible, and badness is not", () => {
    const getSelfHolding = (bad: boolean) =>
      new TestGame({ players: [hunter({ peaches: [{ count: 2, ripeness: 7, bad }] })] }).getSelf("ann");
    expect(getSelfHolding(true).ripeness).toEqual({ 7: 2 });
    expect(getSelfHolding(true)).toEqual(getSelfHolding(false));
  });
});

describe("K5: a view", () => {
  it("has no property that references the world", () => {
    expect(Object.keys(new TestGame({ players: [hunter()] }).getView("ann"))).toEqual([
      "seat",
      "role",
      "rows",
      "cols",
      "settings",
      "rough",
    ]);
  });
});

describe("senses", () => {
  const createGame = (role: typeof hunter, senses = true) =>
    new TestGame({
      rules: { senses, wrongFlagCost: 10 },
      map: ["H.P", ".B.", "..."],
      players: [role({ id: "any" })],
    });
  const getSensedClues = (fixture: TestGame) => fixture.getEvents("sensed").map(({ clue }) => clue);

  it.each([
    ["a Finder", ["draught", "snoring"], finder],
    ["a Hunter", ["snoring"], hunter],
    ["the Thief", ["snoring"], thief],
    ["SmartyPants, who knows both,", [], smarty],
  ])("one step from a pit and a den, %s senses %j", (_who, clues, role) => {
    expect(getSensedClues(createGame(role))).toEqual([]);
    expect(getSensedClues(createGame(role).play("any", "right"))).toEqual(clues);
  });

  it("give no direction until other cells are ruled out", () => {
    const fixture = createGame(finder).play("any", "right");
    const view = fixture.getView("any");
    expect([
      estimatePitProbability(view, [0, 2]),
      estimatePitProbability(view, [1, 1]),
      estimateDenProbability(view, [1, 1]),
    ]).toEqual([0.5, 0.5, 0.5]);
    fixture.play("any", "flag down");
    expect([mayBePit(view, [1, 1]), estimatePitProbability(view, [0, 2])]).toEqual([false, 1]);
  });

  it("are removed once the pit is known", () => {
    expect(
      hasClue(createGame(finder).play("any", "right, flag right").getView("any"), [0, 1], Clue.Draught),
    ).toBe(false);
  });

  it("are off in Classic", () => {
    expect(getSensedClues(createGame(finder, false).play("any", "right"))).toEqual([]);
  });

  it.each([
    [true, "east"],
    [false, undefined],
  ])("when %s, rivals sense the nearest Hunter as %s", (senses, bearing) => {
    const fixture = new TestGame({
      rules: { senses },
      map: createMap("H........."),
      players: [hunter(), hunter({ id: "bob", at: [0, 9] }), finder({ at: [0, 4] }), thief({ at: [0, 5] })],
    });
    expect(fixture.getSelf("tom").notes.bearing).toBe(bearing);
  });
});
