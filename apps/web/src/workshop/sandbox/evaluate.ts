import { InvalidBotError, LogLimitError } from "@peaches/bots/user-bot";
import { CompileError, compileProgram, createMemoryHost } from "@peaches/compiler";
import {
  addJavaHint,
  type CompiledModule,
  describeCause,
  findFrame,
  getStack,
  createLibraryResolver,
  Linker,
  type ModuleFactory,
  type Namespace,
} from "@peaches/compiler/runtime";
import * as library from "@peaches/library";
import { ModError } from "@peaches/library/mods";
import type { Program } from "../../user-files/program";
import type { SourceLine } from "../inspector/inspection";
import type { CodeError } from "./messages";

const MAX_MESSAGE_LENGTH = 500;
/** Chromium prefixes a message with how the script was loaded. */
const LOADER_PREFIX = /Failed to execute 'importScripts' on '\w+': /;

declare function importScripts(url: string): void;

/** The user's modules, by the URLs that appear in a stack trace. */
const scripts = new Map<string, CompiledModule>();

const linker = new Linker({
  /** Loaded as a script, because WebKit hides the error and line of code run by `eval`. */
  loadScript(module) {
    const url = URL.createObjectURL(
      new Blob([`self.userModule = ${module.code}`], { type: "text/javascript" }),
    );
    scripts.set(url, module);
    importScripts(url);
    return Reflect.get(self, "userModule") as ModuleFactory;
  },
  requireExternal: createLibraryResolver(library),
});

/** Evaluates `entry` and its imports, each once for each worker. Returns their exports by file name. */
export function evaluateProgram({ entry, texts }: Program): ReadonlyMap<string, Namespace> {
  const program = compileProgram(entry, createMemoryHost(texts));
  linker.load(program);
  return new Map(program.modules.map(({ id }) => [id, linker.getNamespace(id)]));
}

/** Finds where `Class`, or its `method`, is written. Undefined unless that is in a user's file. */
export function findDefinition(Class: unknown, method?: unknown): SourceLine | undefined {
  const getText = (value: unknown): string =>
    typeof value === "function" ? Function.prototype.toString.call(value) : "";
  const classText = getText(Class);
  const offset = classText.indexOf(getText(method));
  if (!classText || offset < 0) return undefined;
  // Compiled code keeps the line numbers of its source.
  for (const { name, code } of scripts.values()) {
    const index = code.indexOf(classText);
    if (index >= 0) return { file: name, line: code.slice(0, index + offset).split("\n").length };
  }
  return undefined;
}

/**
 * `event` locates an error with no user frame in its stack, such as syntax that this browser does not
 * support.
 */
export function toCodeError(thrown: unknown, event?: ErrorEvent): CodeError {
  if (thrown instanceof CompileError)
    return { file: thrown.file.name, line: thrown.line, message: thrown.message };
  if (thrown instanceof ModError) {
    // The library wraps an error that a class threw during its trial game.
    const cause = toCodeError(thrown.cause);
    return cause.line ? cause : { message: thrown.message.slice(0, MAX_MESSAGE_LENGTH) };
  }
  const { script, line, isInLibraryCall } = findFrame(getStack(thrown), scripts) ?? {
    script: scripts.get(event?.filename ?? ""),
    line: event?.lineno,
    isInLibraryCall: false,
  };
  const isPlain = thrown instanceof InvalidBotError || thrown instanceof LogLimitError;
  const cause = (isPlain ? thrown.message : describeCause(thrown).replace(LOADER_PREFIX, "")).slice(
    0,
    MAX_MESSAGE_LENGTH,
  );
  return script
    ? { file: script.name, line, message: addJavaHint(cause, script.source, line, isInLibraryCall) }
    : { message: cause };
}
