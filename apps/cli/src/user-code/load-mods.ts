import { Console } from "node:console";
import { realpath } from "node:fs/promises";
import { CONSOLE_METHODS, type Linker } from "@peaches/compiler/runtime";
import {
  createModRegistry,
  isGameClass,
  type Mod,
  ModError,
  type ModErrorListener,
  withImportedClasses,
} from "@peaches/library/mods";
import { type ClassRegistry, escapeControls } from "@peaches/rules";
import { Option } from "commander";
import { isDirectory, listCodeFiles } from "../files";
import { parseNonBlank } from "../flags";
import { MessageFilter, toPrintableLines } from "../output";
import { UserError } from "../user-error";
import { type CompiledCode, compileUserCode } from "./compile";
import { createLinker, findUserCodeFrame, loadUserCode, type UserCode } from "./load";

/** Bounds the log if a mod fails with a different message in each turn. */
const MAX_WARNINGS = 100;
/** Measured as event loop idle time, so machine load does not consume it. */
const LOAD_TIMEOUT_SECONDS = 10;
const LOAD_POLL_INTERVAL_MS = 250;

export interface ModFlags {
  readonly mod?: readonly string[];
}

export function createModOption(): Option {
  return new Option(
    "--mod <path>",
    "load your own locations and roles; give it once for each file or folder",
  ).argParser((file: string, previousFiles: readonly string[] = []) => [
    ...previousFiles,
    parseNonBlank(file),
  ]);
}

/**
 * Throws a UserError that names a broken mod, or two that conflict. By default an error during play also ends
 * the command.
 */
export async function loadMods(
  { mod = [], compiledMods }: ModFlags & { readonly compiledMods?: readonly CompiledCode[] },
  onError: ModErrorListener = throwUserError,
  onWarning: ModErrorListener = createWarnOnce(console.error),
): Promise<ClassRegistry> {
  const codes = compiledMods ?? (await compileMods({ mod }));
  const linker = createLinker();
  if (codes.length > 0) redirectOutput(linker);
  const mods: Mod[] = [];
  const importedFiles: Mod[] = [];
  for (const code of codes) {
    const { file, entry } = code;
    const loaded = await loadWithTimeout(code, linker);
    const exports = Object.values(loaded.exports);
    const isImported = codes.some((other) => other !== code && other.inputs.includes(entry));
    importedFiles.push(...loaded.importedFiles);
    // A directory may also contain bots, and modules that its mods share.
    if (exports.some(isGameClass) || (mod.includes(file) && !isImported))
      mods.push({ name: file, exports, describeThrow: loaded.describeThrow });
    else if (!isImported)
      console.error(escapeControls(`${file} exports no location or role, so it is left out.`));
  }
  try {
    return createModRegistry(withImportedClasses(mods, importedFiles), onError, onWarning);
  } catch (error) {
    throw error instanceof ModError ? new UserError(escapeControls(error.message)) : error;
  }
}

export async function compileMods({ mod = [] }: ModFlags): Promise<CompiledCode[]> {
  const codes: CompiledCode[] = [];
  for (const file of await removeDuplicateFiles((await Promise.all(mod.map(listModFiles))).flat()))
    codes.push(await compileUserCode(file));
  return codes;
}

/** For a game that must continue after an error. Each distinct message is logged once. */
export function createWarnOnce(warn: (message: string) => void): ModErrorListener {
  const filter = new MessageFilter(MAX_WARNINGS);
  return (message) => {
    if (filter.admit(message)) warn(escapeControls(message));
  };
}

/** One mod's code may be called from another's, so a UserError is rethrown with its original attribution. */
function throwUserError(message: string, thrown: unknown): never {
  throw thrown instanceof UserError ? thrown : new UserError(escapeControls(message));
}

async function listModFiles(path: string): Promise<string[]> {
  return (await isDirectory(path)) ? listCodeFiles(path) : [path];
}

async function loadWithTimeout(code: CompiledCode, linker: Linker): Promise<UserCode> {
  const cause = `It took more than ${LOAD_TIMEOUT_SECONDS} seconds to load. Does it wait for ever?`;
  const start = performance.eventLoopUtilization();
  let interval: NodeJS.Timeout | undefined;
  const timeout = new Promise<never>((_resolve, reject) => {
    interval = setInterval(() => {
      if (performance.eventLoopUtilization(start).idle > LOAD_TIMEOUT_SECONDS * 1000)
        reject(new UserError(escapeControls(`${code.file}: ${cause}`)));
    }, LOAD_POLL_INTERVAL_MS);
  });
  return Promise.race([loadUserCode(code, linker), timeout]).finally(() => clearInterval(interval));
}

/**
 * stdout is reserved for results, so output from the modules of `linker` goes to stderr, with control
 * characters escaped.
 */
function redirectOutput(linker: Linker): void {
  const { stdout, stderr } = process;
  const isModRunning = (): boolean => findUserCodeFrame()?.linker === linker;
  const modConsole = new Console({ stdout: stderr, colorMode: false });
  for (const name of CONSOLE_METHODS) {
    const method = console[name];
    console[name] = (...values: unknown[]): void =>
      void Reflect.apply((isModRunning() && modConsole[name]) || method, undefined, values);
  }
  const writeToStderr = stderr.write.bind(stderr);
  for (const stream of [stdout, stderr]) {
    const { write } = stream;
    stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean =>
      isModRunning()
        ? Reflect.apply(writeToStderr, stderr, [toPrintableLines(Buffer.from(chunk).toString()), ...rest])
        : Reflect.apply(write, stream, [chunk, ...rest]);
  }
}

async function removeDuplicateFiles(files: readonly string[]): Promise<string[]> {
  const paths = await Promise.all(files.map((file) => realpath(file).catch(() => file)));
  return files.filter((_file, index) => paths.indexOf(paths[index] ?? "") === index);
}
