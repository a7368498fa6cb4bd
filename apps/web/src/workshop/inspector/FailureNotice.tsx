import type { ReactElement, ReactNode } from "react";
import { Icon } from "../../ui/Icon";
import { mapLineReferences } from "../runs/line-mapping";
import type { RuleFailure } from "./inspection";
import type { InspectorLinks } from "./SourceLink";

interface FailureNoticeProps {
  readonly failure: RuleFailure;
  readonly links: InspectorLinks;
  /** Replaces the expected and actual texts. */
  readonly children?: ReactNode;
}

/** Says what the rule expected at the step that is shown, and what it got. */
export function FailureNotice({ failure, links, children }: FailureNoticeProps): ReactElement {
  return (
    <div className="failure-notice">
      <h2>
        <Icon name="warning" /> {failure.rule} broke here
      </h2>
      {children ?? (
        <>
          <p>
            <b>Expected:</b> {failure.expectedText}
          </p>
          <p>
            <b>Got:</b> {mapLineReferences(failure.actualText, links.runTexts, links.currentTexts)}
          </p>
        </>
      )}
    </div>
  );
}
