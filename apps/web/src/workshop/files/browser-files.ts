import { deletedFiles, excludedFileNames, fileNames, getFileStore } from "../../user-files/file-store";
import { BotDraft } from "./bot-drafts";
import { getAllTexts } from "./editor-files";
import type { ReadonlyWorkspace } from "./workspace";

/** The part of `BROWSER_WORKSPACE` that only reads. A room needs no more, and so downloads no parser. */
export const BROWSER_FILES: ReadonlyWorkspace = {
  subscribe: subscribeToFiles,
  listFiles: () =>
    fileNames
      .get()
      .map((name) => ({ name, group: "Your files", isExcluded: excludedFileNames.get().includes(name) })),
  getTexts: getAllTexts,
};

/** Covers the bots that exist now, and any file that is added later. */
function subscribeToFiles(listener: (value: unknown) => void): () => void {
  const unsubscribers = new Map<object, () => void>();
  function subscribeToStores(): void {
    const texts = [...fileNames.get().map(getFileStore), ...BotDraft.listAll().map(({ text }) => text)];
    for (const store of [fileNames, excludedFileNames, deletedFiles, ...texts])
      if (!unsubscribers.has(store)) unsubscribers.set(store, store.subscribe(handleChange));
  }
  function handleChange(value: unknown): void {
    subscribeToStores();
    listener(value);
  }
  subscribeToStores();
  return () => unsubscribers.forEach((unsubscribe) => unsubscribe());
}
