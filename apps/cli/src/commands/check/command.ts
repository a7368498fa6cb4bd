import type { Writable } from "node:stream";
import { escapeControls, pluralize } from "@peaches/rules";
import { toCsv } from "@peaches/server/csv";
import { Command, Option } from "commander";
import { type OutputStream, toJsonLines, writeText } from "../../output";
import { ProgressReporter } from "../../progress";
import { checkFiles, type StudentResult } from "./check-files";
import {
  formatSummaryTable,
  formatText,
  getRuleRows,
  holdsEveryRule,
  RULE_COLUMNS,
  summarizeStudent,
  SUMMARY_COLUMNS,
} from "./report";

interface CheckOptions {
  readonly summary?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function createCheckCommand(
  stdout: Writable = process.stdout,
  stderr: OutputStream = process.stderr,
): Command {
  return new Command("check")
    .description("try your own Home, Helper or other replacement against its rules")
    .argument("<path...>", "files, or a folder or zip file with an entry for each student")
    .option("--summary", "print one row for each student, in place of one for each rule")
    .option("--json", "print one line of JSON for each row")
    .addOption(new Option("--csv", "print a table for a spreadsheet").conflicts("json"))
    .action(async (paths: string[], options: CheckOptions) => {
      const progress = new ProgressReporter(stderr);
      const { students, skippedPaths } = await checkFiles(paths, (checkedCount, fileCount) =>
        progress.update(
          checkedCount / Math.max(1, fileCount),
          `Checked ${checkedCount} of ${pluralize(fileCount, "file")}`,
        ),
      ).finally(() => progress.stop());
      if (!students.every(({ results }) => results.every(holdsEveryRule))) process.exitCode = 1;
      if (options.summary && skippedPaths.length > 0)
        stderr.write(`${escapeControls(`Not counted as a student: ${skippedPaths.join(", ")}`)}\n`);
      await writeText(stdout, formatReport(students, options));
    });
}

function formatReport(students: readonly StudentResult[], { summary, json, csv }: CheckOptions): string {
  if (summary) {
    const rows = students.map(summarizeStudent);
    return json ? toJsonLines(rows) : csv ? toCsv(SUMMARY_COLUMNS, rows) : formatSummaryTable(rows);
  }
  const results = students.flatMap((student) => student.results);
  const rows = results.flatMap(getRuleRows);
  return json ? toJsonLines(rows) : csv ? toCsv(RULE_COLUMNS, rows) : formatText(results);
}
