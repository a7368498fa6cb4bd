import { createBot } from "@peaches/bots/user-bot";
import { Random } from "@peaches/rules";
import { expect, it, vi } from "vitest";
import { PracticeGame } from "./practice-game";

/** A copy of the constant in `settings.ts`, which needs a browser to load. */
const DEFAULT_SEED = "7";

vi.mock("peaches-adventure", () => import("@peaches/library"));

it.each([
  ["hunter", 50],
  ["finder", 50],
  ["helper", 50],
  ["smarty", 1],
  ["thief", 1],
])("the starter %s is never refused, and scores %i on the default seed", async (role, expectedScore) => {
  const bot = createBot((await import(`../../../../../examples/bots/${role}.ts`)).default);
  const [memory, random] = [{}, Random.fromSeed(`${DEFAULT_SEED}/${role}-1`)];
  let score = 0;
  const game = new PracticeGame(role, DEFAULT_SEED, async () => {
    for (let view = game.getView(); view; view = game.getView()) {
      score = view.you.score;
      const decision = view.droppy
        ? bot.playDroppy?.(view, memory, random)
        : bot.decide(view, memory, random);
      expect(
        game.act({ intent: { type: "wait" }, goal: "", reason: "", path: [], ...decision }),
      ).toBeUndefined();
    }
  });
  while (!game.ending && score < expectedScore) await game.playRound();
  expect(score).toBeGreaterThanOrEqual(expectedScore);
});
