import type { ReferenceEntry, ReferenceItem, ReferenceSection } from "virtual:reference";

/**
 * The entries and members that contain every word of `query`, ignoring case. Matches in names come first, as a
 * section of their own, and then matches in descriptions.
 */
export function searchReference(sections: readonly ReferenceSection[], query: string): ReferenceSection[] {
  const words = query.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
  const hasAllWords = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const entries = sections.flatMap((section) => section.entries);
  const matchesName: Matcher = (item, entry) => hasAllWords(`${entry.name} ${item.name}`);
  const matchesDescription: Matcher = (item, entry) =>
    !matchesName(item, entry) && hasAllWords(`${entry.name} ${item.name} ${item.description}`);
  // In a query such as "this.getPeach()", the part before the dot may be a variable and not a class.
  const lastName = /\.(\w+)\W*$/.exec(query)?.[1];
  const results = [
    { title: "In names", entries: filterEntries(entries, matchesName) },
    { title: "In descriptions", entries: filterEntries(entries, matchesDescription) },
  ].filter((section) => section.entries.length > 0);
  return results.length === 0 && lastName ? searchReference(sections, lastName) : results;
}

type Matcher = (item: ReferenceItem, entry: ReferenceEntry) => boolean;

function filterEntries(entries: readonly ReferenceEntry[], matches: Matcher): ReferenceEntry[] {
  return entries.flatMap((entry) => {
    const members = entry.members.filter((member) => matches(member, entry));
    return members.length > 0 || matches(entry, entry) ? { ...entry, members } : [];
  });
}
