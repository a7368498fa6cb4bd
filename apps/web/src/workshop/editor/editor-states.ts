// It imports only types, so that a page that manages files without an editor does not download CodeMirror.
import type { EditorState } from "@codemirror/state";

/** The latest state of each file that has been open in this page, by `EditorFile.id`. */
export const editorStates = new Map<string, EditorState>();

export function recordEditorState(id: string, state: EditorState): void {
  editorStates.set(id, state);
}

export function copyUndoHistory(oldId: string, newId: string): void {
  const state = editorStates.get(oldId);
  if (state) editorStates.set(newId, state);
}
