import type { PersistentStore } from "../storage/persistent-store";
import { createPersistentStore, hasShape, isArrayOf, isString } from "../storage/create-store";
import { declaresGameClass, type FileTexts } from "./program";

/** The names of the user's files, sorted. */
export const fileNames = createPersistentStore("workshopFiles", [], isArrayOf(isString));
/** The names of the files that are excluded from games and rooms. */
export const excludedFileNames = createPersistentStore("workshopBenched", [], isArrayOf(isString));
/** Newest first. In sessionStorage, so that a deletion frees space in localStorage and can still be undone. */
export const deletedFiles = createPersistentStore(
  "workshopDeleted",
  [],
  isArrayOf(hasShape<DeletedFile>({ name: "", text: "", isBenched: false })),
  "sessionStorage",
);
const fileStores = new Map<string, PersistentStore<string>>();

interface DeletedFile {
  readonly name: string;
  readonly text: string;
  readonly isBenched: boolean;
}

export function getFileStore(name: string): PersistentStore<string> {
  const text = fileStores.get(name) ?? createSourceStore(`file.${name}`, "", () => name);
  fileStores.set(name, text);
  return text;
}

/** Stores source code under `key`. Another tab's conflicting version is saved as a backup file. */
export function createSourceStore(
  key: string,
  fallback: string,
  getName: () => string,
): PersistentStore<string> {
  return createPersistentStore(key, fallback, isString, {
    toFile: (text) => new File([text], getName()),
    onConflict: (text) => addBackupFile(getName(), "other-tab", text),
  });
}

export function getUserFileTexts(): FileTexts {
  return Object.fromEntries(fileNames.get().map((name) => [name, getFileStore(name).get()]));
}

/**
 * The files that declare a location, a role or a Droppy and are not excluded. Other files are only imported.
 */
export function listClassFileNames(): string[] {
  return fileNames
    .get()
    .filter((name) => !excludedFileNames.get().includes(name) && declaresGameClass(getFileStore(name).get()));
}

/** Returns the assigned name: see `getUniqueName`. */
export function addFile(requestedName: string, text: string): string {
  const name = getUniqueName(requestedName);
  getFileStore(name).refresh();
  getFileStore(name).set(text);
  fileNames.update((names) => [...new Set(names).add(name)].sort());
  return name;
}

/** Saves `text`, a displaced version of the file `name`, as `<name>-<suffix>.ts`, excluded from games. */
export function addBackupFile(name: string, suffix: string, text: string): void {
  if (text.trim()) setFileExcluded(addFile(name.replace(/\.ts$/, `-${suffix}`), text), true);
}

export function deleteFile(name: string): void {
  const file = removeFile(name);
  deletedFiles.update((files) => [file, ...files]);
}

/** Returns the assigned name. */
export function restoreFile(file: DeletedFile): string {
  deletedFiles.update((files) => files.filter((other) => other !== file));
  return insertFile(file);
}

/** Returns the assigned name. Does not update imports. */
export function moveFile(name: string, requestedName: string): string {
  return insertFile({ ...removeFile(name), name: requestedName });
}

function removeFile(name: string): DeletedFile {
  getFileStore(name).refresh();
  const file = { name, text: getFileStore(name).get(), isBenched: excludedFileNames.get().includes(name) };
  fileNames.update((names) => names.filter((other) => other !== name));
  setFileExcluded(name, false);
  getFileStore(name).remove();
  return file;
}

function insertFile({ name, text, isBenched }: DeletedFile): string {
  const newName = addFile(name, text);
  setFileExcluded(newName, isBenched);
  return newName;
}

export function setFileExcluded(name: string, isExcluded: boolean): void {
  excludedFileNames.update((names) => {
    if (names.includes(name) === isExcluded) return names;
    return isExcluded ? [...names, name] : names.filter((other) => other !== name);
  });
}

/** An importable `.ts` name: the letters, digits and underscores of `name`, with hyphens between the words. Idempotent. */
export function normalizeName(name: string): string {
  const words = name.replace(/\.m?[jt]s$/i, "").match(/[\p{L}\p{N}_]+/gu) ?? ["file"];
  return `${words.join("-")}.ts`;
}

/** The normalized `requestedName`, with a numeric suffix if a user file or `reservedNames` has it. */
export function getUniqueName(requestedName: string, reservedNames: readonly string[] = []): string {
  fileNames.refresh();
  const takenNames = [...fileNames.get(), ...reservedNames];
  const stem = normalizeName(requestedName).slice(0, -".ts".length);
  let name = `${stem}.ts`;
  for (let copyNumber = 2; takenNames.includes(name); copyNumber++) name = `${stem}-${copyNumber}.ts`;
  return name;
}

/** A source file that can be offered to a room, from the workshop or from disk. */
export interface ClassFile {
  readonly name: string;
  readText(): Promise<string>;
  /** The files that it can import. Those that it does import are sent with it. */
  getSiblings?(): Promise<FileTexts>;
}

/** The stored workshop files that declare a location, a role or a Droppy. */
export function listClassFiles(): ClassFile[] {
  return listClassFileNames().map(getClassFile);
}

export function getClassFile(name: string): ClassFile {
  return {
    name,
    readText: async () => getUserFileTexts()[name] ?? "",
    getSiblings: async () => getUserFileTexts(),
  };
}
