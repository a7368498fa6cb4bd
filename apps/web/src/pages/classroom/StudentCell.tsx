import { memo, type ReactElement } from "react";
import { Icon } from "../../ui/Icon";
import type { StudentSummary } from "./student-summary";

interface StudentCellProps {
  readonly id: string;
  readonly name: string;
  readonly isOnline: boolean;
  readonly summary: StudentSummary;
  /** Must keep its identity between renders. */
  onOpen(studentId: string): void;
}

/** Every poll yields new objects, so the props are compared by value. */
export const StudentCell = memo(
  function StudentCell({ id, name, isOnline, summary, onOpen }: StudentCellProps): ReactElement {
    const { status, classes, error, presence } = summary;
    return (
      <button
        type="button"
        className="student-cell"
        data-status={status}
        data-online={isOnline}
        onClick={() => onOpen(id)}
      >
        <span className="student-cell-head">
          <span className="presence-dot" role="img" aria-label={isOnline ? "Online" : "Offline"} />
          <bdi title={name}>{name}</bdi>
          {error && (
            <span className="student-badge">
              <Icon name={status === "stuck" ? "warning" : "clock"} />
              {status === "stuck" && "Stuck "}
              {error.duration}
            </span>
          )}
          {status === "done" && (
            <span className="student-badge">
              <Icon name="check" /> Done
            </span>
          )}
        </span>
        <span className="student-classes">
          {classes.map(({ className, passedCount, ruleCount, text }) => (
            <span
              key={className}
              style={{ backgroundSize: `${(100 * passedCount) / (ruleCount || 1)}% 100%` }}
            >
              {className} {ruleCount > 0 ? <b>{text}</b> : <small>{text}</small>}
            </span>
          ))}
        </span>
        <span className="student-cell-detail" title={error?.text}>
          {error?.text ?? (isOnline ? "" : presence)}
        </span>
      </button>
    );
  },
  (previous, next) => JSON.stringify(previous) === JSON.stringify(next),
);
