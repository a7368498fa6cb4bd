/// <reference lib="es2024.collection" />
// Divides a roster's students into groups.
import { getNameKey } from "@peaches/protocol";
import { PROJECT_LIMITS } from "@peaches/protocol/projects";
import { formatNumberedName } from "../storage/projects/names";
import type { Roster } from "./roster";

export interface Grouping {
  readonly groups: readonly { readonly name: string; readonly studentNames: readonly string[] }[];
  readonly notices: readonly string[];
}

/** Keeps the groups that the roster names. The other students form groups of at most `groupSize`, in order. */
export function formGroups({ students, notices: rosterNotices }: Roster, groupSize: number): Grouping {
  const notices = [...rosterNotices];
  const studentsByGroup = Map.groupBy(students, ({ group }) => getNameKey(formatGroupName(group ?? "")));
  const ungroupedNames = studentsByGroup.get("")?.map(({ name }) => name) ?? [];
  studentsByGroup.delete("");
  if (studentsByGroup.size > 0) notices.push("The groups are those in the list.");
  const groups = [...studentsByGroup.values()].flatMap((members) => {
    const name = formatGroupName(members[0]?.group ?? "");
    const names = members.map((member) => member.name);
    if (names.length <= PROJECT_LIMITS.members) return [{ name, studentNames: names }];
    notices.push(`“${name}” has more than ${PROJECT_LIMITS.members} students, so it was divided.`);
    return divideEvenly(names, groupSize).map((studentNames, index) => ({
      name: formatNumberedName(name, index + 1),
      studentNames,
    }));
  });
  groups.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  if (groups.length > 0 && ungroupedNames.length > 0)
    notices.push("Students with no group were put into new ones.");
  let groupNumber = 0;
  for (const studentNames of divideEvenly(ungroupedNames, groupSize)) {
    do groupNumber++;
    while (studentsByGroup.has(getNameKey(`Group ${groupNumber}`)));
    groups.push({ name: `Group ${groupNumber}`, studentNames });
  }
  return { groups, notices };
}

/** A spreadsheet may write the number 1 as 01 or 1.0. */
function formatGroupName(label: string): string {
  const digits = /^(\d{1,6})([.,]0+)?$/.exec(label.normalize("NFKC"))?.[1];
  if (digits) return `Group ${Number(digits)}`;
  return /^[a-z]$/i.test(label) ? `Group ${label.toUpperCase()}` : label;
}

/** The fewest groups of at most `maxSize`, whose sizes differ by at most 1. */
function divideEvenly(names: readonly string[], maxSize: number): string[][] {
  const groupCount = Math.ceil(names.length / maxSize);
  const getStart = (index: number): number => Math.ceil((index * names.length) / groupCount);
  return Array.from({ length: groupCount }, (_, index) => names.slice(getStart(index), getStart(index + 1)));
}
