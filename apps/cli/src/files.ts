import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { escapeControls } from "@peaches/rules";
import { decodeText, getFileTypeError, SCENARIO_LIMITS } from "@peaches/scenario";
import { UserError } from "./user-error";

const FILE_ERROR_MESSAGES: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EISDIR: "That is a folder. Name one file in it.",
  EACCES: "You do not have permission to read it.",
};

/** `messages` has the text for each error code that has a better one than Node's. */
export function createFileError(
  path: string,
  { code = "", message }: NodeJS.ErrnoException,
  messages: Readonly<Record<string, string>>,
): UserError {
  return new UserError(escapeControls(`${path}: ${messages[code] ?? message}`));
}

/**
 * Reads at most `maxBytes + 1` bytes of `file`, which detects an oversized file without reading all of it.
 */
export function readBytes(file: string, maxBytes: number): Promise<Buffer> {
  return buffer(createReadStream(file, { end: maxBytes })).catch((error: NodeJS.ErrnoException) => {
    throw createFileError(file, error, FILE_ERROR_MESSAGES);
  });
}

/** Reads a user's text file, and detects its encoding. */
export async function readText(file: string, description = "A scenario file"): Promise<string> {
  const maxBytes = SCENARIO_LIMITS.fileSize;
  const bytes = await readBytes(file, maxBytes);
  const typeError = getFileTypeError(bytes, description.toLowerCase());
  if (typeError) throw new UserError(escapeControls(`${file}: ${typeError}`));
  if (bytes.length > maxBytes)
    throw new UserError(escapeControls(`${file}: ${description} has at most ${maxBytes} bytes.`));
  return decodeText(bytes);
}

const CODE_EXTENSION = /\.[cm]?[jt]s$/i;
/** Hidden files, editors' temporary files, declarations and tests. */
const IGNORED_CODE_FILE = /^[.~#]|\.(d|test|spec)\.\w+$/i;

const DIRECTORY_ERROR_MESSAGES: Readonly<Record<string, string>> = {
  ENOENT: "There is no such folder.",
  ENOTDIR: "That is a file. Name the folder that it is in.",
  EACCES: "You do not have permission to read it.",
};

export function isCodeFile(name: string): boolean {
  return CODE_EXTENSION.test(name) && !IGNORED_CODE_FILE.test(name);
}

export async function isDirectory(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/**
 * Lists the code files directly in `directory`, in locale-independent order. Throws a UserError if there are
 * none.
 */
export async function listCodeFiles(directory: string): Promise<string[]> {
  const entries = await readdir(directory, { withFileTypes: true }).catch((error: NodeJS.ErrnoException) => {
    throw createFileError(directory, error, DIRECTORY_ERROR_MESSAGES);
  });
  const names = entries
    .filter((entry) => !entry.isDirectory() && isCodeFile(entry.name))
    .map(({ name }) => name);
  if (names.length === 0) throw new UserError(escapeControls(`${directory}: It holds no .ts or .js file.`));
  return names.sort().map((name) => join(directory, name));
}
