// Splits a pasted roster into rows and cells.
import { normalizeText } from "@peaches/protocol";
import { parse } from "csv-parse/sync";
import { ApiError } from "../api-error";

export interface Cell {
  readonly text: string;
  /** It follows a comma and a space, as the first name of "Lee, Ann" does. */
  readonly followsCommaAndSpace: boolean;
}

export interface Row {
  readonly lineNumber: number;
  readonly cells: readonly Cell[];
}

/** Far above the longest name. It bounds the time that patterns take. */
const MAX_CELL_LENGTH = 300;

/** Omits blank rows, and the blank cells at the end of a row. */
export function parseTable(roster: string): Row[] {
  // Excel may start a file with a line such as "sep=;".
  const text = roster.replace(/^\uFEFF?(sep=.)?/i, "").replaceAll(/\r\n?|[\u2028\u2029]/g, "\n");
  const delimiter = detectDelimiter(text);
  const rows: Row[] = [];
  const addRow = (record: string[], { lines }: { lines: number }): null => {
    const cells = record.map((cell, index) => ({
      text: removeQuotes(normalizeText(cell)).slice(0, MAX_CELL_LENGTH).normalize("NFC"),
      followsCommaAndSpace: delimiter === "," && index > 0 && /^\s/.test(cell),
    }));
    const cellCount =
      cells.findLastIndex((cell) => /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(cell.text)) + 1;
    const isCodeFence = cells[0]?.text.startsWith("```");
    if (cellCount > 0 && !isCodeFence) rows.push({ lineNumber: lines, cells: cells.slice(0, cellCount) });
    return null;
  };
  try {
    parse(text, {
      delimiter,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      on_record: addRow,
    });
  } catch {
    const lineNumber = (rows.at(-1)?.lineNumber ?? 0) + 1;
    throw new ApiError("invalid", `A quotation mark on or after line ${lineNumber} is never closed.`);
  }
  return rows;
}

/** A comma is the last resort, since it also occurs in a name. */
function detectDelimiter(text: string): string {
  const lines = text.replaceAll(/"[^"\n]*"/g, "").split("\n");
  const countLines = (delimiter: string): number => lines.filter((line) => line.includes(delimiter)).length;
  const commaCount = countLines(",");
  return ["\t", ";", "|"].find((delimiter) => countLines(delimiter) > commaCount / 2) ?? ",";
}

/** The parser keeps the quotes of a cell that starts with a space. */
function removeQuotes(text: string): string {
  return /^"([^"]*)"$/.exec(text)?.[1]?.trim() ?? text;
}
