import {
  createSeatPlans,
  DEFAULT_LINE_UP,
  FIRST_ADVENTURE,
  generateWorld,
  isFreeIntent,
  PeachesGame,
} from "@peaches/rules";
import { expect, test } from "vitest";
import { getHint } from "./get-hint";
import { BotDrivers } from "../bot-drivers";
import { playBotTurn } from "../testing/bot-turn";
import { HintFollower } from "./hint-follower";

const FOLLOWER_SEATS = ["hunter-1", "finder-1", "helper-seat-1", "smarty-1", "thief-1"];
/** Rivals and Helpers follow other players, so they may legitimately walk back and forth. */
const LOOP_CHECKED_SEATS = ["hunter-1", "finder-1"];
const MAX_ROUNDS = 720;
const LOOP = { steps: 30, cells: 4 };

function createGame(preset, seed, settings) {
  const plan = generateWorld({ preset, seed, difficulty: "easy", seats: createSeatPlans(DEFAULT_LINE_UP) });
  return PeachesGame.create({ ...plan, settings: settings ?? plan.settings });
}

test.each([
  ["Adventure", "1", "adventure"],
  ["Classic", "1", "classic"],
  ["Classic", "2", "classic"],
  ["the first Adventure", "1", "adventure", FIRST_ADVENTURE],
])(
  "in %s (seed %s), no role's hint is refused or leads into a loop",
  (_, seed, preset, settings) => {
    const game = createGame(preset, seed, settings);
    const [bots, follower] = [new BotDrivers(seed), new HintFollower()];
    const trails = new Map(LOOP_CHECKED_SEATS.map((seat) => [seat, []]));
    for (const seat of FOLLOWER_SEATS.filter((each) => !game.getView(each).droppy))
      expect(getHint(game.getView(seat)).action, `${seat}'s first screen`).toBeDefined();

    function followHint(seat) {
      const view = game.getView(seat);
      const { intent, reason } = follower.decide(view);
      const context = `${seat} in round ${game.round}: ${reason}`;
      expect(game.act(seat, intent).refusal, context).toBeUndefined();
      const trail = intent.type === "move" ? trails.get(seat) : undefined;
      if (trail && trail.push(String(view.you.at)) >= LOOP.steps)
        expect(new Set(trail.slice(-LOOP.steps)).size, context).toBeGreaterThan(LOOP.cells);
      if (isFreeIntent(intent) && game.hasTurn(seat)) followHint(seat);
    }

    while (!game.ending && game.round < MAX_ROUNDS) {
      for (const seat of game.getTurnOrder()) {
        if (!FOLLOWER_SEATS.includes(seat)) playBotTurn(bots, game, seat);
        else if (game.hasTurn(seat)) followHint(seat);
      }
      game.closeRound();
    }
    if (preset === "adventure" && !settings) expect(game.ending.outcome).toBe("won");
  },
  90_000,
);
