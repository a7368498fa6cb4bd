import {
  type GameRunner,
  type Intent,
  isFreeIntent,
  Random,
  type RandomState,
  type Refusal,
  type SeatId,
  type SeatView,
} from "@peaches/rules";
import type { Decision } from "../bot";
import { BotDrivers, MAX_FREE_INTENTS } from "../bot-drivers";
import { type DecisionValidation, validateDecision } from "./validate-decision";
import { copyView } from "./view-copy";
import { createBot, type UserBot } from "./create-bot";

const STALE_REFUSAL_CODES: ReadonlySet<string> = new Set([
  "paused",
  "tooLate",
  "notPlaying",
  "notSeated",
  "gameOver",
]);

/** Played for a bot that failed. It omits the cause, which only the author sees. */
export const LOST_TURN: Required<Decision> = {
  intent: { type: "wait" },
  goal: "Lost its turn",
  reason: "Lost its turn",
  path: [],
};

/**
 * Whether the intent was refused only because the room's state changed before it arrived, which is not the
 * bot's error.
 */
export function isStaleRefusal({ code }: Refusal): boolean {
  return STALE_REFUSAL_CODES.has(code);
}

export function formatRefusedIntent(intent: Intent, { message }: Refusal): string {
  return `${JSON.stringify(intent)} was refused: ${message}`;
}

/** Returns an error message if `intent` is free and `freeIntentCount` has reached `MAX_FREE_INTENTS`. */
export function checkFreeIntents(intent: Intent, freeIntentCount: number): string | undefined {
  if (!isFreeIntent(intent) || freeIntentCount < MAX_FREE_INTENTS) return undefined;
  return `It answered with more than ${MAX_FREE_INTENTS} free intents in one turn.`;
}

/** `problem` is an error message that starts with the bot's name and, if known, the line number. */
export interface BotProblem {
  readonly problem: string;
}

/** `random` is the generator's state after the decision. */
export type BotResponse =
  | { readonly decision: Required<Decision>; readonly random: RandomState }
  | BotProblem;

/** Obtains decisions from a user's bot. */
export interface BotResponder {
  /** The file or class name, for error messages. */
  readonly name: string;
  answer(view: SeatView, random: RandomState): BotResponse;
}

/**
 * A user's bot class in one game. Each seat has its own instance and memory, and receives only copies of
 * views.
 */
export class BotInstances implements BotResponder {
  private readonly seats = new Map<SeatId | undefined, { readonly bot: UserBot; readonly memory: object }>();

  /** The first seat uses `firstBot`, if given, instead of a new instance. */
  constructor(
    readonly name: string,
    private readonly exported: unknown,
    private readonly firstBot?: UserBot,
  ) {}

  /** Errors thrown by the bot propagate. */
  answer(view: SeatView, state: RandomState): BotResponse {
    const random = new Random(state);
    const { decision, problem } = this.decide(view, random);
    return decision ? { decision, random: random.save() } : { problem: `${this.name}: ${problem}` };
  }

  /** Like `answer`, but it advances `random` in place, and a `problem` does not start with the name. */
  decide(view: SeatView, random: Random): DecisionValidation {
    let instance = this.seats.get(view.seat);
    if (!instance) {
      const bot = (this.seats.size === 0 && this.firstBot) || createBot(this.exported);
      this.seats.set(view.seat, (instance = { bot, memory: {} }));
    }
    return validateDecision(instance.bot.decide(copyView(view), instance.memory, random));
  }
}

export interface TurnFailure extends BotProblem {
  /** Present if the decision was valid, but the rules refused its intent. */
  readonly refusal?: Refusal;
}

/** Drives one game, with users' bots in some seats and built-in bots in the rest. */
export abstract class UserDrivers extends BotDrivers {
  override takeTurn(runner: GameRunner, seat: SeatId): Promise<void> | undefined {
    const view = runner.game.getView(seat);
    const bot = this.findUserBot(view);
    if (!bot) return super.takeTurn(runner, seat);
    const failure = this.playUserTurn(bot, runner, seat);
    if (!failure) return undefined;
    this.onLostTurn(failure, seat, view.round);
    runner.act(seat, LOST_TURN.intent, LOST_TURN);
    return undefined;
  }

  /** Undefined for a seat that a built-in bot drives. */
  protected abstract findUserBot(view: SeatView): BotResponder | undefined;

  /** Unless it throws, the seat waits and the game continues. */
  protected abstract onLostTurn(failure: TurnFailure, seat: SeatId, round: number): void;

  /** Requests decisions until the turn is used or lost. */
  private playUserTurn(bot: BotResponder, runner: GameRunner, seat: SeatId): TurnFailure | undefined {
    const { game } = runner;
    for (let requestCount = 0; game.hasTurn(seat); requestCount++) {
      // It shares the built-in bots' generator, so that a copy of a built-in bot plays an identical game.
      const response = bot.answer(game.getView(seat), this.random.save());
      if ("problem" in response) return response;
      this.random = new Random(response.random);
      const { intent } = response.decision;
      const limitError = checkFreeIntents(intent, requestCount);
      if (limitError) return { problem: `${bot.name}: ${limitError}` };
      const refusal = runner.act(seat, intent, response.decision);
      if (refusal) return { problem: `${bot.name}: ${formatRefusedIntent(intent, refusal)}`, refusal };
    }
    return undefined;
  }
}
