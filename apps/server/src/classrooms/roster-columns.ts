// Finds which of a roster's columns hold names, groups and student numbers, from its header or else from its values.
import type { Row } from "./roster-table";

type ColumnKind = "name" | "firstName" | "lastName" | "group" | "id" | "number" | "other";

export interface Columns {
  /** In the order in which they are joined. */
  readonly nameIndexes: readonly number[];
  readonly groupIndex?: number;
  /** Found only by its heading. */
  readonly numberIndex?: number;
}

const GROUP_WORD = "group|team|table|groupe|gruppe|grupo|gruppo|groep|equipe|équipe|equipo";
const PERSON_WORD = "student|pupil|learner|participant|child|member";

/** Each matches a whole heading, as `getHeadingKind` normalises it. */
const HEADING_PATTERNS: Readonly<Record<ColumnKind, string>> = {
  firstName: `((${PERSON_WORD})s?)?((first|given|preferred|fore)(names?)?|prenoms?|vorname|voornaam)`,
  lastName: `((${PERSON_WORD})s?)?((last|family|sur|second)(names?)?|nomdefamille|nachname|familienname|apellidos?|cognome|sobrenome|achternaam)`,
  name: `(${PERSON_WORD})s?|((${PERSON_WORD})s?)?(full|display)?names?(of(${PERSON_WORD})s?|lastfirst)?|lastfirst|lastnamefirstname|noms?|nombres?|nome|naam|eleves?|schuler(in)?|alumnos?|estudiantes?`,
  group: `(project)?(${GROUP_WORD})s?(name|number|no|id)?`,
  id: `(${PERSON_WORD})?id(number)?|(${PERSON_WORD})(number|no|nr)`,
  // It may only count the rows, so `id` takes precedence.
  number: "number|no|nr",
  other: `(${PERSON_WORD})?e?mail(address|adresse)?|username|login|class|form|section|year|grade|gender|middlename|notes?|courriel|correo`,
};
const HEADINGS = Object.entries(HEADING_PATTERNS).map(([kind, pattern]) => ({
  kind: kind as ColumnKind,
  pattern: new RegExp(`^(${pattern})$`),
}));

/** Such as "Group 1" or "Team B". */
export const GROUP_LABEL = new RegExp(`^(${GROUP_WORD})( ?#?\\d+| \\p{L}):?$`, "iu");
const MAX_NAME_COLUMNS = 3;

function getHeadingKind(text: string): ColumnKind | undefined {
  const key = text
    .normalize("NFD")
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, "");
  return HEADINGS.find(({ pattern }) => pattern.test(key))?.kind;
}

/** The number of known headings in `row`, or 0 if it is no header. A surname such as Child or No is not enough. */
export function countHeadings({ cells }: Row): number {
  const texts = cells.map(({ text }) => text).filter(Boolean);
  if (texts.some((text) => text.includes("@") || /^\d+$/.test(text))) return 0;
  const headings = texts.filter(getHeadingKind);
  const isUnmistakable = (text: string): boolean => /name|mail|^(students?|group|team)$/i.test(text);
  return headings.length > texts.length / 2 || headings.some(isUnmistakable) ? headings.length : 0;
}

export function findColumns(header: Row | undefined, rows: readonly Row[]): Columns {
  const kinds = header?.cells.map(({ text }) => getHeadingKind(text)) ?? [];
  const findIndex = (kind: ColumnKind): number | undefined =>
    kinds.includes(kind) ? kinds.indexOf(kind) : undefined;
  const [first, last, full] = [findIndex("firstName"), findIndex("lastName"), findIndex("name")];
  // Beside "Vorname" or "Surname", "Name" is the other half.
  const nameIndexes = [...new Set([first ?? full, last ?? full])].filter((index) => index !== undefined);
  const numberIndex = findIndex("id") ?? findIndex("number");
  if (nameIndexes.length > 0) return { nameIndexes, groupIndex: findIndex("group"), numberIndex };
  const inferred = inferColumns(rows, (index) => kinds[index] === undefined);
  return { ...inferred, groupIndex: findIndex("group") ?? inferred.groupIndex, numberIndex };
}

function inferColumns(rows: readonly Row[], isCandidate: (index: number) => boolean): Columns {
  const columnCount = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: columnCount }, (_, index) =>
    isCandidate(index) ? rows.flatMap(({ cells }) => cells[index]?.text || []) : [],
  );
  const isName = (text: string): boolean =>
    /\p{L}/u.test(text) && (text.includes(" ") || !/[@\d]/.test(text)) && !GROUP_LABEL.test(text);
  const isNameColumn = (values: string[]): boolean =>
    isMostly(values, isName) && !values.every((text) => text.length === 1 && /[a-z]/i.test(text));
  const firstIndex = [isNameColumn, (values: string[]) => values.length > 0]
    .map((predicate) => columns.findIndex(predicate))
    .find((index) => index >= 0);
  if (firstIndex === undefined) return { nameIndexes: [] };

  const hasFullNames = isMostly(columns[firstIndex] ?? [], (text) => text.includes(" "));
  const isGroupColumn = (values: string[], index: number): boolean => {
    if (index === firstIndex || values.length <= rows.length / 2) return false;
    if (isMostly(values, (text) => GROUP_LABEL.test(text))) return true;
    const isGender = values.every((text) => /^(m|f|male|female)$/i.test(text));
    const hasRepeats = new Set(values).size <= Math.ceil(values.length / 2) && values.length > 1;
    return !isGender && hasRepeats && (hasFullNames || !isNameColumn(values));
  };
  const groupIndex = columns.findIndex(isGroupColumn);
  const nameIndexes = [firstIndex];
  for (let index = firstIndex + 1; index < firstIndex + MAX_NAME_COLUMNS; index++) {
    const values = columns[index] ?? [];
    if (index === groupIndex || !isMostly(values, (text) => isName(text) && !/\d|^(fe)?male$/i.test(text)))
      break;
    if (values.length > 2 && values.every((text) => /^[mf]$/i.test(text))) break;
    nameIndexes.push(index);
  }
  return { nameIndexes, groupIndex: groupIndex < 0 ? undefined : groupIndex };
}

function isMostly(values: readonly string[], predicate: (text: string) => boolean): boolean {
  return values.filter(predicate).length > values.length / 2;
}
