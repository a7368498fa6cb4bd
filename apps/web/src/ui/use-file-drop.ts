import { useWindowEvent } from "./use-window-event";

/**
 * Handles dropped files that `accepts` matches. It listens in the capture phase, before the page's handler,
 * which treats every file as a replay.
 */
export function useFileDrop(accepts: (file: File) => boolean, onFiles: (files: File[]) => void): void {
  function handleDrop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])].filter(accepts);
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    onFiles(files);
  }
  useWindowEvent("drop", handleDrop, { capture: true });
}
