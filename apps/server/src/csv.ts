import { escapeControls } from "@peaches/rules";
import { stringify } from "csv-stringify/sync";

type CsvCell = string | number | boolean | null | undefined;

/**
 * Unlike csv-stringify's `escape_formulas`, this allows for leading spaces and does not escape negative
 * numbers.
 */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/**
 * CSV with a header row. The byte order mark tells Excel that it is UTF-8. Strings that would run as formulas
 * get a leading apostrophe, and control characters are escaped. Numbers are not quoted.
 */
export function toCsv<Column extends string>(
  columns: readonly Column[],
  rows: readonly Readonly<Partial<Record<Column, CsvCell>>>[],
): string {
  return stringify([[...columns], ...rows.map((row) => columns.map((column) => row[column]))], {
    bom: true,
    record_delimiter: "windows",
    quoted_match: /;/,
    cast: { boolean: String, string: (text) => (FORMULA.test(text) ? "'" : "") + escapeControls(text) },
  });
}
