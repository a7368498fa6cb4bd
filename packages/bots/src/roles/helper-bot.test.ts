import { describe, expect, it } from "vitest";
import {
  BotFixture,
  type BotFixtureSetup,
  createFinder,
  createHunter,
  createOpenMap,
} from "../testing/bot-fixture";

const createRescueFixture = (
  caller: BotFixtureSetup["players"][number],
  stockpile = 10,
  others: BotFixtureSetup["players"] = [],
) =>
  new BotFixture({
    map: createOpenMap(12),
    rules: { stepsPerFatigue: 2 },
    places: [{ at: [0, 0], peaches: stockpile }],
    players: [{ ...caller, at: [9, 9] }, ...others],
    people: others.map(({ id = "" }) => id),
  });

describe("a rescue among bots", () => {
  it.each([createHunter, createFinder])(
    "delivers a basket to the caller, and the Helper returns Home",
    (role) => {
      const fixture = createRescueFixture(role({ id: "pat", health: 9 })).playUntilEvent("retired");
      expect(fixture.getEvents("rescued")).toMatchObject([{ caller: "pat", count: 5 }]);
      expect(fixture.getGoals("helper-1")).toEqual([expect.stringMatching(/^Rescuing /), "Going Home"]);
      expect(fixture.getSelf("pat").health).toBeGreaterThan(9);
    },
  );

  it("is not requested at 10 health", () => {
    const fixture = createRescueFixture(createHunter({ health: 10 })).playRounds(1);
    expect(fixture.getEvents("called")).toEqual([]);
  });

  it("follows a caller who moves", () => {
    const fixture = createRescueFixture(createHunter({ health: 9 }));
    fixture.people.add("ann");
    fixture.act("ann", { type: "call" }).playRounds(1).walk("ann", "right", "right", "down", "down");
    expect(fixture.playUntilEvent("rescued").getEvents("rescued")[0]?.at).toEqual([11, 11]);
  });

  it.each([
    [10, "call"],
    [0, "eat"],
  ])("with %i peaches at Home, a caller whose only peach could be fatal chooses to %s", (stockpile, type) => {
    const fixture = createRescueFixture(
      createHunter({ health: 4, peaches: [{ ripeness: 9 }] }),
      stockpile,
    ).playRounds(1);
    expect(fixture.getDecisions("ann")[0]?.intent.type).toBe(type);
  });

  it.each([
    ["waits while a fit Hunter may fill", [createHunter({ id: "bob" })], "wait"],
    ["struggles on if nobody else can fill", [], "move"],
  ])("%s an empty stockpile", (_what, others, type) => {
    const fixture = createRescueFixture(createHunter({ health: 3 }), 0, others).playRounds(2);
    expect(fixture.getDecisions("ann").map(({ intent }) => intent.type)).toEqual(["call", type]);
  });
});
