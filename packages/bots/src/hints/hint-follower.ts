import { directionTo, type Intent, type Random, type View } from "@peaches/rules";
import { Bot, type Decision } from "../bot";
import { findRoute } from "../navigation/find-route";
import { DroppyBot } from "../roles/droppy-bot";
import { getHint } from "./get-hint";
import type { HintAction } from "./hint";
import { isSeated } from "./view-queries";

const WAIT: Intent = { type: "wait" };

/** Models a new player who always does what the hint says, in any role. */
export class HintFollower extends Bot<object> {
  private readonly catcher = new DroppyBot();

  override decide(view: View): Decision {
    if (!isSeated(view)) return { intent: WAIT };
    const { text, action } = getHint(view);
    return { ...toDecision(view, action), goal: action?.label ?? "Staying put", reason: text };
  }

  override playDroppy(view: View, memory: object, random: Random): Decision {
    const decision = this.decide(view);
    return decision.intent.type === "wait" ? this.catcher.decide(view, memory, random) : decision;
  }
}

function toDecision(view: View, action: HintAction | undefined): Decision {
  if (!action?.walkTo) return { intent: action?.intent ?? WAIT };
  const path = findRoute(view, action.walkTo) ?? [];
  const direction = view.you && path[0] && directionTo(view.you.at, path[0]);
  return { intent: direction ? { type: "move", direction } : WAIT, path };
}
