import type { Decision, GameOptions, Intent, PingPhrase, Position, SeatId, Stance } from "@peaches/rules";
import type { RunnerDrivers, SavedRunner } from "../runner/match-runner";
import type { WasmModule } from "./web-assembly";

export interface ModFile {
  readonly name: string;
  readonly text: string;
}

/** `name` is unique for each owner in a sandbox. */
export interface ModSource extends ModFile {
  readonly owner?: { readonly id: string; readonly name: string };
  /** The files that it imports, as they were offered with it. */
  readonly imports?: readonly ModFile[];
  /** Greater for a later offer. */
  readonly revision?: number;
}

/** For messages: "Ann's home.ts". */
export function formatModFileName({ owner }: ModSource, fileName: string): string {
  return owner ? `${owner.name}'s ${fileName}` : fileName;
}

/** A call of one of a runner's methods. */
export type RunnerCall =
  | { readonly type: "act"; readonly seat: SeatId; readonly intent: Intent; readonly decision?: Decision }
  | { readonly type: "advance" | "playRound" }
  | { readonly type: "handOver"; readonly seat: SeatId; readonly stance: Stance | undefined }
  | { readonly type: "ping"; readonly at: Position; readonly phrase?: PingPhrase }
  | { readonly type: "setPeople"; readonly people: readonly SeatId[] };

/** `luck`, a stored key, seeds `Math.random`, so that a replayed call has the same result. */
export type SeededCall = RunnerCall & { readonly luck: number };

/** A game's usage of its quotas. It is counted outside QuickJS, where mods cannot change it. */
export interface QuotaUsage {
  readonly bytes: number;
  readonly events: number;
}

/**
 * A save costs as much as several rounds, so it is made periodically, and the later calls are stored with it.
 */
export interface SavedSandbox extends SavedRunner {
  readonly playedSince?: readonly SeededCall[];
  readonly spent?: QuotaUsage;
}

export type NewGameOptions = Omit<GameOptions, "registry">;

export type OpenRequest =
  | {
      readonly type: "start";
      readonly options: NewGameOptions;
      readonly drivers: RunnerDrivers;
      readonly luck: number;
    }
  | { readonly type: "restore"; readonly saved: SavedSandbox; readonly people?: readonly SeatId[] };

export type PlayRequest = SeededCall & { readonly shouldSave: boolean };

/** For a game's thread. */
export type GameRequest = OpenRequest | PlayRequest;

export type ReplyKind = "open" | "play";

/** For a thread with the compiler and the schemas. */
export type ToolRequest =
  /** Loads the mods, and returns their catalogue. */
  | { readonly type: "describe" }
  | { readonly type: "compile" }
  /** Fails with the first issue of `json`, a reply that does not match its schema. */
  | { readonly type: "explain"; readonly kind: ReplyKind; readonly json: string };

export type SandboxRequest = GameRequest | ToolRequest;

/** `entries` are the ids of the mods' own files. */
export type GuestRequest = GameRequest | { readonly type: "load"; readonly entries: readonly string[] };

/** QuickJS's memory after it has evaluated a guest program, and before it has run any user's code. */
export interface EngineSnapshot {
  readonly pageCount: number;
  /** The WebAssembly pages that are not blank. */
  readonly pageIndexes: readonly number[];
  /** Their contents, in that order. */
  readonly pages: SharedArrayBuffer;
}

/** A program for QuickJS. Restoring its `snapshot` is much faster than evaluating its `code`. */
export interface GuestProgram {
  /** Empty once there is a `snapshot`. */
  code: string;
  /** Set once a thread has evaluated `code`. */
  snapshot?: EngineSnapshot;
}

/** The `workerData` of the worker thread. */
export interface WorkerData {
  readonly quickJs: WasmModule;
  readonly guest: GuestProgram;
  /** The memory of a `CpuExpiry`. */
  readonly expiryBuffer: SharedArrayBuffer;
}
