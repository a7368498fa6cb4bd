import type { DraftState } from "./use-draft";
import { useWindowEvent } from "../../ui/use-window-event";

type KeyPress = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

/**
 * The history command of a key press. Layouts without Latin letters, such as Russian or Greek, use the
 * physical key.
 */
export function getHistoryCommand(event: KeyPress): "undo" | "redo" | undefined {
  // Windows reports AltGr as Ctrl+Alt, and AltGr+Z types a letter in Polish.
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const isAscii = /^[ -~]$/.test(event.key);
  const letter = (isAscii ? event.key : event.code.replace("Key", "")).toLowerCase();
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}

/**
 * Replaces the browser's undo, in inputs too. Native undo would restore an old size, and so resize the map a
 * second time.
 */
export function useUndoKeys(draft: DraftState): void {
  function runCommand(event: Event, command: "undo" | "redo" | undefined): void {
    if (!command) return;
    event.preventDefault();
    draft[command]();
  }
  useWindowEvent("keydown", (event) => runCommand(event, getHistoryCommand(event)));
  // The Edit menu and iOS's undo gestures.
  useWindowEvent("beforeinput", (event) => {
    if (event.inputType === "historyUndo") runCommand(event, "undo");
    if (event.inputType === "historyRedo") runCommand(event, "redo");
  });
}
