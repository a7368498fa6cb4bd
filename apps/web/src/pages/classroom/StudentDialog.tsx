import {
  type GridStudent,
  PROJECT_PATHS,
  type ProjectFile,
  type ProjectState,
  type StudentCard,
} from "@peaches/protocol/projects";
import { type ReactElement, useState } from "react";
import { Link } from "wouter";
import { usePolling } from "../../projects/use-polling";
import { Button } from "../../ui/Button";
import { ConfirmDialog } from "../../ui/ConfirmDialog";
import { Dialog } from "../../ui/Dialog";
import { RadioGroup } from "../../ui/RadioGroup";
import { FileHistory } from "../../workshop/history/FileHistory";
import { CardCode } from "./CardCode";
import { CLASSROOM_ROUTE, type ClassroomSession, sendChange } from "./classroom-api";
import { formatDuration } from "./format";
import { formatError, summarizeStudent } from "./student-summary";

const CODE_POLL_MS = 2000;

interface StudentDialogProps {
  readonly session: ClassroomSession;
  readonly projectId: string;
  readonly student: GridStudent;
  onClose(): void;
}

/** A student's live code and its history, and the commands for that student. */
export function StudentDialog({ session, projectId, student, onClose }: StudentDialogProps): ReactElement {
  const { secret, state } = session;
  const { error: lastError, presence } = summarizeStudent(student, state.now);
  const [fileId, setFileId] = useState(
    () => lastError?.fileId ?? [...student.files].sort((a, b) => b.updatedAt - a.updatedAt)[0]?.id,
  );
  const [command, setCommand] = useState<"replace" | "remove">();
  const [newCard, setNewCard] = useState<StudentCard>();
  const projectRoute = `${CLASSROOM_ROUTE}/projects/${projectId}`;
  const { body: project, error } = usePolling<ProjectState>(projectRoute, {
    secret,
    intervalMs: CODE_POLL_MS,
  });
  const files = project?.files.filter(({ ownerId }) => ownerId === student.id) ?? [];
  const file = files.find(({ id }) => id === fileId) ?? files[0];
  const studentPath = `/students/${student.id}`;

  return (
    <>
      <Dialog title={student.name} onClose={onClose}>
        <div className="stack student-details">
          <div className="row">
            {file && (
              <RadioGroup<string>
                label="File"
                hideLabel
                options={files.map(({ id, name, isDeleted }) => [id, isDeleted ? `${name} (deleted)` : name])}
                value={file.id}
                onChange={setFileId}
              />
            )}
            <small>{presence}</small>
            <Link className="button small" href={`${PROJECT_PATHS.getCards(state.id)}?student=${student.id}`}>
              Show card
            </Link>
            <Button className="small" icon="refresh" onClick={() => setCommand("replace")}>
              Replace card
            </Button>
            <Button className="small" icon="bin" onClick={() => setCommand("remove")}>
              Remove
            </Button>
          </div>
          {newCard && <CardCode classroomId={state.id} card={newCard} />}
          {error && <p className="problem">{error.message}</p>}
          {!file && !error && <p>{project ? "This student has no files." : "Loading…"}</p>}
          {file && <CheckResult file={file} now={state.now} />}
          {file && (
            <FileHistory
              key={file.id}
              path={`${projectRoute}/files/${file.id}`}
              secret={secret}
              name={file.name}
              text={file.text ?? ""}
            />
          )}
        </div>
      </Dialog>
      {command === "replace" && (
        <ConfirmDialog
          title={`Replace the card of ${student.name}?`}
          confirmLabel="Replace the card"
          onConfirm={() => sendChange<StudentCard>(session, "POST", `${studentPath}/key`).then(setNewCard)}
          onClose={() => setCommand(undefined)}
        >
          <p>The old code and link stop working at once. The student’s saved files stay.</p>
        </ConfirmDialog>
      )}
      {command === "remove" && (
        <ConfirmDialog
          title={`Remove ${student.name}?`}
          confirmLabel="Remove for good"
          onConfirm={() => sendChange(session, "DELETE", studentPath)}
          onClose={() => setCommand(undefined)}
        >
          <p>
            Their files, history and marks are deleted, and their card stops working. This cannot be undone.
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}

function CheckResult({ file, now }: { readonly file: ProjectFile; readonly now: number }): ReactElement {
  const { check } = file;
  if (!check) return <small>This file has not been checked yet.</small>;
  return (
    <>
      <ul className="row rule-statuses" aria-label="Rules">
        {check.rules.map(({ rule, status }, index) => (
          <li key={index} data-status={status}>
            <b>{rule}</b> {status}
          </li>
        ))}
      </ul>
      {check.error && (
        <p className="problem">
          {formatError(check.error)} <small>(for {formatDuration(now - (check.errorSince ?? now))})</small>
        </p>
      )}
      {check.revision < file.revision && <small>The file has been edited since this check.</small>}
    </>
  );
}
