import { formatValue } from "./value-formatter";

/** V8 keeps 10 frames by default, which a throw deep inside the library could fill before it reaches the caller's. */
export const STACK_TRACE_LIMIT = 50;

/** A script's name and a line, as V8, SpiderMonkey, JavaScriptCore and QuickJS end a frame. */
const FRAME = /(?:^\s*at |@|\()(?:async )?([^\s(@]+?):(\d+)(?::\d+)?\)?$/gm;

let lastThrow: { readonly thrown: unknown; readonly stack: string } | undefined;

/** Keeps the stack of a thrown value that is no Error, and so has none of its own. */
export function recordThrow(thrown: unknown): unknown {
  if (!(thrown instanceof Error)) lastThrow = { thrown, stack: String(new Error().stack) };
  return thrown;
}

export function getStack(thrown: unknown): string {
  if (thrown instanceof Error) return String(thrown.stack);
  return lastThrow && Object.is(lastThrow.thrown, thrown) ? lastThrow.stack : "";
}

interface StackFrame<Script> {
  readonly script: Script;
  readonly line: number;
  /** Whether the stack goes deeper, into code that is not the user's. */
  readonly isInLibraryCall: boolean;
}

/** The innermost frame of `stack` whose script is a key of `scripts`. */
export function findFrame<Script>(
  stack: string,
  scripts: ReadonlyMap<string, Script>,
): StackFrame<Script> | undefined {
  for (const [depth, [, scriptName = "", line]] of [...stack.matchAll(FRAME)].entries()) {
    const script = scripts.get(scriptName);
    if (script !== undefined) return { script, line: Number(line), isInLibraryCall: depth > 0 };
  }
  return undefined;
}

export function describeCause(thrown: unknown): string {
  if (!(thrown instanceof Error))
    return `It threw ${typeof thrown === "string" ? JSON.stringify(thrown) : formatValue(thrown)}`;
  // V8 quotes the failing expression, which may have one of the compiler's calls around it.
  return String(thrown).replace(/\$peaches\.\w+\(\.\.\.\)/g, "(…)");
}

/** Formats a location such as "home.ts, line 7". */
export function formatLocation(fileName: string, line: number | undefined): string {
  return line ? `${fileName}, line ${line}` : fileName;
}
