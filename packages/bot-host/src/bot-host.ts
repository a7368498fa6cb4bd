// Runs in the same process or worker as the user's code.
import {
  BotInstances,
  type BoundedLog,
  type DecisionValidation,
  LogLimitError,
  type UserBot,
  type ViewData,
} from "@peaches/bots/user-bot";
import type { Random, SeatView } from "@peaches/rules";

/** The RPC methods of a worker that hosts one bot. `Code` is the form in which the platform sends a program. */
export interface BotApi<Code> {
  /** Returns once the worker is ready, so that its start-up does not count towards the timeout of `load`. */
  start(): void | Promise<void>;
  /** Throws unless `code` evaluates and exports a valid bot. `seed` seeds the bot's generator. */
  load(code: Code, seed: string): void | Promise<void>;
  decide(view: ViewData, isNewTurn: boolean, gameId: number): DecisionValidation;
}

/** Runs a user's bot class. Each seat of each game gets a new instance and an empty memory. */
export class BotHost {
  private currentGame: { readonly id: number; readonly instances: BotInstances } | undefined;

  /** `firstBot` is an instance that loading has already constructed, for the first seat to use. */
  constructor(
    private readonly exported: unknown,
    private readonly log: BoundedLog,
    private readonly firstBot?: UserBot,
  ) {}

  /** Throws what the bot throws, or a LogLimitError if it logged too much, even if it caught that error. */
  decide(view: SeatView, random: Random, isNewTurn: boolean, gameId: number): DecisionValidation {
    if (this.currentGame?.id !== gameId) {
      const firstBot = this.currentGame ? undefined : this.firstBot;
      this.currentGame = { id: gameId, instances: new BotInstances("", this.exported, firstBot) };
    }
    if (isNewTurn) this.log.beginTurn();
    const result = this.currentGame.instances.decide(view, random);
    if (this.log.isOverLimit) throw new LogLimitError();
    return result;
  }
}
