import { type Credentials, PROJECT_LIMITS, PROJECT_PATHS } from "@peaches/protocol/projects";
import { pluralize } from "@peaches/rules";
import { type ReactElement, useState } from "react";
import { useLocation } from "wouter";
import { requestJson } from "../../projects/api";
import { forgetLink, rememberLink } from "../../projects/known-links";
import { Button } from "../../ui/Button";
import { ConfirmDialog } from "../../ui/ConfirmDialog";
import { CLASSROOM_ROUTE, type ClassroomSession } from "./classroom-api";
import { TeacherLink } from "./TeacherLink";

interface SettingsPanelProps {
  readonly session: ClassroomSession;
  onLinkReplaced(): void;
}

export function SettingsPanel({ session, onLinkReplaced }: SettingsPanelProps): ReactElement {
  const { secret, state } = session;
  const [, navigate] = useLocation();
  const [command, setCommand] = useState<"replace" | "forget" | "delete">();
  const handleClose = (): void => setCommand(undefined);
  const studentCount = state.groups.flatMap(({ students }) => students).length;

  async function replaceLink(): Promise<void> {
    const link = await requestJson<Credentials>(`${CLASSROOM_ROUTE}/key`, { method: "POST", secret });
    rememberLink({ ...link, kind: "classroom", name: state.name });
    onLinkReplaced();
  }

  function leaveClassroom(): void {
    navigate(PROJECT_PATHS.classrooms, { replace: true });
    forgetLink({ secret });
  }

  return (
    <div className="classroom-columns">
      <section className="card stack classroom-card">
        <h2>Your teacher’s link</h2>
        <TeacherLink session={session} />
      </section>
      <section className="card stack classroom-card">
        <h2>Privacy</h2>
        <p>The classroom is kept for {PROJECT_LIMITS.keepDays} days after its last use.</p>
        <div className="row">
          <Button icon="refresh" onClick={() => setCommand("replace")}>
            Replace my link
          </Button>
          <Button icon="leave" onClick={() => setCommand("forget")}>
            Forget on this computer
          </Button>
          <Button tone="alarm" icon="bin" onClick={() => setCommand("delete")}>
            Delete the classroom
          </Button>
        </div>
      </section>
      {command === "replace" && (
        <ConfirmDialog
          title="Replace your link?"
          confirmLabel="Replace the link"
          onConfirm={replaceLink}
          onClose={handleClose}
        >
          <p>The old link stops working at once, on every computer. The students’ cards still work.</p>
        </ConfirmDialog>
      )}
      {command === "forget" && (
        <ConfirmDialog
          title="Forget it on this computer?"
          confirmLabel="Forget it here"
          onConfirm={() => Promise.resolve(leaveClassroom())}
          onClose={handleClose}
        >
          <p>The classroom stays on the server. Close any other tab that shows it.</p>
          <TeacherLink session={session} />
        </ConfirmDialog>
      )}
      {command === "delete" && (
        <ConfirmDialog
          title={`Delete ${state.name}?`}
          confirmLabel="Delete for good"
          onConfirm={() => requestJson(CLASSROOM_ROUTE, { method: "DELETE", secret }).then(leaveClassroom)}
          onClose={handleClose}
        >
          <p>
            This deletes the names, files, history, submissions, marks and replays of{" "}
            {pluralize(studentCount, "student")}. <b>It cannot be undone.</b>
          </p>
          <p>To keep their work, first freeze it and download the submissions, under Marks.</p>
        </ConfirmDialog>
      )}
    </div>
  );
}
