import type { Store } from "@peaches/client/store";
import type { FileTexts } from "../../user-files/program";

export interface FileEntry {
  readonly name: string;
  /** The heading under which it is listed. */
  readonly group: string;
  /** An excluded file is left out of games. */
  readonly isExcluded: boolean;
}

export interface DeletedEntry {
  readonly name: string;
  /** Returns the assigned name. */
  restore(): string;
}

/** Where the workshop's files are stored: in this browser, or in a project. A method's error is for the user. */
export interface Workspace {
  /** How long a deleted file can be restored. */
  readonly deletionHint: string;
  /** Calls `listener` after any change to the files. Returns a function that unsubscribes. */
  readonly subscribe: Store<unknown>["subscribe"];
  listFiles(): FileEntry[];
  listDeletedFiles(): DeletedEntry[];
  /** The files whose classes Run plays with, while the file `openName` is open. */
  listGameFileNames(openName: string): string[];
  /** Everything that a file can import. */
  getTexts(): FileTexts;
  /** `requestedName`, normalized, and numbered if a file or `reservedNames` has it. */
  getUniqueName(requestedName: string, reservedNames?: readonly string[]): string;
  /** Returns the assigned name. */
  addFile(requestedName: string, text: string): string;
  /** Updates the importers that the user can edit, and returns the assigned name. */
  renameFile(name: string, requestedName: string): string;
  setFileExcluded(name: string, isExcluded: boolean): void;
  deleteFile(name: string): void;
}

export type ReadonlyWorkspace = Pick<Workspace, "subscribe" | "listFiles" | "getTexts">;
