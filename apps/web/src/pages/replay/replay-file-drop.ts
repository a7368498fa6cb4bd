import { Store } from "@peaches/client/store";
import { useLocation } from "wouter";
import { useWindowEvent } from "../../ui/use-window-event";

/** The replay file most recently dropped or selected. */
export const selectedReplayFile = new Store<File | undefined>(undefined);

/** Opens any file dropped on the page as a replay. */
export function useReplayDrop(): void {
  const [, navigate] = useLocation();
  useWindowEvent("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  useWindowEvent("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    selectedReplayFile.set(file);
    navigate("/replay");
  });
}
