import { describe, expect, it } from "vitest";
import {
  BotFixture,
  type BotFixtureSetup,
  createFinder,
  createHunter,
  createOpenMap,
  createSmarty,
  createThief,
} from "../testing/bot-fixture";

const createFixture = (...others: BotFixtureSetup["players"]) =>
  new BotFixture({
    map: createOpenMap(20, { G: [[19, 19]], P: [[10, 10]] }),
    players: [createSmarty({ at: [17, 2] }), ...others],
    people: others.map(({ id = "" }) => id),
  });

describe("SmartyPants's bot", () => {
  it("finds a distant customer, avoiding pits", () => {
    const fixture = createFixture(createHunter({ at: [3, 15], peaches: 7 })).playUntilEvent("sold");
    expect(fixture.getGoals("sam")).toEqual(["Seeking customers", expect.stringMatching(/^Selling to /)]);
    expect(fixture.getEvents("hurt")).toEqual([]);
  });

  it("skips a nearer customer who cannot pay", () => {
    const fixture = createFixture(
      createHunter({ at: [17, 3], peaches: 6 }),
      createFinder({ at: [15, 1], peaches: 6 }),
    ).playRounds(3);
    expect(fixture.getEvents("sold")).toMatchObject([{ buyer: "fay" }]);
  });

  it("confiscates a Thief's peaches", () => {
    const fixture = createFixture(createThief({ at: [15, 4], peaches: 8 })).playRounds(4);
    expect(fixture.getEvents("confiscated")).toMatchObject([{ count: 8 }]);
  });
});
