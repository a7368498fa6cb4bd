import {
  DIRECTIONS,
  type Intent,
  isFreeIntent,
  type SeatId,
  type SeatView,
  type Seed,
  type View,
} from "@peaches/rules";
import { type Bot, BotDrivers, type Decision } from "@peaches/bots";
import type { Memory } from "@peaches/bots/toolkit";

/** Bots that replace the built-in ones, keyed by seat id. */
export type BotOverrides = Readonly<Record<string, Bot<Memory>>>;

/** Duration of a round at the default pace. */
export const HUMAN_ROUND_MS = 250;

/** Parameters of the human model, which delays and disturbs a driver's decisions. */
const HUMAN_MODEL = {
  reactionMs: 400,
  answerDelayMs: 1500,
  missedTurnRate: 0.1,
  wrongStepRate: 0.04,
} as const;

interface ReactionState {
  /** Key of the activity that the human last reacted to. */
  readonly activity: string;
  /** The first round in which the human can act on it. */
  readonly readyRound: number;
}

/** Drives `seats` with the human model, and all other seats with bots. */
export class HumanDrivers extends BotDrivers {
  private readonly reactions = new Map<SeatId | undefined, ReactionState>();

  constructor(
    seed: Seed,
    private readonly seats: readonly SeatId[],
    private readonly overrides: BotOverrides = {},
  ) {
    super(seed);
  }

  protected override getBot(view: View): Bot<Memory> | undefined {
    return this.overrides[view.seat ?? ""] ?? super.getBot(view);
  }

  protected override decide(view: SeatView, memory: Memory): Decision {
    const decision = super.decide(view, memory);
    const isImmediate = isFreeIntent(decision.intent) && decision.intent.type !== "answer";
    if (!this.seats.includes(view.seat ?? "") || isImmediate) return decision;
    return { intent: this.addHumanError(view, decision), goal: decision.goal, path: decision.path };
  }

  protected override applyPause(view: SeatView, decision: Decision): Decision {
    return this.seats.includes(view.seat ?? "") ? decision : super.applyPause(view, decision);
  }

  private addHumanError(view: SeatView, decision: Decision): Intent {
    if (this.isReacting(view, decision) || this.random.chance(HUMAN_MODEL.missedTurnRate))
      return { type: "wait" };
    const isWrongStep = decision.intent.type === "move" && this.random.chance(HUMAN_MODEL.wrongStepRate);
    return isWrongStep ? { type: "move", direction: this.random.pick(DIRECTIONS) } : decision.intent;
  }

  /**
   * Each new goal, destination or intent type costs a reaction time. In Droppy only a new goal does, since
   * items are visible in advance.
   */
  private isReacting({ seat, round, droppy }: SeatView, { goal, intent, path }: Decision): boolean {
    const activity = droppy ? `${goal}` : `${goal} ${intent.type} ${String(path?.at(-1))}`;
    const last = this.reactions.get(seat);
    // After a reaction delay, the human plays at least one turn before the next delay starts.
    if (last && (last.activity === activity || round <= last.readyRound)) return round < last.readyRound;
    const rounds = Math.floor(
      (intent.type === "answer" ? HUMAN_MODEL.answerDelayMs : HUMAN_MODEL.reactionMs) / HUMAN_ROUND_MS +
        this.random.fraction(),
    );
    this.reactions.set(seat, { activity, readyRound: round + rounds });
    return true;
  }
}
