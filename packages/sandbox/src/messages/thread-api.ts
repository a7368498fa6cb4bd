import type { VerdictStatus } from "@peaches/checker";
import type { CompiledModule } from "@peaches/compiler/runtime";
import type { Catalogue } from "@peaches/rules";
import type { SandboxFailure } from "../runner/match-runner";
import type { ClassCheckRequest } from "./checks";
import type { ModSource, SandboxRequest } from "./requests";

export type SandboxResult<Value> =
  | { readonly reply: Value; readonly error?: never }
  | { readonly reply?: never; readonly error: SandboxFailure };

/** A line that a mod has logged. */
export interface SandboxLogLine {
  readonly mod: number;
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

/** The modules of each mod, by the id of its entry file. */
export type CompiledMods = ReadonlyMap<string, readonly CompiledModule[]>;

/** The reply to a `GameRequest` is sanitized JSON, which the host has yet to validate. */
export type ThreadReply = Catalogue | CompiledMods | string;

export type ThreadResponse<Reply = ThreadReply> = SandboxResult<Reply> & {
  readonly logs?: readonly SandboxLogLine[];
};

/** The RPC methods of a thread that serves a room. */
export interface RoomThreadApi {
  /** Creates a new engine for `mods`. A game's thread has no compiler, so it needs `compiledMods`. */
  openRoom(mods: readonly ModSource[], compiledMods?: CompiledMods): Promise<void>;
  /** Discards that engine. */
  closeRoom(): void;
  /**
   * `traceTimeoutMs` is for a repeat of a request that the watchdog stopped: the wall time after which a job's stack
   * is read. `memoryBytes` is the size of the engine's memory afterwards.
   */
  handleRequest(
    request: SandboxRequest,
    traceTimeoutMs?: number,
  ): { readonly response: ThreadResponse; readonly memoryBytes: number };
}

/** A thread with the compiler can also check classes. */
export interface ThreadApi extends RoomThreadApi {
  /** Loads a class in a new engine, which replaces that of the previous call. The reply is the hash of its program. */
  loadClass(request: ClassCheckRequest): Promise<SandboxResult<string>>;
  /** Checks the loaded class against one of its rules. */
  checkRule(ruleId: string): SandboxResult<VerdictStatus>;
}
