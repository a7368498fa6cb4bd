import { CompileError } from "@peaches/compiler";
import type { CompiledModule } from "@peaches/compiler/runtime";
import { ModError } from "@peaches/library/mods";
import { SANDBOX_LIMITS } from "../limits";
import type { CheckGuestRequest } from "../messages/checks";
import { type CaughtError, headerSchema, type RawLog } from "../messages/envelope";
import { InvalidReplyError, parseReply, parseReplyJson } from "../messages/invalid-reply";
import type { GuestRequest, ModSource } from "../messages/requests";
import type { CompiledMods, SandboxLogLine, SandboxResult } from "../messages/thread-api";
import { attributeLogs, createFailure, locateError } from "./error-location";
import { GuestError, type QuickJsEngine } from "./quickjs-engine";
import { assertReplySize, sanitizeReplyJson } from "./reply-json";
import { getEntryId, type RoomFile, RoomFiles } from "./room-files";

/** Returns the modules of the file `entry` and of those that it imports. */
export type ModCompiler = (
  entry: string,
  files: RoomFiles,
) => { readonly modules: readonly CompiledModule[] };

/** Loads `mods` into an engine, calls its guest program, and attributes errors and logs to their files. */
export class GuestClient {
  /** The ids of the mods' own files. */
  readonly entries: readonly string[];
  private readonly files: RoomFiles;
  private readonly scripts = new Map<string, RoomFile>();
  /** The entry file that is being compiled, to which a failure is attributed. */
  private compilingId: string | undefined;
  /** From the latest request to the engine. */
  private logs: readonly RawLog[] = [];

  constructor(
    private readonly engine: QuickJsEngine,
    private readonly mods: readonly ModSource[],
    private readonly compileMod: ModCompiler,
  ) {
    this.entries = mods.map(getEntryId);
    this.files = new RoomFiles(mods);
  }

  getLogs(): SandboxLogLine[] {
    return attributeLogs(this.logs, this.scripts);
  }

  /** Returns what `action` returns, or its error with the mod, the file and the line. */
  catchFailure<Value>(action: () => Value): SandboxResult<Value> {
    const { files, mods, entries } = this;
    try {
      return { reply: action() };
    } catch (error) {
      if (error instanceof CompileError)
        return { error: createFailure(files.getFile(error.file.id), error.line, error.message, mods) };
      const caught = toCaughtError(error);
      const onlyId = entries.length === 1 ? entries[0] : undefined;
      const namedFile = files.getFile(caught.fileId ?? this.compilingId ?? onlyId ?? "");
      const cause = this.engine.translateError(caught.cause);
      return { error: locateError({ ...caught, cause }, namedFile, this.scripts, mods) };
    }
  }

  /** Adds the mods and the files that they import to the engine, and evaluates none. `timeoutMs` is for each mod. */
  addModules(timeoutMs: number): CompiledMods {
    const { engine, files, scripts } = this;
    const compiledMods = new Map<string, readonly CompiledModule[]>();
    const addedIds = new Set<string>();
    for (const entry of this.entries) {
      this.compilingId = entry;
      engine.runWithLimits(timeoutMs, () => {
        const { modules } = this.compileMod(entry, files);
        compiledMods.set(entry, modules);
        for (const module of modules) {
          if (addedIds.has(module.id)) continue;
          addedIds.add(module.id);
          const scriptName = `room-mod-${scripts.size}`;
          scripts.set(scriptName, files.getFile(module.id));
          engine.addModule(module, scriptName);
        }
      });
    }
    this.compilingId = undefined;
    return compiledMods;
  }

  /** Evaluates a room's mods, and returns the JSON of the descriptions of all its classes. */
  loadMods(): string {
    this.addModules(SANDBOX_LIMITS.ms.load);
    return this.call({ type: "load", entries: this.entries }, SANDBOX_LIMITS.ms.load);
  }

  /** Returns the JSON of the reply, which is sanitized but may be malformed. */
  call(request: GuestRequest | CheckGuestRequest, timeoutMs: number): string {
    const { engine } = this;
    this.logs = [];
    const json = JSON.stringify(request);
    const text = engine.runWithLimits(timeoutMs, () => engine.answer(json));
    assertReplySize(text);
    const headerLength = text.indexOf("\n");
    if (headerLength > 0) {
      const { caught, logs } = parseReply(headerSchema, parseReplyJson(text.slice(0, headerLength)));
      this.logs = logs;
      if (caught) throw new GuestError(caught);
    }
    return sanitizeReplyJson(text.slice(headerLength + 1));
  }
}

function toCaughtError(error: unknown): CaughtError {
  if (error instanceof GuestError) return error.caught;
  const isModsFault = error instanceof InvalidReplyError || error instanceof ModError;
  return { cause: isModsFault ? error.message : `The sandbox failed: ${String(error)}`, stack: "" };
}
