import type { Position } from "@peaches/rules";

/** A place or a player that a role could usefully walk to. */
export interface Destination {
  /** Stable between views, also while `at` changes. */
  readonly id: string;
  /** `return` is Home or the stash. A `player` moves, so a walk to one is updated at each step. */
  readonly kind: "crop" | "clearing" | "trail" | "lookout" | "player" | "return" | "suggestion";
  readonly label: string;
  /** The position of the marker. */
  readonly at: Position;
  /** The end of the next walk, if that is short of `at`. */
  readonly waypoint?: Position;
  /** The reward in peaches or their equivalent, and its display text. */
  readonly value: number;
  readonly reward: string;
  /** A drawback that is not a hazard of the route, such as a team-mate who is nearer. */
  readonly caveat?: string;
  /** Estimated rounds of waiting after arrival. */
  readonly waitRounds?: number;
  /** Set for a Helper's own caller, who is always the first option. */
  readonly isDuty?: boolean;
  /** Whether a team-mate is likely to take the reward first. */
  readonly isContested?: boolean;
}

/** A destination with the length and the hazards of the route to it. */
export interface AdviceOption extends Destination {
  readonly steps: number;
  /** Probability of at least one fall on the route. */
  readonly fallRisk: number;
  /** Expected health lost to bees, bears and the dark. */
  readonly damage: number;
  /** Display text of the largest hazard or the caveat. Undefined if none is known. A phone has space for 12 characters. */
  readonly risk: string | undefined;
}

/** The option that the player chose last, which keeps its index while it exists. */
export interface OptionSelection {
  readonly id: string;
  readonly index: number;
}
