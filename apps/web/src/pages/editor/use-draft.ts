import { ScenarioError } from "@peaches/scenario";
import { useEffect, useEffectEvent, useState } from "react";
import { useStore } from "../../ui/use-store";
import { currentDraft, openAsDraft } from "./draft-library";
import type { DraftOrigin, Stroke } from "./map-draft";
import type { MapEdit, MapFile } from "./map-file";
import { decodeMapHash, isMapLink } from "./map-link";
import { useWindowEvent } from "../../ui/use-window-event";

/** The open draft, as the editor's components use it. */
export interface DraftState {
  readonly file: MapFile;
  /** Why the last `change` or `open` failed. */
  readonly errorMessage: string | undefined;
  /** Whether `file` was just opened from a link or a file, or is new, and has not been edited. */
  readonly isJustOpened: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): void;
  redo(): void;
  change(getChanges: (file: MapFile) => readonly MapEdit[], stroke?: Stroke): void;
  /** Switches to a separate draft for the result of `read`. */
  open(origin: DraftOrigin, read: () => MapFile | Promise<MapFile>): Promise<void>;
}

export function useDraft(): DraftState {
  const draft = useStore(currentDraft);
  const { past, file, future } = useStore(draft.history);
  const [failure, setFailure] = useState<{ file: MapFile; message: string }>();
  const [openedFile, setOpenedFile] = useState<MapFile>();
  const getCurrentFile = (): MapFile => currentDraft.get().history.get().file;

  return {
    file,
    errorMessage: failure?.file === file ? failure.message : undefined,
    isJustOpened: openedFile === file,
    canUndo: past.length > 0,
    canRedo: future.length > 0,
    undo: () => draft.undo(),
    redo: () => draft.redo(),
    change(getChanges, stroke) {
      try {
        draft.change(getChanges, stroke);
      } catch (error) {
        const message = error instanceof ScenarioError ? error.reason : (error as Error).message;
        setFailure({ file: getCurrentFile(), message });
      }
    },
    async open(origin, read) {
      try {
        setFailure(undefined);
        openAsDraft(await read(), origin);
        setOpenedFile(getCurrentFile());
      } catch (error) {
        setFailure({ file: getCurrentFile(), message: (error as Error).message });
      }
    },
  };
}

/** Opens the map in the URL fragment, then removes the fragment, so that a reload keeps later edits. */
export function useLinkedMap(draft: DraftState): void {
  function openLink(): void {
    const { hash, pathname } = location;
    if (!isMapLink(hash)) return;
    history.replaceState(null, "", pathname);
    void draft.open("link", () => decodeMapHash(hash));
  }
  const openInitialLink = useEffectEvent(openLink);
  useEffect(() => openInitialLink(), []);
  useWindowEvent("hashchange", openLink);
}
