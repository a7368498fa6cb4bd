import type { Store } from "@peaches/client/store";
import { PeachHunter, type Role } from "@peaches/rules";
import { fileNames, getFileStore, getUserFileTexts } from "../../user-files/file-store";
import type { FileTexts, Program } from "../../user-files/program";
import { useStore } from "../../ui/use-store";
import { BotDraft } from "./bot-drafts";

/** A file that the editor can show: a role's bot or a user file. */
export interface EditorFile {
  /** The role's id, or the file's name. */
  readonly id: string;
  readonly name: string;
  readonly text: Store<string>;
  readonly role?: Role;
  /** The key of its undo history. The default is `id`. */
  readonly historyKey?: string;
  readonly isReadOnly?: boolean;
}

function getBotFile(role: Role): EditorFile {
  const { file: name, text } = BotDraft.forRole(role.id);
  return { id: role.id, name, text, role };
}

/** The file with `id`, or the first bot if there is none. */
export function useEditorFile(id: string, roles: readonly Role[]): EditorFile {
  if (useStore(fileNames).includes(id)) return { id, name: id, text: getFileStore(id) };
  return getBotFile(roles.find((role) => role.id === id) ?? roles[0] ?? PeachHunter.role);
}

export function createProgram({ name }: Pick<EditorFile, "name">): Program {
  return { entry: name, texts: getAllTexts() };
}

export function getAllTexts(): FileTexts {
  return {
    ...Object.fromEntries(BotDraft.listAll().map(({ file, text }) => [file, text.get()])),
    ...getUserFileTexts(),
  };
}
