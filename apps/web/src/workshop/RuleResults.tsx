import type { Verdict, VerdictStatus } from "@peaches/checker";
import { pluralize } from "@peaches/rules";
import type { ReactElement } from "react";
import type { FileTexts } from "../user-files/program";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useStore } from "../ui/use-store";
import { mapLineReferences } from "./runs/line-mapping";
import type { CheckedRule, CheckRun, CheckState } from "./runs/check-run";

export const STATUS_ICONS = {
  passed: "check",
  inherited: "minus",
  failed: "close",
  blocked: "lock",
} as const satisfies Record<VerdictStatus, string>;

interface RuleResultsProps {
  readonly check: CheckRun;
  /** The current file texts. */
  readonly texts: FileTexts;
  onWatch(verdict: Verdict, scenario: string): void;
}

export function RuleResults({ check, texts, onWatch }: RuleResultsProps): ReactElement {
  const state = useStore(check.state);
  const { entry, texts: checkedTexts } = check.program;
  const isStale = Object.entries(checkedTexts).some(([name, text]) => texts[name] !== text);
  return (
    <section className="workshop-rules card stack" aria-label="Rules" tabIndex={0} data-own-keys>
      <h2 aria-live="polite">
        {entry}: {describeCheck(state)}
      </h2>
      {state.phase === "checked" && state.rules.length === 0 && (
        <p>It replaces no built-in, so it has no rules to keep but your own. Press Run to see it play.</p>
      )}
      {state.phase === "failed" && <p>The cause is under the code.</p>}
      {state.rules.some(({ verdict }) => verdict?.status === "inherited") && (
        <p>Only a passed rule earns a mark. An inherited one holds through the built-in’s code, not yours.</p>
      )}
      {isStale && <p className="workshop-stale">You have edited since. Press Check again.</p>}
      <ul className="stack">
        {state.rules.map((rule) => (
          <RuleRow
            key={`${rule.replaces}/${rule.rule}`}
            {...rule}
            got={mapLineReferences(rule.verdict?.got ?? "", checkedTexts, texts)}
            onWatch={onWatch}
          />
        ))}
      </ul>
    </section>
  );
}

function describeCheck({ phase, rules }: CheckState): string {
  if (phase !== "checked") return phase === "failed" ? "it could not be checked" : "checking…";
  if (rules.length === 0) return "it loads";
  const passedCount = rules.filter(({ verdict }) => verdict?.status === "passed").length;
  return `${passedCount} of ${pluralize(rules.length, "rule")} passed${passedCount === rules.length ? "!" : ""}`;
}

type RuleRowProps = CheckedRule & Pick<RuleResultsProps, "onWatch"> & { readonly got: string };

function RuleRow({ rule, says, verdict, got, onWatch }: RuleRowProps): ReactElement {
  const scenario = verdict?.scenario;
  return (
    <li data-status={verdict?.status}>
      <Icon name={verdict ? STATUS_ICONS[verdict.status] : "clock"} />
      <p>
        <b>{rule}</b> {verdict && <span className="rule-status">{verdict.status}</span>} {says}
      </p>
      {(verdict?.status === "inherited" || verdict?.status === "blocked") && (
        <p>
          <i>{got}</i>
        </p>
      )}
      {verdict?.status === "failed" && (
        <>
          {verdict.expected !== says && (
            <p>
              <b>Expected:</b> {verdict.expected}
            </p>
          )}
          <p className="problem">
            <b>Got:</b> {got}
          </p>
          {scenario && (
            <Button
              className="small"
              icon="eye"
              aria-label={`Watch ${rule}`}
              onClick={() => onWatch(verdict, scenario)}
            >
              Watch
            </Button>
          )}
        </>
      )}
    </li>
  );
}
