import { stepsBetween } from "@peaches/rules";
import { describe, expect, it } from "vitest";
import { BotFixture, createHunter, createOpenMap, createSmarty, createThief } from "../testing/bot-fixture";

describe("the Thief's bot", () => {
  it("finds a distant Hunter, and stays to rob it again", () => {
    const fixture = new BotFixture({
      map: createOpenMap(20),
      players: [createHunter({ at: [3, 15], peaches: 60 }), createThief({ at: [17, 2] })],
      people: ["ann"],
    }).playUntilEvent("stole", 2);
    expect(fixture.getGoals("tom")).toEqual(["Prowling", expect.stringMatching(/^Stalking /)]);
    expect(fixture.getEvents("stole")[0]?.round).toBeLessThan(1.3 * stepsBetween([3, 15], [17, 2]));
  });

  it("follows a Hunter who has no peaches yet", () => {
    const fixture = new BotFixture({
      map: createOpenMap(12),
      players: [createHunter({ at: [5, 3] }), createThief({ at: [5, 1] })],
      people: ["ann"],
    }).walk("ann", "right", "right", "right", "right");
    expect(stepsBetween(fixture.getSelf("tom").at, fixture.getSelf("ann").at)).toBe(2);
  });

  it("stops pursuing a Hunter who stays at Home", () => {
    const fixture = new BotFixture({
      map: createOpenMap(15),
      players: [createHunter({ peaches: 20 }), createThief({ at: [1, 1] })],
      people: ["ann"],
    }).playRounds(40);
    expect(fixture.getGoals("tom").at(-1)).toBe("Prowling");
  });

  it("takes the peaches that it passes", () => {
    const fixture = new BotFixture({
      map: createOpenMap(12, { G: [[6, 7]] }),
      places: [{ at: [6, 7], peaches: 8 }],
      players: [createThief({ at: [6, 6] })],
    });
    expect(fixture.playRounds(2).getSelf("tom").peaches).toBe(8);
  });

  it("flees SmartyPants when it carries peaches", () => {
    const fixture = new BotFixture({
      map: createOpenMap(30),
      players: [createThief({ at: [15, 15], peaches: 9 }), createSmarty({ at: [15, 16] })],
    }).playRounds(8);
    expect(fixture.getGoals("tom")[0]).toMatch(/^Avoiding /);
    expect(fixture.getEvents("confiscated")).toEqual([]);
  });
});
