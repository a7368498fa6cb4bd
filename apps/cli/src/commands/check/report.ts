import type { Verdict, VerdictStatus } from "@peaches/checker";
import { escapeControls, pluralize } from "@peaches/rules";
import { formatCommandLine, formatTable } from "../../output";
import type { FileResult } from "./check-file";
// `check --summary`: one row for each student.
import type { StudentResult } from "./check-files";

export const RULE_COLUMNS = ["file", "replaces", "rule", "holds", "expected", "got", "status"] as const;
type RuleRow = Record<(typeof RULE_COLUMNS)[number], string | boolean | null>;

const MARKING_NOTE =
  "Only a passed rule earns a mark. An inherited one holds through the built-in's code, and a blocked one cannot be judged until another is mended.";
const SYMBOLS: Readonly<Record<VerdictStatus, string>> = {
  passed: "✓",
  inherited: "–",
  failed: "✗",
  blocked: "?",
};

export function holdsEveryRule({ verdicts, problem }: FileResult): boolean {
  return !problem && verdicts.every(({ holds }) => holds);
}

function countStatus(verdicts: readonly Verdict[], status: VerdictStatus): number {
  return verdicts.filter((verdict) => verdict.status === status).length;
}

function describeProblem({ file, problem }: FileResult): string | undefined {
  return problem && (problem.got.startsWith(file) ? problem.got : `${file}: ${problem.got}`);
}

/** One row for each rule or, for a file with no verdicts, one row with the cause. */
export function getRuleRows({ file, verdicts, problem }: FileResult): RuleRow[] {
  if (problem) return [{ file, replaces: null, rule: null, holds: false, ...problem, status: "failed" }];
  return verdicts.map(({ replaces, rule, holds, expected, got, status }) => ({
    file,
    replaces,
    rule,
    holds,
    expected,
    got,
    status,
  }));
}

export function formatText(results: readonly FileResult[]): string {
  const isFullMarks = ({ verdicts, problem }: FileResult): boolean =>
    !problem && countStatus(verdicts, "passed") === verdicts.length;
  const paragraphs = results.map((result) => formatResult(result).map(escapeControls).join("\n"));
  if (results.length > 1)
    paragraphs.push(
      `Every rule is passed in ${results.filter(isFullMarks).length} of ${pluralize(results.length, "file")}.`,
    );
  if (results.some(({ verdicts }) => verdicts.some(({ status }) => status !== "passed")))
    paragraphs.push(MARKING_NOTE);
  return `${paragraphs.join("\n\n")}\n`;
}

function formatResult(result: FileResult): string[] {
  const { file, verdicts, isCopy } = result;
  const problem = describeProblem(result);
  if (problem) return [problem];
  const lines = [...Map.groupBy(verdicts, ({ replaces }) => replaces)].flatMap(
    ([replaces, classVerdicts]) => {
      const passedCount = countStatus(classVerdicts, "passed");
      const heading = `${file}, as ${replaces}: ${passedCount} of ${pluralize(classVerdicts.length, "rule")} passed`;
      if (passedCount === classVerdicts.length)
        return [`${heading} (${classVerdicts.map(({ rule }) => rule).join(", ")}).`];
      return [`${heading}.`, ...classVerdicts.flatMap(formatVerdict)];
    },
  );
  if (!verdicts.some(({ scenario }) => scenario)) return lines;
  const command = formatCommandLine("run case.json --mod", isCopy ? "FILE" : file);
  return [...lines, `To watch a scenario, save it as case.json and run: ${command}`];
}

function formatVerdict({ rule, status, expected, got, scenario }: Verdict): string[] {
  const label = `  ${SYMBOLS[status]} ${rule} ${status}`;
  if (status === "passed") return [`${label}: ${expected}`];
  if (status !== "failed") return [`${label}, no mark: ${expected}`, `        ${got}`];
  return [
    `${label}. Expected: ${expected}`,
    `        Got: ${got}`,
    ...(scenario ? [`        Scenario: ${scenario}`] : []),
  ];
}

export const SUMMARY_COLUMNS = [
  "student",
  "passed",
  "inherited",
  "failed",
  "blocked",
  "rules",
  "classes",
  "problems",
] as const;

interface SummaryRow extends Record<VerdictStatus, number> {
  readonly student: string;
  /** The number of rules of the submitted classes. */
  readonly rules: number;
  /** Such as "home 2/2, helper 1/4". */
  readonly classes: string;
  readonly problems: string;
}

interface CheckedClass {
  readonly file: string;
  readonly replaces: string;
  readonly verdicts: readonly Verdict[];
}

/** If several of a student's files replace one built-in, only the one with the most marks counts. */
export function summarizeStudent({ student, results }: StudentResult): SummaryRow {
  const problems = results.flatMap((result) => describeProblem(result) ?? []);
  const checkedClasses = results.flatMap(({ file, verdicts }) =>
    Array.from(
      Map.groupBy(verdicts, ({ replaces }) => replaces),
      ([replaces, classVerdicts]): CheckedClass => ({ file, replaces, verdicts: classVerdicts }),
    ),
  );
  const countMarks = ({ verdicts }: CheckedClass): number => countStatus(verdicts, "passed");
  const bestClasses = Array.from(
    Map.groupBy(checkedClasses, ({ replaces }) => replaces).values(),
    (versions) => {
      const best = versions.reduce((a, b) => (countMarks(b) > countMarks(a) ? b : a));
      if (versions.length > 1)
        problems.push(
          `${versions.length} files replace ${best.replaces}. Only the best counts: ${best.file}.`,
        );
      return best;
    },
  );
  const verdicts = bestClasses.flatMap((each) => each.verdicts);
  return {
    student,
    passed: countStatus(verdicts, "passed"),
    inherited: countStatus(verdicts, "inherited"),
    failed: countStatus(verdicts, "failed"),
    blocked: countStatus(verdicts, "blocked"),
    rules: verdicts.length,
    classes: bestClasses
      .map((each) => `${each.replaces} ${countMarks(each)}/${each.verdicts.length}`)
      .join(", "),
    problems: problems.join(" "),
  };
}

export function formatSummaryTable(rows: readonly SummaryRow[]): string {
  const counts = formatTable([
    ["Student", "Passed", "Inherited", "Failed", "Blocked"],
    ...rows.map((row) => [
      escapeControls(row.student),
      ...[row.passed, row.inherited, row.failed, row.blocked].map(String),
    ]),
  ]).split("\n");
  const notes = [
    "Marks by class, and problems",
    ...rows.map(({ classes, problems }) => [classes, problems].filter(Boolean).join(". ")),
  ];
  return `${counts.map((line, index) => `${line}  ${escapeControls(notes[index] ?? "")}`).join("\n")}\n\n${MARKING_NOTE}\n`;
}
