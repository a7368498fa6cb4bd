import type { Intent, Position } from "@peaches/rules";
import type { Decision } from "./bot";
import type { CodedReason, Reason } from "./reasons";
import { formatThought } from "./thoughts";

/** Creates a decision, and determines when its `reason` is rendered as text. */
export type DecisionFactory = (
  intent: Intent,
  goal: string,
  reason: Reason,
  path: readonly Position[],
) => Decision;

/** Renders `reason` immediately. The result is plain data, which a user's code may spread or clone. */
export const createEagerDecision: DecisionFactory = (intent, goal, reason, path) => ({
  intent,
  goal,
  reason: formatThought(reason),
  path,
});

/** Renders `reason` when it is read, since the built-in drivers' reasons are rarely read. */
export const createLazyDecision: DecisionFactory = (intent, goal, reason, path) =>
  new LazyDecision(intent, goal, reason, path);

class LazyDecision implements Decision {
  constructor(
    readonly intent: Intent,
    readonly goal: string,
    readonly cause: Reason,
    readonly path: readonly Position[],
  ) {}

  get reason(): string {
    return formatThought(this.cause);
  }
}

/** Returns the coded reason of a decision from `createLazyDecision`. For a step, that is the walk's purpose. */
export function getCodedReason(decision: Decision): CodedReason | undefined {
  let reason = decision instanceof LazyDecision ? decision.cause : undefined;
  while (typeof reason === "object" && reason.code === "step") reason = reason.purpose;
  return typeof reason === "object" ? reason : undefined;
}
