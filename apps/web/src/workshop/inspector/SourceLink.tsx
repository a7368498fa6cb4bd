import type { ReactElement } from "react";
import type { FileTexts } from "../../user-files/program";
import { mapLineNumber } from "../runs/line-mapping";
import type { SourceLine } from "./inspection";

/** What the inspector needs to lead to the code and to the reference. */
export interface InspectorLinks {
  /** The files as they were run. */
  readonly runTexts: FileTexts;
  readonly currentTexts: FileTexts;
  onGoToLine(file: string, line: number): void;
  onOpenReference(className: string): void;
}

interface SourceLinkProps {
  readonly definition: SourceLine;
  readonly links: InspectorLinks;
}

/** A button that goes to `definition`, wherever edits have moved it. Only the file's name if it is deleted. */
export function SourceLink({ definition: { file, line }, links }: SourceLinkProps): ReactElement {
  const currentText = links.currentTexts[file];
  const currentLine =
    line && currentText !== undefined
      ? mapLineNumber(links.runTexts[file] ?? "", currentText, line)
      : undefined;
  if (currentLine === undefined) return <small>{file}</small>;
  return (
    <button
      type="button"
      className="inspector-link"
      aria-label={`${file}, line ${currentLine}`}
      title={`${file}, line ${currentLine}`}
      onClick={() => links.onGoToLine(file, currentLine)}
    >
      line {currentLine}
    </button>
  );
}
