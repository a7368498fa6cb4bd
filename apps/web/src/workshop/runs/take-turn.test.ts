import { LOST_TURN, MAX_FREE_INTENTS } from "@peaches/bots/user-bot";
import { playBotTurn } from "@peaches/client";
import { expect, it } from "vitest";
import { PracticeGame } from "./practice-game";

it.each([
  [MAX_FREE_INTENTS, { error: undefined, payBears: true }],
  [MAX_FREE_INTENTS + 1, { error: { message: expect.stringContaining("free intents") }, payBears: true }],
])("of %i free intents in a turn, only those within the limit are applied", async (count, expected) => {
  const stances = Array.from({ length: count }, (_, n) => ({
    type: "stance",
    payBears: n < MAX_FREE_INTENTS,
  }));
  const bot = {
    decide: async () => ({ decision: { ...LOST_TURN, intent: stances.shift() ?? { type: "wait" } } }),
  };
  const game = new PracticeGame("hunter", "1");
  const error = await playBotTurn(bot, game);
  if (!error) await game.playRound(async () => {});
  expect({ error, payBears: game.getView().you.payBears }).toMatchObject(expected);
});
