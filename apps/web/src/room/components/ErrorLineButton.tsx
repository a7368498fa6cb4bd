import type { ModErrorInfo, ModInfo } from "@peaches/protocol";
import { PROJECT_PATHS } from "@peaches/protocol/projects";
import { type ReactElement, useState } from "react";
import { useLocation } from "wouter";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { getRoomPath } from "../../urls";
import { fileNames } from "../../user-files/file-store";
import { useRoom } from "../room-context";
import { useModFiles } from "../use-mod-files";
import { SourceListing } from "./SourceListing";

interface ErrorLineProps {
  readonly mod: ModInfo;
  readonly error: ModErrorInfo;
}

/** Opens the line of `error` in its project or the workshop or, if the file is not there, in the room's copy. */
export function ErrorLineButton({
  mod,
  error,
  onNavigate,
}: ErrorLineProps & { onNavigate(): void }): ReactElement {
  const { connection, snapshot } = useRoom();
  const [, navigate] = useLocation();
  const [isDialogOpen, setDialogOpen] = useState(false);
  const { file = mod.name, line } = error;

  function showLine(): void {
    const query = new URLSearchParams({ file, line: String(line ?? 1) });
    if (snapshot.project) return navigate(`${PROJECT_PATHS.getProject(snapshot.project.id)}?${query}`);
    if (!fileNames.get().includes(file)) return setDialogOpen(true);
    navigate(`${getRoomPath(connection.code)}?workshop&${query}`);
    onNavigate();
  }

  return (
    <>
      <Button icon="pencil" onClick={showLine}>
        {line ? `Go to line ${line}` : "Go to the file"}
      </Button>
      {isDialogOpen && <ErrorLineDialog mod={mod} error={error} onClose={() => setDialogOpen(false)} />}
    </>
  );
}

function ErrorLineDialog({ mod, error, onClose }: ErrorLineProps & { onClose(): void }): ReactElement {
  const { file = mod.name, line, cause } = error;
  const text = useModFiles(mod.id)?.find(({ name }) => name === file)?.text;
  return (
    <Dialog title={file} onClose={onClose}>
      <p>{cause}</p>
      {text === undefined ? (
        <p role="status">Fetching it…</p>
      ) : (
        <SourceListing label="Code" text={text} markedLine={line} />
      )}
    </Dialog>
  );
}
