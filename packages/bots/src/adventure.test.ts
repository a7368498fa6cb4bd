import { describe, expect, it } from "vitest";
import { getHint, type SeatedView } from "./hints";
import { findRoute } from "./navigation/find-route";
import {
  BotFixture,
  type BotFixtureSetup,
  createFinder,
  createHunter,
  createOpenMap,
  createSmarty,
  createThief,
} from "./testing/bot-fixture";

const helper = { id: "hal", role: "helper" };
const createFixture = (setup: BotFixtureSetup) => new BotFixture({ format: 2, ...setup });

/** Rough ground with one gap, at the bottom, separates Home from the grove. */
const BELT = {
  map: ["...P......", "H..PP...G.", "....P.....", "..........", ".........."],
  rough: new Array<string>(5).fill("...~~....."),
  places: [{ at: [1, 8] as const, peaches: 60 }],
};

/** Three copies of `row`, with Home only in the middle one. */
function createRows(row: string): string[] {
  const edge = row.replace("H", ".");
  return [edge, row, edge];
}

describe("a Finder", () => {
  it("crosses rough ground by deduction without a fall, and adds the trail to the team's map", () => {
    const fixture = createFixture({
      ...BELT,
      players: [createFinder(), createHunter()],
      people: ["ann"],
    }).playUntilEvent("charted");
    expect(fixture.getEvents("hurt")).toEqual([]);
    expect(fixture.getDecisions("fay").map(({ reason }) => reason)).toContainEqual(
      expect.stringContaining("counts prove"),
    );
    const route = findRoute(fixture.game.getView("ann"), [1, 8]) ?? [];
    expect(route.filter(([row, col]) => BELT.map[row]?.[col] === "P")).toEqual([]);
  });

  it.each([
    [null, "left"],
    [3, "right"],
  ])("with botPauseEvery %s, and its Hunter at the further belt, heads %s", (botPauseEvery, direction) => {
    const fixture = createFixture({
      map: createRows(".....H........."),
      rough: createRows("..~.......~...."),
      rules: { botPauseEvery },
      players: [createFinder(), createHunter({ at: [1, 9] })],
      people: ["ann"],
    });
    expect(fixture.playRounds(1).getDecisions("fay")).toMatchObject([{ intent: { direction } }]);
  });
});

describe("a Hunter", () => {
  it.each([
    ["rings", "left"],
    ["river", "right"],
  ] as const)("in %s, between a brook and a wide belt, heads %s", (worldKind, direction) => {
    const fixture = createFixture({
      map: createRows("........H........."),
      rough: createRows(".....~....~~~....."),
      rules: { worldKind },
      players: [createHunter()],
    });
    expect(fixture.playRounds(1).getDecisions("ann")).toMatchObject([{ intent: { direction } }]);
  });

  it("states its risk on rough ground, and calls when it is lamed", () => {
    const fixture = createFixture({
      map: ["......P....", "H.....P..G.", "......P...."],
      players: [createHunter()],
    });
    fixture.playUntilEvent("called");
    expect(fixture.getDecisions("ann").map(({ reason }) => reason)).toContainEqual(
      expect.stringContaining("25% risk of a pit"),
    );
    expect(fixture.getSelf("ann").notes.lame).toBe(true);
  });

  it("picks a visible grove before it explores a small open map", () => {
    const fixture = createFixture({
      map: createOpenMap(9, { H: [[4, 4]], G: [[4, 6]], P: [[4, 2]] }),
      places: [{ at: [4, 6], peaches: 30 }],
      players: [createHunter()],
    });
    expect(fixture.playRounds(3).getEvents("took")).toMatchObject([{ count: 30 }]);
  });

  it("finds the only grove of a world without rough ground", () => {
    const fixture = createFixture({
      map: createOpenMap(17, { H: [[8, 8]], G: [[0, 16]] }),
      places: [{ at: [0, 16], peaches: 60 }],
      players: [createHunter()],
    });
    expect(fixture.playUntilEvent("deposited").getEvents("deposited")).toMatchObject([{ count: 60 }]);
  });

  it("joins a human who waits under a great tree", () => {
    const fixture = createFixture({
      map: createOpenMap(9, { G: [[8, 8]] }),
      places: [{ at: [8, 8], peaches: 90, great: true }],
      players: [createHunter(), createFinder({ at: [8, 7] })],
      people: ["fay"],
    });
    fixture.walk("fay", "right").playUntilEvent("shook");
    expect(fixture.getGoals("ann")).toContain("Shaking a great tree");
  });
});

describe("a Helper seat", () => {
  const createPitFixture = () =>
    createFixture({
      map: createOpenMap(14, {
        P: [
          [0, 9],
          [9, 0],
        ],
        G: [[13, 13]],
      }),
      places: [{ at: [0, 0], peaches: 30 }],
      players: [createFinder({ at: [8, 0] }), createHunter({ at: [0, 8], peaches: 24 }), helper],
      people: ["ann", "fay"],
    });

  it("answers the Hunter's call before the Finder's, and carries the load Home", () => {
    const fixture = createPitFixture();
    fixture.act("fay", { type: "move", direction: "down" }).walk("ann", "right").playRounds(1);
    fixture.act("fay", { type: "move", direction: "up" }).walk("ann", "left");
    fixture.act("fay", { type: "call" }).act("ann", { type: "call" }).playUntilEvent("deposited");
    expect(fixture.getDecisions("hal").find(({ intent }) => intent.type === "answer")?.intent).toMatchObject({
      caller: "ann",
    });
    expect(fixture.getEvents("deposited")).toMatchObject([{ player: "ann" }]);
  });

  it("buys a lantern with its Droppy prizes when night is near", () => {
    const fixture = createFixture({
      map: createOpenMap(5),
      rules: { roundLimit: 140 },
      players: [createHunter(), helper],
      people: ["ann"],
    });
    expect(fixture.playUntilEvent("bought").getEvents("bought")).toMatchObject([{ ware: "lantern" }]);
  });
});

describe("a rival", () => {
  it("the Thief takes its loot to its stash", () => {
    const fixture = createFixture({
      map: createOpenMap(7),
      players: [createHunter({ at: [3, 3], peaches: 90 }), createThief({ at: [6, 6] })],
      people: ["ann"],
    });
    expect(fixture.playUntilEvent("stashed").getSelf("tom").score).toBeGreaterThan(0);
  });

  it("SmartyPants sells from a distance", () => {
    const fixture = createFixture({
      map: createOpenMap(12, { G: [[11, 11]] }),
      places: [{ at: [11, 11], peaches: 60 }],
      players: [createHunter({ at: [2, 2], peaches: 20 }), createSmarty({ at: [2, 8] })],
      people: ["ann"],
    }).playUntilEvent("sold");
    expect(fixture.getSelf("sam").at).not.toEqual(fixture.getSelf("ann").at);
  });
});

it("the hint is to eat a peach that cannot be fatal, and otherwise to call", () => {
  const getHintedIntent = (peaches: { ripeness: number }[]) => {
    const places = [{ at: [0, 0] as const, peaches: 9 }];
    const fixture = createFixture({
      map: createOpenMap(9),
      places,
      players: [createHunter({ at: [8, 8], health: 8, peaches })],
    });
    return getHint(fixture.game.getView("ann") as SeatedView).action?.intent;
  };
  expect(getHintedIntent([{ ripeness: 10 }])).toEqual({ type: "call" });
  expect(getHintedIntent([{ ripeness: 10 }, { ripeness: 6 }])).toEqual({ type: "eat", ripeness: 6 });
});
