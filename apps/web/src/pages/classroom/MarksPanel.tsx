import { type ReactElement, useState } from "react";
import { Button } from "../../ui/Button";
import { ConfirmDialog } from "../../ui/ConfirmDialog";
import { type ClassroomSession, sendChange } from "./classroom-api";
import { DeadlineForm } from "./DeadlineForm";
import { formatTime } from "./format";
import { MarksTable } from "./MarksTable";

/** The deadline, the freeze and the marks. */
export function MarksPanel({ session }: { readonly session: ClassroomSession }): ReactElement {
  const { frozenAt, deadline, now, groups } = session.state;
  const [isConfirming, setConfirming] = useState(false);
  const isFrozen = frozenAt !== undefined;
  const studentIds = groups.flatMap(({ students }) => students.map(({ id }) => id));
  return (
    <>
      <div className="classroom-columns">
        <DeadlineForm session={session} />
        <section className="card stack classroom-card">
          <h2>Hand in</h2>
          <p>
            {isFrozen
              ? `The files were frozen on ${formatTime(frozenAt)}. Later edits count only if you freeze again${deadline !== undefined && deadline > now ? ", or at the deadline" : ""}.`
              : "Freezing copies every student’s saved files as their submission, and marks them."}
          </p>
          <div className="row">
            <Button tone={isFrozen ? "plain" : "peach"} icon="lock" onClick={() => setConfirming(true)}>
              {isFrozen ? "Freeze again" : "Freeze now"}
            </Button>
          </div>
        </section>
      </div>
      {/* The key restarts its polling after another freeze, or a change of students. */}
      {isFrozen && <MarksTable key={[frozenAt, ...studentIds].join()} session={session} />}
      {isConfirming && (
        <ConfirmDialog
          title={isFrozen ? "Freeze the files again?" : "Freeze the files now?"}
          confirmLabel={isFrozen ? "Replace the marks" : "Freeze and mark"}
          onConfirm={() => sendChange(session, "POST", "/freeze")}
          onClose={() => setConfirming(false)}
        >
          <p>
            Every student’s files are copied as they are saved now, and marked. Students can go on editing.
          </p>
          <p>
            {isFrozen ? (
              <b>
                This replaces everyone’s submission and marks from {formatTime(frozenAt)}. Download those
                first if you want to keep them.
              </b>
            ) : (
              "You can freeze again later, which replaces the submissions and the marks."
            )}
          </p>
          {deadline !== undefined && deadline > now && (
            <p>The deadline on {formatTime(deadline)} will freeze them again, unless you remove it.</p>
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
