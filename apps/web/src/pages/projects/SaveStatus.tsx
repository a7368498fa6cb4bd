import type { ReactElement } from "react";
import { isRefused, type PendingDraft } from "../../projects/outbox";
import type { ProjectSync, SyncState } from "../../projects/project-sync";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useStore } from "../../ui/use-store";
import { CodeView } from "../../workshop/history/CodeView";
import { Confirmation, DialogButton, DraftDownloads } from "./controls";

const STATUSES = {
  saved: ["check", "Saved"],
  offline: ["check", "Saved. No connection"],
  saving: ["clock", "Saving…"],
  unsaved: ["warning", "Not saved"],
} as const;

function getStatus({ drafts, saveError, pollError }: SyncState): keyof typeof STATUSES {
  if (drafts.length === 0) return pollError ? "offline" : "saved";
  return saveError || drafts.some(({ refusal }) => refusal) ? "unsaved" : "saving";
}

/** Whether the last edit is saved. It is no live region, because it changes with every word typed. */
export function SaveStatus({ sync }: { readonly sync: ProjectSync }): ReactElement {
  const status = getStatus(useStore(sync.state));
  const [icon, text] = STATUSES[status];
  return (
    <p className="save-status" data-status={status}>
      <Icon name={icon} /> {text}
    </p>
  );
}

/** Why edits are not saved, and what can be done about it. */
export function SaveNotices({ sync }: { readonly sync: ProjectSync }): ReactElement {
  const { drafts, saveError } = useStore(sync.state);
  const latestDrafts = [...new Map(drafts.map((draft) => [draft.fileId, draft])).values()];
  const isStored = drafts.every(({ edit, storedEditId }) => storedEditId === edit.editId);
  return (
    <>
      {saveError && drafts.length > 0 && (
        <div className="row project-notice">
          <p role="alert">
            {saveError.message}{" "}
            {isStored
              ? "Your edits are kept in this browser, and will be sent as soon as possible."
              : "This browser cannot keep your edits either. Leave this page open, or download them."}
          </p>
          <DraftDownloads drafts={latestDrafts} />
        </div>
      )}
      {latestDrafts.map(
        (draft) =>
          draft.refusal &&
          (draft.refusal.error.code === "conflict" ? (
            <ConflictNotice key={draft.fileId} sync={sync} draft={draft} />
          ) : (
            <RefusalNotice key={draft.fileId} sync={sync} draft={draft} />
          )),
      )}
    </>
  );
}

interface DraftNoticeProps {
  readonly sync: ProjectSync;
  readonly draft: PendingDraft;
}

function ConflictNotice({ sync, draft }: DraftNoticeProps): ReactElement {
  const { fileId, edit } = draft;
  const other = sync.state.get().project?.files.find(({ id }) => id === fileId);
  // Until the server has the latest text in the history, discarding it would lose it.
  const disabled = !isRefused(draft);
  return (
    <div className="row project-notice">
      <p role="alert">
        <b>{edit.name}</b> was {other?.isDeleted ? "deleted" : "changed"} in another tab or on another
        computer. Which version do you want? Both stay in its history.
      </p>
      <DialogButton label="Compare" title={`Two versions of ${edit.name}`}>
        <p>Crossed-out lines are only in the other version. Green lines are only in this one.</p>
        <CodeView label={edit.name} text={edit.text} originalText={other?.text ?? ""} />
      </DialogButton>
      <Button className="small" disabled={disabled} onClick={() => sync.keepDraft(fileId)}>
        {edit.isDeleted ? "Delete it anyway" : "Keep this one"}
      </Button>
      <Button className="small" disabled={disabled} onClick={() => sync.discardDraft(fileId)}>
        Use the other one
      </Button>
    </div>
  );
}

function RefusalNotice({ sync, draft }: DraftNoticeProps): ReactElement {
  const { fileId, edit, refusal } = draft;
  return (
    <div className="row project-notice">
      <p role="alert">
        <b>{edit.name}</b> is not saved. {refusal?.error.message}
      </p>
      <Button className="small" onClick={() => sync.retryDraft(fileId)}>
        Try again
      </Button>
      <DraftDownloads drafts={[draft]} />
      <DialogButton label="Discard…" title="Discard the unsaved edits">
        <Confirmation label="Discard them" onConfirm={async () => sync.discardDraft(fileId)}>
          <p>Whatever is not saved of {edit.name} will be lost.</p>
        </Confirmation>
      </DialogButton>
    </div>
  );
}
