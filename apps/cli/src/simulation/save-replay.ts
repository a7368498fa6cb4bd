import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { escapeControls } from "@peaches/rules";
import { UserError } from "../user-error";

const NOT_A_DIRECTORY = "a file is in the way of that folder";
const ERROR_MESSAGES: Readonly<Record<string, string>> = {
  EEXIST: NOT_A_DIRECTORY,
  ENOTDIR: NOT_A_DIRECTORY,
  EISDIR: "a folder has that name",
  EACCES: "you do not have permission to write there",
  EROFS: "that disk is read-only",
  ENOSPC: "the disk is full",
};

/** The directories for which a name conflict has been reported. */
const reportedDirectories = new Set<string>();

/** Creates `directory` if need be. If a different file has the name, it uses `name_2`, `name_3` and so on. */
export async function saveReplay(directory: string, name: string, bytes: Uint8Array): Promise<void> {
  const { REPLAY_EXTENSION } = await import("@peaches/replay");
  const preferredFile = join(directory, name + REPLAY_EXTENSION);
  let file = preferredFile;
  try {
    await mkdir(directory, { recursive: true });
    for (let suffix = 2; !(await writeUnlessDifferent(file, bytes)); suffix++)
      file = join(directory, `${name}_${suffix}${REPLAY_EXTENSION}`);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new UserError(
      escapeControls(`${file}: The replay cannot be saved: ${ERROR_MESSAGES[code] ?? message}.`),
    );
  }
  if (file === preferredFile || reportedDirectories.has(directory)) return;
  reportedDirectories.add(directory);
  console.error(
    escapeControls(
      `${preferredFile} exists, so this replay is ${file}. Others whose names are taken are numbered too.`,
    ),
  );
}

/** Never overwrites. Returns whether `file` now holds `bytes`. */
async function writeUnlessDifferent(file: string, bytes: Uint8Array): Promise<boolean> {
  try {
    await writeFile(file, bytes, { flag: "wx" });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    return (await readFile(file)).equals(bytes);
  }
}
