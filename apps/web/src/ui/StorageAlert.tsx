import { type ReactElement, useEffect, useState } from "react";
import { type FailedWrite, failedWrites, getUnsavedFiles, retryFailedWrites } from "../storage/failed-writes";
import { Button, IconButton } from "./Button";
import { Dialog } from "./Dialog";
import { downloadFile } from "./download-file";
import { Icon } from "./Icon";
import { useStore } from "./use-store";
import "./StorageAlert.css";

const MESSAGES_BY_CAUSE: Readonly<Record<FailedWrite["cause"], string>> = {
  full: "This browser has no room left for Peaches. To make some, delete a workshop file or a map that you no longer need.",
  blocked: "This browser lets Peaches store nothing. Allow cookies and site data for this site.",
  cleared: "What this browser had stored for Peaches has been cleared.",
};

/** A bar above every page while any write to Web Storage has failed. It cannot be dismissed while work is unsaved. */
export function StorageAlert(): ReactElement | null {
  const failures = [...useStore(failedWrites).values()];
  const [isOpen, setOpen] = useState(false);
  const [isDismissed, setDismissed] = useState(false);
  const hasUnsavedWork = failures.some(({ toFile }) => toFile);
  const cause = failures.at(-1)?.cause;

  useEffect(() => {
    if (!hasUnsavedWork) return;
    const confirmUnload = (event: Event): void => event.preventDefault();
    window.addEventListener("beforeunload", confirmUnload);
    return () => window.removeEventListener("beforeunload", confirmUnload);
  }, [hasUnsavedWork]);

  if (!cause && isOpen) setOpen(false);
  if (!cause || (isDismissed && !hasUnsavedWork)) return null;
  return (
    <aside className="storage-alert" aria-label="Storage">
      <p role="alert">
        <Icon name="warning" /> {hasUnsavedWork ? "Your work is not saved." : "Not saved."}{" "}
        <span>Storage is {cause}.</span>
      </p>
      <Button className="small" onClick={() => setOpen(true)}>
        {hasUnsavedWork ? "Keep my work" : "Why?"}
      </Button>
      {!hasUnsavedWork && (
        <IconButton className="small" icon="close" label="Dismiss" onClick={() => setDismissed(true)} />
      )}
      {isOpen && <RecoveryDialog cause={cause} onClose={() => setOpen(false)} />}
    </aside>
  );
}

function RecoveryDialog({ cause, onClose }: Pick<FailedWrite, "cause"> & { onClose(): void }): ReactElement {
  const [hasRetried, setRetried] = useState(false);
  const files = getUnsavedFiles();

  function retryWrites(): void {
    retryFailedWrites();
    setRetried(true);
  }

  return (
    <Dialog title="Not saved" onClose={onClose}>
      <p>{MESSAGES_BY_CAUSE[cause]}</p>
      <p>
        {files.length > 0
          ? "These last only until this page closes. Download them now, and you can open them again later."
          : "You can play on, but your name, seat, records, streak and settings may be forgotten when this page closes."}
      </p>
      {files.map((file) => (
        <Button key={file.name} tone="peach" icon="download" onClick={() => downloadFile(file)}>
          {file.name}
        </Button>
      ))}
      <div className="row">
        <Button icon="refresh" onClick={retryWrites}>
          Try saving again
        </Button>
        <span className="problem" role="status">
          {hasRetried && "Still not saved."}
        </span>
      </div>
    </Dialog>
  );
}
