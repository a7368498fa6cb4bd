import { type ClassMark, GRID_POLL_MS, type MarksState } from "@peaches/protocol/projects";
import { pluralize } from "@peaches/rules";
import { type ReactElement, useState } from "react";
import { downloadResponse } from "../../projects/api";
import { usePolling } from "../../projects/use-polling";
import { Button } from "../../ui/Button";
import { Meter } from "../../ui/Meter";
import { useAction } from "../../ui/use-action";
import { CLASSROOM_ROUTE, type ClassroomSession } from "./classroom-api";
import { formatClassName } from "./format";

const HEADINGS = ["Student", "Group", "Rules passed", "Location", "Player", "Problems"];
const FAILING_MESSAGE =
  "The server could not mark a file, and is trying again. The submissions are safe, and its log has the cause.";

/** The marks of one freeze. It polls until marking is complete. */
export function MarksTable({ session }: { readonly session: ClassroomSession }): ReactElement {
  const { secret, state } = session;
  const [isComplete, setComplete] = useState(false);
  const { body: marks, error } = usePolling<MarksState>(`${CLASSROOM_ROUTE}/marks`, {
    secret,
    intervalMs: isComplete ? undefined : GRID_POLL_MS,
  });
  if (marks && isComplete !== (marks.markedFileCount === marks.fileCount)) setComplete(!isComplete);
  const pollError = error?.message ?? (marks?.isFailing ? FAILING_MESSAGE : undefined);
  const { isPending, errorMessage = pollError, runTask } = useAction();
  const startDownload = (name: string): void =>
    runTask(() => downloadResponse(`${CLASSROOM_ROUTE}/${name}`, secret, `${state.name} ${name}`));

  return (
    <section className="card stack classroom-card">
      <div className="row marks-head">
        <h2>Marks</h2>
        {marks && !isComplete && (
          <Meter
            label="Marking"
            tone="leaf"
            value={marks.markedFileCount}
            max={marks.fileCount}
            text={`Marked ${marks.markedFileCount} of ${marks.fileCount} files`}
          />
        )}
        <p role="status">{marks && isComplete && `${pluralize(marks.students.length, "student")} marked.`}</p>
        <Button
          tone="leaf"
          icon="download"
          disabled={!isComplete}
          aria-disabled={isPending}
          onClick={() => startDownload("marks.csv")}
        >
          Marks (CSV)
        </Button>
        <Button icon="download" aria-disabled={isPending} onClick={() => startDownload("submissions.zip")}>
          Submissions (zip)
        </Button>
      </div>
      {errorMessage && (
        <p className="problem" role="alert">
          {errorMessage}
        </p>
      )}
      <div className="marks-table" role="region" aria-label="Marks" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {HEADINGS.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {marks?.students.map((student) => (
              <tr key={student.id}>
                <th scope="row">
                  <bdi>{student.name}</bdi>
                </th>
                <td>
                  <bdi>{student.groupName}</bdi>
                </td>
                {student.marks ? <MarkCells marks={student.marks} /> : <td colSpan={4}>Marking…</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function MarkCells({ marks }: { readonly marks: readonly ClassMark[] }): ReactElement {
  const getSum = (key: "passedCount" | "ruleCount"): number =>
    marks.reduce((sum, mark) => sum + mark[key], 0);
  return (
    <>
      <td>
        <b>
          {getSum("passedCount")} of {getSum("ruleCount")}
        </b>
      </td>
      {marks.map(({ classId, passedCount, ruleCount }) => (
        <td key={classId}>
          {formatClassName(classId)} {passedCount}/{ruleCount}
        </td>
      ))}
      <td>
        {marks.map(
          ({ classId, problem }) =>
            problem && (
              <p key={classId}>
                {formatClassName(classId)}: {problem}
              </p>
            ),
        )}
      </td>
    </>
  );
}
