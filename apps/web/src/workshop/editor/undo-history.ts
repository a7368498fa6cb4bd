// Each file's undo history is kept in memory across file switches, and in sessionStorage across reloads.
import { historyField, isolateHistory } from "@codemirror/commands";
import { EditorState, type Extension, type TransactionSpec } from "@codemirror/state";
import { createPersistentStore, hasShape, isArrayOf } from "../../storage/create-store";
import { editorStates } from "./editor-states";

interface EditorSnapshot {
  readonly id: string;
  /** From `EditorState.toJSON`. */
  readonly json: object;
}

const FIELDS = { history: historyField };
/** These are older than `editorStates`. */
const snapshots = createPersistentStore(
  "workshopUndo",
  [],
  isArrayOf(hasShape<EditorSnapshot>({ id: "", json: {} })),
  "sessionStorage",
);

window.addEventListener("pagehide", () =>
  snapshots.update((saved) => [
    ...saved.filter(({ id }) => !editorStates.has(id)),
    ...[...editorStates].map(([id, state]) => ({ id, json: state.toJSON(FIELDS) as object })),
  ]),
);

/** A state that holds `text`, with the saved history of `id`. A change made since that save is one more undo step. */
export function restoreEditorState(id: string, text: string, extensions: Extension): EditorState {
  const snapshot: unknown =
    editorStates.get(id)?.toJSON(FIELDS) ?? snapshots.get().find((saved) => saved.id === id)?.json;
  if (!snapshot) return EditorState.create({ doc: text, extensions });
  const state = EditorState.fromJSON(snapshot, { extensions }, FIELDS);
  return state.update(createReplacement(state, text)).state;
}

/** Replaces the document with `text` as one undo step. The common prefix and suffix stay, and so does a cursor in them. */
export function createReplacement(state: EditorState, text: string): TransactionSpec {
  const oldText = state.doc.toString();
  if (oldText === text) return {};
  const maxLength = Math.min(oldText.length, text.length);
  let [prefixLength, suffixLength] = [0, 0];
  while (prefixLength < maxLength && oldText[prefixLength] === text[prefixLength]) prefixLength++;
  while (
    prefixLength + suffixLength < maxLength &&
    oldText.at(-1 - suffixLength) === text.at(-1 - suffixLength)
  )
    suffixLength++;
  const insert = text.slice(prefixLength, text.length - suffixLength);
  return {
    changes: { from: prefixLength, to: oldText.length - suffixLength, insert },
    annotations: isolateHistory.of("full"),
  };
}
