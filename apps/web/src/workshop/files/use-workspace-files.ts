import { useEffect, useState } from "react";
import type { FileTexts } from "../../user-files/program";
import type { FileEntry, ReadonlyWorkspace } from "./workspace";

interface WorkspaceFiles {
  readonly files: readonly FileEntry[];
  /** It keeps its identity until a text changes. */
  readonly texts: FileTexts;
}

/** The files of `workspace`, updated on any edit. It subscribes again for each `openFileId`, which may be a new bot. */
export function useWorkspaceFiles(workspace: ReadonlyWorkspace, openFileId: string): WorkspaceFiles {
  const [snapshot, setSnapshot] = useState(() => readFiles(workspace));
  useEffect(() => {
    const update = (): void => setSnapshot((previous) => readFiles(workspace, previous.texts));
    update();
    return workspace.subscribe(update);
  }, [workspace, openFileId]);
  return snapshot;
}

function readFiles(workspace: ReadonlyWorkspace, previousTexts: FileTexts = {}): WorkspaceFiles {
  const texts = workspace.getTexts();
  const isUnchanged = Object.keys({ ...texts, ...previousTexts }).every(
    (name) => texts[name] === previousTexts[name],
  );
  return { files: workspace.listFiles(), texts: isUnchanged ? previousTexts : texts };
}
