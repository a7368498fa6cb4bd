import type { Droppy, PlayerId, Position } from "@peaches/rules";
import type { Replaceable } from "./replaceable";

/**
 * `passed`: the author's own code satisfies the rule. Only this earns a mark.
 * `inherited`: it holds through a built-in's code. `failed`: it does not hold.
 * `blocked`: another failure prevents judging it.
 */
export type VerdictStatus = "passed" | "inherited" | "failed" | "blocked";

/** The result of checking one class against one rule. It is plain data. */
export interface Verdict {
  readonly replaces: Replaceable;
  /** Its id in docs/rules.md, such as "H3". A letter follows, as in "U2a", where a rule is marked in parts. */
  readonly rule: string;
  readonly status: VerdictStatus;
  /** True if `passed` or `inherited`, false if `failed`, and null if `blocked`. */
  readonly holds: boolean | null;
  /** If `failed`, what should have happened in the first failing case. Otherwise the rule itself. */
  readonly expected: string;
  /** What happened, or why the rule is `inherited` or `blocked`. */
  readonly got: string;
  /** If `failed`, the JSON text of a scenario that shows it, for `peaches run FILE --mod`. */
  readonly scenario?: string;
  /** If `blocked`, the failed rule that prevents judging this one. */
  readonly waitsFor?: string;
}

/** The moment at which a rule failed, in the scenario of its verdict. */
export type FailurePoint = GameFailurePoint | DroppyFailurePoint;

export interface GameFailurePoint {
  readonly game: "peaches";
  /** The situation, with which the verdict's `expected` begins. */
  readonly description: string;
  /** The number of turns and round closes played, which is a position in the scenario's replay. */
  readonly step: number;
  /** The instance of the checked class that the failure concerns: a player's id, or a location's position. */
  readonly subject: PlayerId | Position | undefined;
}

/** The numbers are omitted where the rule does not judge them. */
export interface DroppySnapshot {
  readonly board: readonly (readonly (string | null)[])[];
  readonly playerCol: number;
  readonly playerPoints?: number;
  readonly turnsLeft?: number;
}

export interface DroppyFailurePoint {
  readonly game: "droppy";
  /** The situation, with which the verdict's `expected` begins. */
  readonly description: string;
  /** The last method that was called, and its argument. */
  readonly method: "shiftAndCatch" | "handleCaughtItem";
  readonly item?: string;
  readonly before: DroppySnapshot;
  readonly expected: DroppySnapshot;
  readonly actual: DroppySnapshot;
  /** The checked instance, as the call left it. */
  readonly instance: Droppy;
}

/** One rule, not yet run. The caller can therefore say in which rule a class timed out. */
export interface Check {
  readonly replaces: Replaceable;
  readonly rule: string;
  /** The rule in one sentence. */
  readonly says: string;
  /** What the class throws becomes a verdict. If the class loops for ever, so does this. */
  run(): Verdict;
  /** After `run`: where the rule failed, if its verdict has a `scenario`. */
  getFailurePoint?(): FailurePoint | undefined;
}
