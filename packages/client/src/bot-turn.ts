import type { Decision } from "@peaches/bots";
import { checkFreeIntents, formatRefusedIntent } from "@peaches/bots/user-bot";
import { type Attempt, isFreeIntent, type SeatView } from "@peaches/rules";

/** A bot's failure, with a `message` for its author. */
export interface BotFailure {
  readonly message: string;
  readonly line?: number;
  /** True if the code ran without error but returned an intent that the rules refuse. */
  readonly breaksRules?: boolean;
}

export type DecisionResult =
  | { readonly decision: Required<Decision>; readonly failure?: never }
  | { readonly decision?: never; readonly failure: BotFailure };

/** A seat in a local game or in a room. */
export interface SeatHandle {
  /** Undefined when the seat has no pending turn. */
  getView(): SeatView | undefined;
  act(decision: Required<Decision>): Attempt | Promise<Attempt>;
}

/** Applies the bot's free intents and then its turn. Returns the failure if it does not complete the turn. */
export async function playBotTurn(
  bot: { decide(view: SeatView, isNewTurn: boolean): Promise<DecisionResult> },
  seat: SeatHandle,
): Promise<BotFailure | undefined> {
  for (let freeIntentCount = 0; ; freeIntentCount++) {
    const view = seat.getView();
    if (!view) return undefined;
    const { decision, failure } = await bot.decide(view, freeIntentCount === 0);
    if (failure) return failure;
    const limitMessage = checkFreeIntents(decision.intent, freeIntentCount);
    if (limitMessage) return { message: limitMessage, breaksRules: true };
    const refusal = await seat.act(decision);
    if (refusal) return { message: formatRefusedIntent(decision.intent, refusal), breaksRules: true };
    if (!isFreeIntent(decision.intent)) return undefined;
  }
}
