// Operations that change a file's name, and so must also update imports.
import { fileNames, getFileStore, getUniqueName, moveFile, normalizeName } from "../../user-files/file-store";
import { rewriteImports } from "../../user-files/rewrite-imports";
import type { Workspace } from "./workspace";
import { BotDraft } from "./bot-drafts";
import { copyUndoHistory } from "../editor/editor-states";

export type Upload = readonly [name: string, text: string];

/** Adds `uploads` and returns their names. If one has to be renamed, the others' imports of it follow. */
export function addUploads(
  uploads: readonly Upload[],
  workspace: Pick<Workspace, "addFile" | "getUniqueName">,
): string[] {
  const newNames = new Map<string, string>();
  const assignedNames: string[] = [];
  const files = uploads.map(([uploadName, text]) => {
    const name = workspace.getUniqueName(uploadName, assignedNames);
    assignedNames.push(name);
    const importedName = uploadName.replace(/\.m?[jt]s$/i, ".ts");
    if (!newNames.has(importedName)) newNames.set(importedName, name);
    return { name, text };
  });
  // A file that is uploaded separately gets its normalized name too.
  const mapName = (name: string): string => newNames.get(name) ?? normalizeName(name);
  return files.map(({ name, text }) => workspace.addFile(name, rewriteImports(text, mapName)));
}

/** Renames the file `name`, updates its importers, bots included, and returns the assigned name. */
export function renameFile(name: string, requestedName: string): string {
  if (normalizeName(requestedName) === name) return name;
  const bots = BotDraft.listAll().map((draft) => ({ draft, oldName: draft.file }));
  const newName = getUniqueName(requestedName);
  // Before the move, which empties the old store and so the open editor.
  copyUndoHistory(name, newName);
  moveFile(name, newName);
  // A bot's file name changes when a user file takes or releases it.
  const newNames = new Map(bots.map(({ draft, oldName }) => [oldName, draft.file])).set(name, newName);
  for (const text of [...fileNames.get().map(getFileStore), ...bots.map(({ draft }) => draft.text)]) {
    text.refresh();
    text.set(rewriteImports(text.get(), (imported) => newNames.get(imported) ?? imported));
  }
  return newName;
}
