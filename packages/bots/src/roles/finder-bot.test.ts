import { describe, expect, it } from "vitest";
import { BotFixture, createFinder, createOpenMap } from "../testing/bot-fixture";

describe("the Finder's bot", () => {
  it("goes Home to report after each new pit", () => {
    const fixture = new BotFixture({
      map: ["H....", "...P.", ".....", ".P...", "....."],
      players: [createFinder()],
    });
    fixture.playUntilEvent("reported", 2);
    expect(fixture.getEvents("reported").map(({ count }) => count)).toEqual([1, 1]);
    const trip = ["Looking for pits", "Reporting a pit"];
    expect(fixture.getGoals("fay")).toEqual([...trip, ...trip]);
  });

  it("flags the only cell that a draught can come from, and takes no damage", () => {
    const fixture = new BotFixture({
      map: ["H.P", "...", "..."],
      players: [createFinder({ at: [1, 0] })],
      people: ["fay"],
    });
    fixture.walk("fay", "right", "up").people.clear();
    expect(fixture.playRounds(1).getDecisions("fay")).toMatchObject([
      { intent: { type: "flag", direction: "right" } },
    ]);
    expect(fixture.getEvents("hurt")).toEqual([]);
  });

  it("finds a pit by falling in when flags and draughts are disabled", () => {
    const fixture = new BotFixture({
      preset: "classic",
      map: createOpenMap(5, { P: [[3, 3]] }),
      players: [createFinder()],
    });
    expect(fixture.playUntilEvent("reported").getEvents("hurt")).toMatchObject([{ cause: "pit" }]);
  });

  it("waits, with a reason, once no cell could hide a pit", () => {
    const fixture = new BotFixture({ map: createOpenMap(4), players: [createFinder()] }).playRounds(40);
    expect(fixture.getDecisions("fay").at(-1)).toMatchObject({
      intent: { type: "wait" },
      reason: "Every pit that it can reach has been found",
    });
  });
});
