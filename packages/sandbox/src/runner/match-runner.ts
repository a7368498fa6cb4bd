import type { SavedBotDrivers } from "@peaches/bots";
import type {
  Attempt,
  BotPing,
  Decision,
  Intent,
  Patch,
  PingPhrase,
  Position,
  ReadonlyGame,
  SavedGame,
  SeatId,
  Stance,
  Step,
  TurnOrder,
} from "@peaches/rules";
import type { SavedScripts } from "@peaches/scenario";

/** A `LocalRunner` returns the value, and a `SandboxedRunner` a promise of it. Callers `await` either. */
export type MaybePromise<Value> = Value | Promise<Value>;

/** The drivers of a game's seats, at its start or on restore. The field names are stored keys. */
export interface RunnerDrivers {
  readonly seed: string;
  /** The seats that people drive. */
  readonly people?: readonly SeatId[];
  readonly bots?: SavedBotDrivers;
  readonly closingOrder?: TurnOrder;
  /** The remaining steps of a scenario's scripts. */
  readonly story?: SavedScripts;
}

export interface SavedRunner extends RunnerDrivers {
  readonly game: SavedGame;
}

/** The error that stopped a sandbox. */
export interface SandboxFailure {
  /** The index of the responsible mod, if known. */
  readonly mod?: number;
  /** The file that `line` refers to, if it is one that the mod imports. */
  readonly file?: string;
  readonly line?: number;
  readonly cause: string;
}

/** Runs a room's game and its bots, in this thread or in a sandbox. */
export interface MatchRunner {
  readonly game: ReadonlyGame;
  readonly turnOrder: TurnOrder;
  readonly closingOrder?: TurnOrder;
  /** True until a scenario's scripts are exhausted. Bots then take the scripted seats. */
  readonly isScripted: boolean;
  /** Once it is set, the game no longer changes. */
  readonly error?: SandboxFailure;
  /** Returns the patch from an empty state to the current one. Call it once, before any play. */
  onStep(listener: (step: Step) => void): Patch;
  act(seat: SeatId, intent: Intent, decision?: Decision): MaybePromise<Attempt>;
  advance(): MaybePromise<void>;
  playRound(): MaybePromise<void>;
  /** Assigns `seat` to a person with `stance` or, if that is undefined, back to its bot. */
  handOver(seat: SeatId, stance: Stance | undefined): MaybePromise<void>;
  ping(at: Position, phrase?: PingPhrase): MaybePromise<void>;
  /** Returns and clears the pings that bots have sent since the previous call. */
  takeBotPings(): BotPing[];
  save(): SavedRunner;
  /** Releases the resources that only play needs. */
  close?(): void;
}
