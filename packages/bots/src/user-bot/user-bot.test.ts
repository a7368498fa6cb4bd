import {
  BearsDen,
  createSeatPlans,
  DroppyRace,
  PeachThief,
  type Position,
  Random,
  type View,
} from "@peaches/rules";
import { describe, expect, it } from "vitest";
import { HunterBot } from "../roles/hunter-bot";
import { BotFixture, createHunter, createOpenMap } from "../testing/bot-fixture";
import {
  BoundedLog,
  copyView,
  createBot,
  InvalidBotError,
  LOG_LIMITS,
  LogLimitError,
  packView,
  unpackView,
  validateDecision,
} from ".";

const WAIT = { type: "wait" };
const createFixture = () =>
  new BotFixture({
    map: createOpenMap(9, { G: [[1, 2]] }),
    places: [{ at: [1, 2], peaches: 9 }],
    players: [createHunter(), { id: "hal", role: "helper" }],
  });

const CELLS = Array.from({ length: 121 }, (_, n): Position => [Math.floor(n / 11) - 1, (n % 11) - 1]);
const readView = (view: View) => [
  [view.seat, view.role, view.round, view.you, view.home, view.players, view.settings, view.droppy],
  view.places(),
  CELLS.map((at) => [view.tileAt(at), view.cluesAt(at)]),
];

function overwriteFields(target) {
  for (const [key, value] of Object.entries(target ?? {})) {
    if (typeof value === "object") overwriteFields(value);
    target[key] = 0;
  }
}

describe.each([
  ["a packed view", (view) => unpackView(structuredClone(packView(view)))],
  ["a copy of a view", copyView],
])("%s", (_name, createCopy) => {
  it("equals the original view, inside and outside the map, and does not change as the game continues", () => {
    const fixture = createFixture().playRounds(1);
    const view = fixture.game.getView("ann");
    const [copy, before] = [createCopy(view), structuredClone(readView(view))];
    fixture.playRounds(8);
    expect(view.places()).not.toEqual(before[1]);
    expect(readView(copy)).toEqual(before);
  });

  it.each(["ann", "hal"])("shares no object with the view of %s", (seat) => {
    const view = createFixture().playRounds(5).game.getView(seat);
    const before = structuredClone(readView(view));
    overwriteFields(readView(createCopy(view)));
    expect(readView(view)).toEqual(before);
  });

  it("includes a Droppy race", () => {
    const view = DroppyRace.create(1, createSeatPlans({ catcher: 1 })).getView("catcher-1");
    expect(createCopy(view).droppy).toEqual(view.droppy);
  });
});

describe("validateDecision", () => {
  it("fills in defaults, drops unknown fields and truncates long text", () => {
    const reason = "a".repeat(200);
    expect(validateDecision({ intent: { type: "take", seq: 4 }, reason: `${reason}b` })).toEqual({
      decision: { intent: { type: "take" }, goal: reason, reason, path: [] },
    });
  });

  it.each([
    [undefined, "returned undefined"],
    [Promise.resolve(), "cannot be async"],
    [WAIT, "bare intent"],
    [{ intent: { type: "toString" } }, 'intent.type is "toString"'],
    [{ intent: { type: "move", direction: "north" } }, 'intent.direction is "north"'],
    [{ intent: { type: "take", count: NaN } }, "intent.count is NaN"],
    [{ intent: WAIT, reason: 7 }, "reason is 7"],
    [{ intent: WAIT, path: [[1, -1]] }, "path is [[1,-1]]"],
  ])("reports the problem with %j", (answer, problem) => {
    expect(validateDecision(answer)).toEqual({ problem: expect.stringContaining(problem) });
  });
});

describe("createBot", () => {
  it.each([undefined, {}, () => WAIT, Map, BearsDen, PeachThief])("rejects %s", (exported) => {
    expect(() => createBot(exported)).toThrow(InvalidBotError);
  });

  it("uses the built-in catcher for side-game Droppy, unless the bot defines playDroppy", () => {
    const standby = createFixture().playRounds(1).game.getView("hal");
    const getDecision = (exported: unknown) => createBot(exported).decide(standby, {}, Random.fromSeed(1));
    class DroppyHunter extends HunterBot {
      override playDroppy = () => ({ intent: WAIT, goal: "Mine" });
    }
    expect(getDecision(HunterBot)).toMatchObject({ goal: "Playing Droppy" });
    expect(getDecision(DroppyHunter)).toMatchObject({ goal: "Mine" });
  });
});

it("BoundedLog resets its limit in each turn", () => {
  const lines: string[] = [];
  const log = new BoundedLog((line) => lines.push(line));
  expect(() => {
    for (;;) log.write("again");
  }).toThrow(LogLimitError);
  expect([lines.length, log.isOverLimit]).toEqual([LOG_LIMITS.linesPerTurn, true]);
  log.beginTurn();
  log.write("a".repeat(1e6));
  expect([lines.at(-1)?.length, log.isOverLimit]).toEqual([LOG_LIMITS.lineLength + 1, false]);
});
