import type { BotApi } from "@peaches/bot-host";
import type { Check, Replaceable, Verdict } from "@peaches/checker";
import type { BotFailure } from "@peaches/client";
import type { PresetName, SeatId } from "@peaches/rules";
import type { Program } from "../../user-files/program";
import type { Inspection, RuleFailure } from "../inspector/inspection";

export interface CodeError extends BotFailure {
  readonly file?: string;
}

export type RuleToCheck = Pick<Check, "replaces" | "rule" | "says">;

export interface RuleResult {
  readonly verdict: Verdict;
  readonly failure?: RuleFailure;
}

export interface GameRecording {
  readonly replay: Uint8Array<ArrayBuffer>;
  /** A seat of the entry file's role, if it exports one. */
  readonly seat: SeatId | undefined;
  readonly inspection: Inspection;
}

/** The RPC methods for a user's classes. */
export interface ClassApi {
  /** Returns whether the file exports a location, a role or a Droppy. */
  loadClasses(program: Program): boolean;
  startGame(seed: string, preset: PresetName, entry: string): void;
  /**
   * As in a check, only the built-in `replaces` is replaced. A Droppy scenario has no replay, so it is played at
   * once and returned as lines of text.
   */
  startScenario(scenario: string, replaces: Replaceable): readonly string[] | undefined;
  /** Plays for one time slice. */
  playTimeSlice(): { readonly round: number; readonly isOver: boolean };
  finishGame(): Promise<GameRecording>;
  listRules(): RuleToCheck[];
  checkRule(index: number): RuleResult | undefined;
}

/** A worker hosts one bot, or one set of classes. */
export type WorkerApi = BotApi<Program> & ClassApi;

/** The user's method that was entered last, for the message if it never returns. */
export interface CallSite {
  readonly file: string;
  /** Such as `MyHome.enter`. */
  readonly member?: string;
}

/** `error` reports an error that does not fail a call. */
export type WorkerNotification =
  | { readonly type: "error"; readonly error: CodeError }
  | { readonly type: "log"; readonly text: string }
  | { readonly type: "round"; readonly round: number }
  | { readonly type: "callSite"; readonly callSite: CallSite };
