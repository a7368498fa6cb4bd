import { type Position, stepsBetween } from "@peaches/rules";
import { describe, expect, it } from "vitest";
import { BotFixture, createHunter, createOpenMap, createSmarty, createThief } from "../testing/bot-fixture";

const createGrove = (peaches: number, at: Position, bees = false) => ({ at, peaches, bees });

describe("the Hunter's bot", () => {
  it("finds a grove out of sight, and returns until it is empty", () => {
    const fixture = new BotFixture({
      map: createOpenMap(12, { G: [[9, 9]] }),
      places: [createGrove(150, [9, 9])],
      players: [createHunter()],
    }).playUntilEvent("deposited", 2);
    expect(fixture.getEvents("deposited").map(({ count }) => count)).toEqual([100, 50]);
    const trip = ["Hunting for peaches", "Going Home"];
    expect(fixture.getGoals("ann")).toEqual([...trip, ...trip]);
  });

  it.each([
    ["49 peaches", { peaches: 49 }, {}, "Hunting for peaches"],
    ["50 peaches", { peaches: 50 }, {}, "Going Home"],
    ["as many as the target", { peaches: 10 }, { target: 10 }, "Hunting for peaches"],
    ["enough to win", { peaches: 11 }, { target: 10 }, "Going Home"],
    ["anything, when time is nearly up", { peaches: 1 }, { roundLimit: 15 }, "Going Home"],
  ])("chooses its goal with %s", (_load, player, rules, goal) => {
    const fixture = new BotFixture({
      map: createOpenMap(12),
      rules,
      players: [createHunter({ at: [5, 5], ...player })],
    });
    expect(fixture.playRounds(1).getGoals("ann")).toEqual([goal]);
  });

  it("avoids known pits, and names them in its reason", () => {
    const fixture = new BotFixture({
      map: ["H.PP..", "......", "......"],
      players: [createHunter({ at: [0, 5], peaches: 54 })],
    });
    fixture.revealPlaces("ann", [0, 2], [0, 3]).playUntilEvent("deposited");
    expect(fixture.getEvents("hurt")).toEqual([]);
    expect(fixture.getDecisions("ann")[0]).toMatchObject({
      reason: "Carrying 54, going Home round 2 pits",
      path: fixture.getTrail("ann"),
    });
  });

  it("eats enough to carry a full load", () => {
    const fixture = new BotFixture({
      map: createOpenMap(9),
      players: [createHunter({ health: 30, peaches: 20, at: [4, 4] })],
    });
    expect(fixture.playRounds(1).getSelf("ann")).toMatchObject({ capacity: 100, health: 60 });
  });

  it("explores a different area from a second Hunter", () => {
    const fixture = new BotFixture({
      map: createOpenMap(25, { H: [[12, 12]] }),
      players: [createHunter(), createHunter({ id: "bob" })],
    }).playRounds(50);
    const annCells = new Set(fixture.getTrail("ann").map(String));
    expect(fixture.getTrail("bob").filter((at) => annCells.has(String(at))).length).toBeLessThan(5);
  });

  it("leaves a grove to a teammate who is nearer", () => {
    const fixture = new BotFixture({
      map: createOpenMap(15, { G: [[2, 2]] }),
      places: [createGrove(20, [2, 2])],
      players: [createHunter({ at: [4, 4] }), createHunter({ id: "bob", at: [2, 1] })],
      people: ["bob"],
    });
    expect(fixture.playRounds(1).getDecisions("ann")[0]?.reason).toBe("Looking for a grove");
  });

  it.each([
    [8, [2, 0]],
    [2, [2, 4]],
  ])(
    "weighs stings against the crop: with %i peaches in the grove with bees, it picks first at %j",
    (crop, first) => {
      const fixture = new BotFixture({
        map: ["H....", ".....", "G...G"],
        places: [createGrove(crop, [2, 0], true), createGrove(2, [2, 4])],
        players: [createHunter({ at: [2, 2] })],
      });
      expect(fixture.playUntilEvent("took").getEvents("took")[0]?.at).toEqual(first);
    },
  );

  it("avoids bees that could put it out", () => {
    const fixture = new BotFixture({
      map: ["H.G", "...", "..."],
      places: [createGrove(30, [0, 2], true)],
      players: [createHunter({ health: 5 })],
    });
    expect(fixture.playRounds(10).getTrail("ann")).not.toContainEqual([0, 2]);
  });

  it.each([
    ["pays a bear to save a long walk", 2, true],
    ["walks round a bear that it cannot pay", 1, false],
  ])("%s", (_what, peaches, entersDen) => {
    const wall = Array.from({ length: 13 }, (_, index): Position => [index + 1, 1]);
    const fixture = new BotFixture({
      map: createOpenMap(15, { B: [[0, 1]], P: wall }),
      rules: { target: peaches - 1 },
      players: [createHunter({ at: [0, 2], peaches })],
    });
    const [first] = fixture
      .revealPlaces("ann", [0, 1], ...wall)
      .playRounds(1)
      .getTrail("ann");
    expect(first).toEqual(entersDen ? [0, 1] : [1, 2]);
  });

  it("avoids a den that is inferred from snoring", () => {
    const fixture = new BotFixture({
      map: ["H.B..", ".....", "....."],
      players: [createHunter({ at: [0, 4], peaches: 50 })],
      people: ["ann"],
    }).walk("ann", "down", "left", "up");
    fixture.people.clear();
    expect(fixture.playUntilEvent("deposited").getTrail("ann")).not.toContainEqual([0, 2]);
  });

  it.each([
    [3, 0],
    [30, 1],
  ])("with %i peaches in a pit, enters it deliberately %i times", (peaches, falls) => {
    const fixture = new BotFixture({
      map: ["H.P", "...", "..."],
      places: [{ at: [0, 2], peaches }],
      players: [createHunter()],
    });
    expect(fixture.revealPlaces("ann", [0, 2]).playRounds(20).getEvents("hurt")).toHaveLength(falls);
  });

  it("keeps more than a step from a Thief on its way Home", () => {
    const fixture = new BotFixture({
      map: createOpenMap(9, { H: [[4, 0]] }),
      players: [createHunter({ at: [4, 6], peaches: 50 }), createThief({ at: [4, 4] })],
      people: ["tom"],
    }).playUntilEvent("deposited");
    expect(Math.min(...fixture.getTrail("ann").map((at) => stepsBetween(at, [4, 4])))).toBe(2);
  });

  describe("near SmartyPants", () => {
    const createSaleFixture = (peaches: number) =>
      new BotFixture({
        map: createOpenMap(20, { G: [[18, 18]] }),
        places: [createGrove(40, [18, 18])],
        players: [createHunter({ at: [4, 4], peaches }), createSmarty({ at: [3, 2] })],
        people: ["sam"],
      });

    it("approaches to buy a grove when it knows none, and then goes there", () => {
      const fixture = createSaleFixture(7).playUntilEvent("took");
      expect(fixture.getEvents("sold")).toMatchObject([{ buyer: "ann", round: 3 }]);
      expect(fixture.getTrail("ann")).toHaveLength(3 + stepsBetween([3, 2], [18, 18]));
    });

    it.each([
      ["it knows of a grove", () => createSaleFixture(7).revealPlaces("ann", [18, 18])],
      ["it is taking a load Home", () => createSaleFixture(50)],
    ])("declines advice when %s", (_when, createFixture) => {
      const fixture = createFixture();
      fixture.people.clear();
      fixture.act("sam", { type: "move", direction: "right" }).playRounds(6);
      expect([fixture.getSelf("ann").buyAdvice, fixture.getEvents("sold")]).toEqual([false, []]);
    });
  });
});
