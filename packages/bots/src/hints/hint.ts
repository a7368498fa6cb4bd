import type { Intent, Position } from "@peaches/rules";
import type { ReasonCode } from "../reasons";
import type { AdviceOption } from "./options/option";

/** A position that the interface points at, even when it is off screen. */
export interface HintBeacon {
  readonly at: Position;
  readonly label: string;
  readonly tone: "home" | "help" | "grove";
}

interface IntentAction {
  readonly label: string;
  readonly intent: Intent;
  readonly walkTo?: never;
}

/** A walk along `findRoute` to `walkTo`, which is never the player's own cell. */
export interface WalkAction {
  readonly label: string;
  readonly intent?: never;
  readonly walkTo: Position;
  /** Whether the next step may enter a pit. */
  readonly isGamble: boolean;
}

export type HintAction = IntentAction | WalkAction;

/** The suggested next action, with its explanation. */
export interface Hint {
  readonly text: string;
  /** Undefined when the hint is to wait. */
  readonly action?: HintAction;
  /** The reason code that the hint was rendered from. */
  readonly code?: ReasonCode;
  /** The destinations to choose from. Only `getAdvice` sets them. */
  readonly options?: readonly AdviceOption[];
  readonly beacon?: HintBeacon;
  readonly isUrgent?: boolean;
  /**
   * Whether the hint follows a rival's bearing. The compass is shown only then, since it would contradict any
   * other hint.
   */
  readonly isByBearing?: boolean;
}
