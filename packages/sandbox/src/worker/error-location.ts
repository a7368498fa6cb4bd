import { addJavaHint, findFrame } from "@peaches/compiler/runtime";
import { normalizeText } from "@peaches/protocol";
import { sanitizeText } from "@peaches/rules";
import { SANDBOX_LIMITS } from "../limits";
import type { CaughtError, RawLog } from "../messages/envelope";
import type { ModSource } from "../messages/requests";
import type { SandboxLogLine } from "../messages/thread-api";
import type { SandboxFailure } from "../runner/match-runner";
import type { RoomFile } from "./room-files";

const MAX_CAUSE_LENGTH = 400;
const TRUNCATION_NOTICE = `(Only ${SANDBOX_LIMITS.log.lines} lines at a time are shown.)`;

/** The compiled files, by script name. */
type ScriptFiles = ReadonlyMap<string, RoomFile>;

/**
 * Locates an error at the innermost mod frame of its stack or, if there is none, at the class that `cause`
 * names in `namedFile`.
 */
export function locateError(
  { cause, stack }: CaughtError,
  namedFile: RoomFile | undefined,
  scripts: ScriptFiles,
  mods: readonly ModSource[],
): SandboxFailure {
  const frame = findFrame(stack, scripts);
  const file = frame?.script ?? namedFile;
  const cleanCause = normalizeText(cause.slice(0, MAX_CAUSE_LENGTH));
  if (!file) return { cause: cleanCause };
  const lines = file.text.split("\n");
  const line = frame ? Math.min(frame.line, lines.length) : findDeclarationLine(cleanCause, lines);
  return createFailure(
    file,
    line,
    addJavaHint(cleanCause, file.text, frame?.line, frame?.isInLibraryCall),
    mods,
  );
}

export function createFailure(
  { mod, name }: RoomFile,
  line: number | undefined,
  cause: string,
  mods: readonly ModSource[],
): SandboxFailure {
  return {
    mod,
    ...(name !== mods[mod]?.name && { file: name }),
    line,
    cause: normalizeText(cause.slice(0, 2 * MAX_CAUSE_LENGTH)),
  };
}

/** Attributes each line to the file that logged it. */
export function attributeLogs(logs: readonly RawLog[], scripts: ScriptFiles): SandboxLogLine[] {
  const { lines, lineLength } = SANDBOX_LIMITS.log;
  return logs.flatMap(({ text, stack }, index) => {
    const frame = findFrame(stack.slice(0, lineLength), scripts);
    if (!frame) return [];
    const { mod, name } = frame.script;
    return {
      mod,
      file: name,
      line: frame.line,
      text: index < lines ? sanitizeText(text.slice(0, lineLength)) : TRUNCATION_NOTICE,
    };
  });
}

/** The library's errors begin with a class name or id, and often a member: "Well.kind.letter is …". */
function findDeclarationLine(cause: string, lines: readonly string[]): number | undefined {
  const [, name, member] = /^([\w-]+)(?:\.(\w+))?/.exec(cause) ?? [];
  const findLine = (pattern: string, from = 0): number =>
    lines.findIndex((line, index) => index >= from && new RegExp(pattern).test(line));
  const start = name ? findLine(`\\bclass ${name}\\b|\\bid: ["']${name}["']`) : -1;
  if (start < 0) return undefined;
  return Math.max(start, member ? findLine(`\\b${member}\\b`, start) : -1) + 1;
}
