import type { Decision, Random, SeatView, View } from "@peaches/rules";

export type { Decision };

/**
 * Base class of every bot. Implement `decide`, which receives what one seat knows and returns a decision.
 * After a free intent, it is called again in the same turn.
 * Keep state in `memory`, not in the bot's own fields. `memory` starts as `{}`, should hold plain JSON data,
 * and is saved with the game.
 */
export abstract class Bot<Memory extends object = Record<string, unknown>, Seen extends SeatView = View> {
  /**
   * Returns the decision for one turn. It cannot be `async`.
   * Draw random numbers from `random`, so that a seed repeats.
   */
  abstract decide(view: Seen, memory: Memory, random: Random): Decision;

  /**
   * Optional. Called instead of `decide` while the player is out or on standby. If you omit it, the built-in
   * Droppy bot plays.
   */
  playDroppy?(view: Seen, memory: Memory, random: Random): Decision;
}

export type BotClass = new () => Bot<object>;
