import { isWorldView, Location, Player, type Random, type SeatView } from "@peaches/rules";
import { DroppyBot } from "../roles/droppy-bot";

/** A bot whose return values are not yet validated. */
export interface UserBot {
  decide(view: SeatView, memory: object, random: Random): unknown;
}

export const NO_BOT_MESSAGE = 'It exports no bot. Write "export default class MyBot extends Bot { … }".';

/** The module loaded, but does not export a bot. The message is for its author. */
export class InvalidBotError extends Error {}

/**
 * Instantiates a module's default export. Errors from its constructor propagate. The result decides every
 * turn of a seat, including side-game Droppy.
 */
export function createBot(exported: unknown): UserBot {
  if (typeof exported !== "function" || !exported.prototype) throw new InvalidBotError(NO_BOT_MESSAGE);
  if (exported.prototype instanceof Location || exported.prototype instanceof Player)
    throw new InvalidBotError("It exports a location or a role, not a bot. Load it with --mod.");
  const bot = new (exported as new () => UserBot & { playDroppy?: UserBot["decide"] })();
  if (typeof bot.decide !== "function")
    throw new InvalidBotError("Its class has no decide(view, memory, random) method.");
  const catcher = new DroppyBot();
  return {
    decide(view, memory, random) {
      if (!view.droppy || !isWorldView(view)) return bot.decide(view, memory, random);
      return bot.playDroppy ? bot.playDroppy(view, memory, random) : catcher.decide(view, memory, random);
    },
  };
}
