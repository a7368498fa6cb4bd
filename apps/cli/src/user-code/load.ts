import { createRequire } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";
import {
  addJavaHint,
  type CompiledModule,
  describeCause,
  findFrame,
  formatLocation,
  getStack,
  LIBRARY,
  Linker,
  type ModuleFactory,
  STACK_TRACE_LIMIT,
} from "@peaches/compiler/runtime";
import * as library from "@peaches/library";
import type { Mod } from "@peaches/library/mods";
import { escapeControls } from "@peaches/rules";
import { UserError } from "../user-error";
import type { CompiledCode } from "./compile";

export interface UserCode {
  readonly exports: Readonly<Record<string, unknown>>;
  /** The user's other files that it imports, directly or not. */
  readonly importedFiles: readonly Mod[];
  /** Formats the location and cause: "bot.ts, line 7: TypeError: x is not a function". */
  describeThrow(thrown: unknown): string;
  /** Whether the stack of `thrown` includes this code. */
  isSourceOf(thrown: unknown): boolean;
}

/** A stack frame in a user's file. `location` is like "bot.ts, line 7". */
interface UserCodeFrame {
  readonly file: string;
  readonly location: string;
  readonly linker: Linker;
}

/** The users' files that this process has loaded, by the name that stack traces show. */
const scripts = new Map<string, { readonly module: CompiledModule; readonly linker: Linker }>();

/** The innermost frame of users' code on the current stack, if any. */
export function findUserCodeFrame(): UserCodeFrame | undefined {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = Infinity;
  const here = new Error();
  Error.stackTraceLimit = stackTraceLimit;
  const frame = findFrame(getStack(here), scripts);
  if (!frame) return undefined;
  const { module, linker } = frame.script;
  return { file: module.name, location: formatLocation(module.name, frame.line), linker };
}

/** Files that are loaded with one linker share the modules that they import. */
export function createLinker(libraryExports: object = library): Linker {
  Error.stackTraceLimit = Math.max(Error.stackTraceLimit, STACK_TRACE_LIMIT);
  const linker: Linker = new Linker({
    loadScript(module) {
      const filename = module.source ? `user-code-${scripts.size}` : module.name;
      if (module.source) scripts.set(filename, { module, linker });
      return runInThisContext(module.code, { filename, displayErrors: false }) as ModuleFactory;
    },
    requireExternal: (specifier, { id }) =>
      specifier === LIBRARY ? libraryExports : createRequire(id.replace("\0", "/"))(specifier),
    getMeta: ({ id, source }) =>
      source ? { url: pathToFileURL(id).href, filename: id, dirname: dirname(id) } : {},
  });
  return linker;
}

/** Evaluates `compiled` in this thread, with its permissions. Throws a UserError if the code throws. */
export async function loadUserCode(compiled: CompiledCode, linker = createLinker()): Promise<UserCode> {
  const describeThrow = (thrown: unknown): string => describeThrowInFile(compiled.file, thrown);
  try {
    const exports = await linker.loadAsync(compiled);
    const importedFiles = compiled.modules
      .filter(({ id, source }) => source && id !== compiled.entry)
      .map(({ id, name }) => ({
        name,
        exports: Object.values(linker.getNamespace(id)),
        describeThrow: (thrown: unknown) => describeThrowInFile(name, thrown),
      }));
    const isSourceOf = (thrown: unknown): boolean =>
      findFrame(getStack(thrown), scripts)?.script.linker === linker;
    return { exports, importedFiles, describeThrow, isSourceOf };
  } catch (thrown) {
    throw new UserError(describeThrow(thrown));
  }
}

/** Names the innermost user line in the stack or, if there is none, only `file`. */
function describeThrowInFile(file: string, thrown: unknown): string {
  const frame = findFrame(getStack(thrown), scripts);
  const { name = file, source = "" } = frame?.script.module ?? {};
  return escapeControls(
    `${formatLocation(name, frame?.line)}: ${addJavaHint(describeCause(thrown), source, frame?.line, frame?.isInLibraryCall)}`,
  );
}
