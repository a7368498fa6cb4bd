import {
  formatDistance,
  formatPlayerName,
  type Intent,
  isolateBidi,
  type PlayerView,
  type Position,
} from "@peaches/rules";
import type { Decision } from "../bot";
import { findRoute } from "../navigation/find-route";
import type { CodedReason, ReasonCode } from "../reasons";
import type { Hint, HintBeacon } from "./hint";
import { getFallRisk, isAtHome, type SeatedView } from "./view-queries";

export type Renderers = {
  readonly [Code in ReasonCode]: (builder: HintBuilder, reason: CodedReason<Code>) => Hint;
};

export const GROVE_BEACON = { label: "Grove", tone: "grove" } as const;

/** Builds the hint for one decision, whose action plays the decision's intent or walks to its destination. */
export class HintBuilder {
  readonly intent: Intent;
  /** The end of the walk, or the player's own cell if the decision is not a step. */
  readonly destination: Position;
  /** The cells of the walk, as the button takes it. */
  readonly route: readonly Position[];
  /** Probability of at least one fall along `route`. */
  readonly risk: number;

  constructor(
    readonly view: SeatedView,
    { intent, path }: Decision,
  ) {
    this.intent = intent;
    this.destination = (intent.type === "move" ? path?.at(-1) : undefined) ?? view.you.at;
    // Among routes of equal cost, `findRoute` may choose another than the tactic's.
    this.route = findRoute(view, this.destination) ?? [];
    this.risk = 1 - this.route.reduce((probability, at) => probability * (1 - getFallRisk(view, at)), 1);
  }

  createIntentHint(text: string, label: string): Hint {
    return { text, action: { label, intent: this.intent } };
  }

  /** Appends the distance to `clause`, or else the risk. A step that may enter a pit needs a confirmation. */
  createWalkHint(clause: string, label: string, beacon?: Omit<HintBeacon, "at">): Hint {
    const { view, destination, route, risk } = this;
    const isGamble = route[0] !== undefined && getFallRisk(view, route[0]) > 0;
    return {
      text:
        risk > 0
          ? `${clause}. ${formatRisk(risk)}`
          : `${clause}: ${formatDistance(view.you.at, destination)}.`,
      action: { label: isGamble ? "Risk it" : label, walkTo: destination, isGamble },
      beacon: beacon && { ...beacon, at: destination },
    };
  }

  /** Omits the distance, for a destination that is arbitrary and changes along the way. */
  createSearchHint(clause: string, label = "Explore"): Hint {
    const hint = this.createWalkHint(clause, label);
    return this.risk > 0 ? hint : { ...hint, text: `${clause}.` };
  }

  /** For a player who is at Home, the walk is the step out before entering again. */
  createHomeHint(clause: string, label = "Go Home"): Hint {
    return isAtHome(this.view)
      ? this.createSearchHint(`${clause}: step out, and back in`, "Step out")
      : this.createWalkHint(clause, label);
  }

  /** For a walk that is not worth any risk. If it has some, or there is no walk, the hint is to wait. */
  createSafeWalkHint(text: string, label: string): Hint {
    if (this.route.length === 0 || this.risk > 0) return { text };
    return { text, action: { label, walkTo: this.destination, isGamble: false } };
  }
}

/** Entering the cell of `player` meets them. In the same cell, the meeting needs an `interact` intent. */
export function renderMeeting(builder: HintBuilder, player: PlayerView, clause: string, verb: string): Hint {
  const label = `${verb} ${getName(player)}`;
  if (builder.intent.type === "interact") return builder.createIntentHint(`${clause}.`, label);
  if (builder.risk === 1) return { text: `A pit is in the way. Let ${getName(player)} come to you.` };
  return builder.createWalkHint(clause, label, { label: player.name, tone: "grove" });
}

export function getName(player: PlayerView): string {
  return isolateBidi(formatPlayerName(player));
}

export function createBeacon(player: PlayerView): HintBeacon {
  return { at: player.at, label: formatPlayerName(player), tone: "help" };
}

export function markUrgent(hint: Hint): Hint {
  return { ...hint, isUrgent: true };
}

function formatRisk(risk: number): string {
  if (risk === 1) return "The only way is through a pit.";
  const tenths = Math.min(9, Math.max(1, Math.round(risk * 10)));
  return `No safe way is known: ${tenths} in 10 that you fall.`;
}
