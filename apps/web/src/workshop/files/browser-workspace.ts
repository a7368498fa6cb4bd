import {
  addFile,
  deletedFiles,
  deleteFile,
  getFileStore,
  getUniqueName,
  listClassFileNames,
  restoreFile,
  setFileExcluded,
} from "../../user-files/file-store";
import { declaresGameClass } from "../../user-files/program";
import { BROWSER_FILES } from "./browser-files";
import { renameFile } from "./file-operations";
import type { Workspace } from "./workspace";

/** The user's files and bots in this browser's storage. */
export const BROWSER_WORKSPACE: Workspace = {
  ...BROWSER_FILES,
  deletionHint: "Until you close this tab, New can bring it back.",
  listDeletedFiles: () =>
    deletedFiles.get().map((file) => ({ name: file.name, restore: () => restoreFile(file) })),
  listGameFileNames: (openName) => [
    ...new Set([
      ...listClassFileNames(),
      ...(declaresGameClass(getFileStore(openName).get()) ? [openName] : []),
    ]),
  ],
  getUniqueName,
  addFile,
  renameFile,
  setFileExcluded,
  deleteFile,
};
