// Reads the students of a pasted roster. Every guess is reported in a notice, for the teacher to confirm.
import { getNameKey, isBlank, isTooLong, truncateCharacters } from "@peaches/protocol";
import { PROJECT_LIMITS } from "@peaches/protocol/projects";
import { ApiError } from "../api-error";
import { TOO_MANY_STUDENTS } from "../storage/projects/classroom-store";
import { formatNumberedName } from "../storage/projects/names";
import { type Columns, countHeadings, findColumns, GROUP_LABEL } from "./roster-columns";
import { type Cell, parseTable, type Row } from "./roster-table";

export interface RosterStudent {
  readonly name: string;
  readonly group?: string;
  readonly studentNumber?: string;
}

export interface Roster {
  readonly students: readonly RosterStudent[];
  readonly notices: readonly string[];
}

export const ROSTER_TOO_LARGE = `A list of names has at most ${PROJECT_LIMITS.rosterBytes / 1024} KB.`;

/** Leaves room for a heading above every student. */
const MAX_ROW_COUNT = 2 * PROJECT_LIMITS.students + 1;
const MAX_COLUMN_COUNT = PROJECT_LIMITS.students;
const MAX_TITLE_ROW_COUNT = 10;
const MAX_QUOTED_LENGTH = 40;
const TITLE =
  /\b(class(room|list)?|roster|register|(student|name) list|list of|(period|year|term|lesson) \d+|20\d\d)\b|:$|^#/i;
const FOOTER = /^total\b|^count\W*\d*$|^\d+ (students|pupils|rows|records)\b/i;
const LIST_MARKER = /^(\d+[.)]\s*|[-*•] )(?=\p{L})/u;
const TRAILING_EMAIL = / [<(]?[^\s@]+@\S+$/;
const NAME_SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;

export function parseRoster(text: string): Roster {
  if (Buffer.byteLength(text) > PROJECT_LIMITS.rosterBytes) throw new ApiError("limit", ROSTER_TOO_LARGE);
  const table = parseTable(text);
  if (table.length > MAX_ROW_COUNT || table.some(({ cells }) => cells.length > MAX_COLUMN_COUNT))
    throw new ApiError("limit", TOO_MANY_STUDENTS);
  const notices = new Set<string>();
  const students = readStudents(toOneStudentPerRow(table), notices);
  if (students.length === 0) throw new ApiError("invalid", "The list has no names. Put one on each line.");
  if (text.includes("\uFFFD"))
    notices.add(
      "Some letters are unreadable (\uFFFD). Copy the names from the spreadsheet itself, or correct them.",
    );
  return { students: numberRepeatedNames(students, notices), notices: [...notices] };
}

function quoteRow({ cells }: Row): string {
  const text = cells.flatMap((cell) => cell.text || []).join(", ");
  return `“${truncateCharacters(text.slice(0, 2 * MAX_QUOTED_LENGTH), MAX_QUOTED_LENGTH)}”`;
}

/** Reshapes a single line of names, and a table with a column for each group. */
function toOneStudentPerRow(table: readonly Row[]): readonly Row[] {
  const [first] = table;
  if (!first || first.cells.length < 2) return table;
  const pickCell = ({ lineNumber, cells }: Row, index: number): Row[] =>
    cells[index]?.text ? [{ lineNumber, cells: [cells[index]] }] : [];
  if (first.cells.every(({ text }) => GROUP_LABEL.test(text)))
    return first.cells.flatMap((_, index) => table.flatMap((row) => pickCell(row, index)));
  const isList =
    table.length === 1 &&
    countHeadings(first) === 0 &&
    first.cells.every(({ text }) => !/^\S*[@\d]/.test(text) && !GROUP_LABEL.test(text)) &&
    (first.cells.length > 2 || first.cells.every(({ text }) => text.includes(" ")));
  return isList ? first.cells.flatMap((_, index) => pickCell(first, index)) : table;
}

function readStudents(table: readonly Row[], notices: Set<string>): RosterStudent[] {
  const skipRow = (row: Row, description: string): void =>
    void notices.add(`Line ${row.lineNumber}, ${quoteRow(row)}, was skipped as ${description}.`);
  const headingCounts = table.slice(0, MAX_TITLE_ROW_COUNT).map(countHeadings);
  const headerIndex = headingCounts.indexOf(Math.max(1, ...headingCounts));
  const header = table[headerIndex];
  const firstIndex = header
    ? headerIndex + 1
    : table.findIndex((row, index) => !isTitle(row, table.slice(index + 1)));
  for (const row of table.slice(0, Math.max(0, firstIndex)))
    skipRow(row, row === header ? "a header" : "a title");

  const rows: (Row & { section?: string })[] = [];
  let section: string | undefined;
  for (const row of table.slice(Math.max(0, firstIndex))) {
    const texts = row.cells.flatMap(({ text }) => text || []);
    const [firstText = ""] = texts;
    if (texts.length === 1 && GROUP_LABEL.test(firstText)) section = firstText.replace(/:$/, "");
    else if (countHeadings(row) === texts.length) skipRow(row, "a header");
    else if (FOOTER.test(firstText)) skipRow(row, "a total");
    else rows.push({ ...row, section });
  }
  if (rows.length > PROJECT_LIMITS.students) throw new ApiError("limit", TOO_MANY_STUDENTS);

  const columns = findColumns(header, rows);
  if (!header && rows.some(({ cells }) => cells.some((cell, index) => isIgnored(cell, index, columns))))
    notices.add(
      "Only the names and groups are used. If a column was misread, add a header such as “Name, Group, Student number”.",
    );
  return rows.flatMap((row) => {
    const cells = header ? joinSplitName(row.cells, header, columns) : row.cells;
    if (header && cells.length > header.cells.length)
      notices.add("Some lines have more columns than the header, and those columns were left out.");
    const name = readName(cells, columns, header !== undefined, notices);
    if (isBlank(name)) {
      skipRow(row, "it has no name");
      return [];
    }
    const readCell = (index: number | undefined): string | undefined =>
      (index !== undefined && cells[index]?.text) || undefined;
    const group = readCell(columns.groupIndex) ?? row.section;
    const studentNumber = readCell(columns.numberIndex);
    if ([name, group ?? "", studentNumber ?? ""].some((text) => isTooLong(text, PROJECT_LIMITS.name)))
      throw new ApiError(
        "limit",
        `Line ${row.lineNumber}, ${quoteRow(row)}, is too long: a name or a student number has at most ${PROJECT_LIMITS.name} characters.`,
      );
    return [{ name, group, studentNumber }];
  });
}

/** Without a header, a title has a title's words, or stands apart from a table of several columns. */
function isTitle({ cells, lineNumber }: Row, [first, second]: readonly Row[]): boolean {
  const text = cells[0]?.text ?? "";
  const isApart =
    cells.length === 1 &&
    first !== undefined &&
    first.cells[1]?.followsCommaAndSpace === false &&
    first.lineNumber > lineNumber + 1 &&
    second?.lineNumber === first.lineNumber + 1;
  return (isApart || TITLE.test(text)) && !GROUP_LABEL.test(text);
}

function isIgnored({ text }: Cell, index: number, { nameIndexes, groupIndex }: Columns): boolean {
  return text !== "" && index !== groupIndex && !nameIndexes.includes(index);
}

/** An unquoted "Lee, Ann" in a column of full names gives its row one cell more than the header. */
function joinSplitName(cells: readonly Cell[], header: Row, { nameIndexes }: Columns): readonly Cell[] {
  const [index = 0] = nameIndexes;
  const [last, first] = cells.slice(index);
  if (nameIndexes.length > 1 || cells.length <= header.cells.length || !last || !first?.followsCommaAndSpace)
    return cells;
  return cells.toSpliced(index, 2, { ...last, text: `${last.text}, ${first.text}` });
}

function readName(
  cells: readonly Cell[],
  { nameIndexes }: Columns,
  hasHeader: boolean,
  notices: Set<string>,
): string {
  const parts = nameIndexes.flatMap((index) => (cells[index]?.text ? [cells[index]] : []));
  const texts = parts.map(({ text }) => text.replace(LIST_MARKER, "").replace(TRAILING_EMAIL, ""));
  // Beside a column of first names, "Name" may be the full name.
  const fullName = texts.find(
    (text) => hasHeader && texts.some((part) => text.startsWith(`${part} `) || text.endsWith(` ${part}`)),
  );
  const name = fullName ?? texts.join(!hasHeader && parts[1]?.followsCommaAndSpace ? ", " : " ");
  const [, last, first] = /^([\p{L}\p{M} .'’-]+), ?(\p{L}[^,]*)$/u.exec(name) ?? [];
  if (!last || !first || NAME_SUFFIX.test(first)) return name;
  notices.add("A name with a comma was read as “Last, First”.");
  return `${first} ${last.trim()}`;
}

function numberRepeatedNames(students: readonly RosterStudent[], notices: Set<string>): RosterStudent[] {
  const takenKeys = new Set(students.map(({ name }) => getNameKey(name)));
  const lastCopyNumbers = new Map<string, number>();
  return students.map((student) => {
    const key = getNameKey(student.name);
    let copyNumber = (lastCopyNumbers.get(key) ?? 0) + 1;
    while (copyNumber > 1 && takenKeys.has(getNameKey(formatNumberedName(student.name, copyNumber))))
      copyNumber++;
    lastCopyNumbers.set(key, copyNumber);
    if (copyNumber === 1) return student;
    const name = formatNumberedName(student.name, copyNumber);
    takenKeys.add(getNameKey(name));
    notices.add(`“${student.name}” is listed more than once, so one of them is “${name}”.`);
    return { ...student, name };
  });
}
