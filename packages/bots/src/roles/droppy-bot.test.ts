import { createSeatPlans, type DroppyItem, DroppyRace, Random, type SeatView } from "@peaches/rules";
import { describe, expect, it } from "vitest";
import { BotDrivers } from "../bot-drivers";
import { DroppyBot } from "./droppy-bot";
import { playBotTurn } from "../testing/bot-turn";

const ITEMS: Record<string, DroppyItem> = {
  $: { description: "diamond", type: "prize" },
  x: { description: "glue", type: "penalty" },
  e: { description: "eggs", type: "food" },
};

/** The catcher is under the middle one of five columns. */
function createView(picture: string[], turnsLeft: number): SeatView {
  const board = picture.map((row) => [...row].map((cell) => ITEMS[cell] ?? null));
  const droppy = { board, rows: board.length, cols: 5, column: 2, points: 0, turnsLeft, turn: 0 };
  return { seat: "cat", role: "catcher", round: 0, droppy: { ...droppy, boardNumber: 1 } };
}

describe("the Droppy bot", () => {
  it.each([
    ["stays under a prize", ["..$.."], 9, undefined, "Going for the diamond"],
    ["steps out from under a penalty", [".xx.."], 9, "right", "Dodging the glue"],
    ["sets out early for a far prize", ["$....", "....."], 9, "left", "Going for the diamond"],
    ["prefers food to a prize", [".$.e."], 9, "right", "Going for the eggs"],
    ["gives up one prize for two", ["....$", "....$", ".$..."], 9, "right", "Going for the diamond"],
    ["ignores what would land too late", ["....$", "....$", ".$..."], 1, "left", "Going for the diamond"],
  ])("%s", (_what, picture, turnsLeft, direction, reason) => {
    expect(new DroppyBot().decide(createView(picture, turnsLeft), {}, Random.fromSeed("1"))).toMatchObject({
      intent: direction ? { type: "move", direction } : { type: "wait" },
      reason,
    });
  });
});

it("in a race, each successive catcher scores less", () => {
  const totals = [0, 0, 0, 0];
  for (let seed = 1; seed <= 20; seed++) {
    const race = DroppyRace.create(String(seed), createSeatPlans({ catcher: 4 }));
    const bots = new BotDrivers(String(seed));
    for (; !race.ending; race.closeRound())
      for (const seat of race.getTurnOrder()) playBotTurn(bots, race, seat);
    race.getStandings().forEach(({ score }, index) => (totals[index] += score));
  }
  expect(totals).toEqual([...new Set(totals)].sort((a, b) => b - a));
});
