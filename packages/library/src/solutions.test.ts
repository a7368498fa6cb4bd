import { BotDrivers } from "@peaches/bots";
import { createGame, createRunner, createSeatPlans, DEFAULT_LINE_UP, restoreGame } from "@peaches/rules";
import { beforeAll, expect, test, vi } from "vitest";
import { loadMods } from "./testing/mods";
import { REFERENCES } from "./testing/solutions";

beforeAll(() => void vi.spyOn(console, "log").mockImplementation(() => undefined));

/** Plays up to `maxRounds`, saving and restoring the game every `saveInterval` rounds. */
function playGame(preset, seed, { maxRounds = Infinity, saveInterval = Infinity } = {}) {
  const { registry, errors } = loadMods(Object.values(REFERENCES));
  const bots = new BotDrivers(seed);
  const moves = [];
  let game = createGame({
    mode: "peaches",
    seed,
    preset,
    difficulty: "normal",
    seats: createSeatPlans(DEFAULT_LINE_UP),
    registry,
  });
  while (!game.ending && game.round < maxRounds) {
    const runner = createRunner(game, { bots });
    runner.onMove((move) => moves.push(move));
    runner.playRound();
    if (game.round % saveInterval === 0)
      game = restoreGame(JSON.parse(JSON.stringify(game.save())), registry);
  }
  const events = moves.flatMap((move) => move.events.map(({ event }) => event));
  return { game, errors, events, moves };
}

test("the ten reference solutions win generated Classic worlds with no built-in bot in the world", () => {
  const results = Array.from({ length: 10 }, (_, index) => playGame("classic", index + 1));
  expect(results.flatMap(({ errors }) => errors)).toEqual([]);
  expect(results.filter(({ game }) => game.ending.outcome === "won").length).toBeGreaterThanOrEqual(9);
  // A bot plays only Droppy, for a seat that is waiting, and that makes no events until the round closes.
  const turns = results.flatMap(({ moves }) => moves).filter(({ act, events }) => act && events.length > 0);
  expect(new Set(turns.map(({ act }) => act.intent.type))).toEqual(new Set(["play"]));
});

test.each([
  ["classic", ["took", "deposited", "hurt"]],
  ["adventure", ["took", "deposited", "lamed", "dispatched", "rescued", "retired"]],
])("in %s they play the same game whether or not it is saved and restored", (preset, eventTypes) => {
  const plain = playGame(preset, 3, { maxRounds: 160 });
  const restarted = playGame(preset, 3, { maxRounds: 160, saveInterval: 20 });
  expect([plain.errors, restarted.errors]).toEqual([[], []]);
  expect(plain.events.map(({ type }) => type)).toEqual(expect.arrayContaining(eventTypes));
  expect(restarted.events).toEqual(plain.events);
});
