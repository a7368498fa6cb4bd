import type { ReactElement } from "react";
import { Icon } from "../ui/Icon";
import type { Problem } from "./runs/output-log";
import "./problems.css";

interface ProblemListProps {
  readonly label?: string;
  readonly problems: readonly Problem[];
  /** The file whose name is omitted from line references. */
  readonly openFile: string;
  onGoToLine?(file: string, line: number): void;
  onGoToRound?(round: number): void;
}

export function ProblemList(props: ProblemListProps): ReactElement | undefined {
  const { label = "Problems", problems, openFile, onGoToLine, onGoToRound } = props;
  if (problems.length === 0) return undefined;
  return (
    <ul className="bot-problems" aria-label={label}>
      {problems.map(({ message, file, line, round, count = 1, latestMessage }, index) => (
        <li key={index}>
          <Icon name="warning" /> {file && !line && <b>{file}:</b>}
          {file && line && (
            <JumpLink
              text={file === openFile ? `Line ${line}` : `${file}, line ${line}`}
              onJump={onGoToLine && (() => onGoToLine(file, line))}
            />
          )}{" "}
          <span className="problem">{message}</span>{" "}
          {round !== undefined && (
            <JumpLink text={`Round ${round}`} onJump={onGoToRound && (() => onGoToRound(round))} />
          )}{" "}
          {count > 1 && (
            <small>
              ({count} times{latestMessage && `, the last: ${latestMessage}`})
            </small>
          )}
        </li>
      ))}
    </ul>
  );
}

function JumpLink({ text, onJump }: { readonly text: string; onJump?(): void }): ReactElement {
  if (!onJump) return <b>{text}</b>;
  return (
    <button type="button" onClick={onJump}>
      {text}
    </button>
  );
}
