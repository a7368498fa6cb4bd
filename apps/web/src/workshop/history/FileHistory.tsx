import type { RevisionInfo } from "@peaches/protocol/projects";
import { type ReactElement, useState } from "react";
import { usePolling } from "../../projects/use-polling";
import { Button } from "../../ui/Button";
import { RadioGroup } from "../../ui/RadioGroup";
import { CodeView } from "./CodeView";

const REFRESH_MS = 5000;
const TIME_FORMAT: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "medium" };
const VIEW_OPTIONS = [
  ["diff", "Compare with now"],
  ["text", "As it was"],
] as const;

interface FileHistoryProps {
  /** The file's route, such as `/api/projects/current/files/ID`. */
  readonly path: string;
  readonly secret: string;
  readonly name: string;
  /** The file's current text. */
  readonly text: string;
  /** Without it, no revision can be restored. */
  onRestore?(text: string): void;
}

/** A file's code, read-only, with its revisions to view or compare. A `Dialog` that contains it is widened. */
export function FileHistory({ path, secret, name, text, onRestore }: FileHistoryProps): ReactElement {
  const [revision, setRevision] = useState<string>("");
  const [view, setView] = useState<"diff" | "text">("diff");
  const revisions = usePolling<RevisionInfo[]>(`${path}/revisions`, { secret, intervalMs: REFRESH_MS });
  const selected = usePolling<{ text: string }>(revision ? `${path}/revisions/${revision}` : undefined, {
    secret,
  });
  const oldText = selected.body?.text;
  const error = selected.error ?? revisions.error;

  function describeSelection(): string {
    if (!revision) return "Choose an earlier version to see what has changed since.";
    if (oldText === undefined) return "Loading…";
    if (oldText === text) return "This version is the same as the file now.";
    return view === "diff" ? "Crossed-out lines have gone since then. Green lines are new." : "";
  }

  return (
    <div className="file-history">
      <div className="row">
        <select aria-label="Version" value={revision} onChange={({ target }) => setRevision(target.value)}>
          <option value="">Now</option>
          {revisions.body?.map((info) => (
            <option key={info.revision} value={info.revision}>
              {new Date(info.savedAt).toLocaleString("en-GB", TIME_FORMAT)}
              {info.isConflict && " (clashed with another edit)"}
            </option>
          ))}
        </select>
        {revision && (
          <RadioGroup<typeof view>
            label="View"
            hideLabel
            options={VIEW_OPTIONS}
            value={view}
            onChange={setView}
          />
        )}
        {onRestore && oldText !== undefined && oldText !== text && (
          <Button tone="peach" icon="undo" onClick={() => onRestore(oldText)}>
            Restore this version
          </Button>
        )}
      </div>
      <small role="status" className={error && "problem"}>
        {error?.message ?? describeSelection()}
      </small>
      <CodeView
        label={name}
        text={view === "text" ? (oldText ?? text) : text}
        originalText={view === "diff" && oldText !== text ? oldText : undefined}
      />
    </div>
  );
}
