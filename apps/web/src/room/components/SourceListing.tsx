import type { ReactElement } from "react";
import "./SourceListing.css";

/** JavaScript's line terminators, each of which ends a line comment. */
const LINE_END = /\r\n|[\n\r\u2028\u2029]/;
/** Bidirectional controls can display code in a different order from the one in which it runs. */
const BIDI_CONTROLS = /\p{Bidi_Control}/gu;

interface SourceListingProps {
  readonly label: string;
  readonly text: string;
  /** Highlighted, and scrolled into view. The first line is 1. */
  readonly markedLine?: number;
}

function scrollToLine(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}

/** Shows source code as plain text, with line numbers. */
export function SourceListing({ label, text, markedLine }: SourceListingProps): ReactElement {
  const lines = text.trimEnd().replace(BIDI_CONTROLS, "\uFFFD").split(LINE_END);
  return (
    <ol className="mod-code" translate="no" aria-label={label}>
      {lines.map((line, index) => (
        <li key={index}>{index + 1 === markedLine ? <mark ref={scrollToLine}>{line}</mark> : line}</li>
      ))}
    </ol>
  );
}
