// The rules for the names of files and members.
import { getNameKey, truncateCharacters } from "@peaches/protocol";
import { PROJECT_LIMITS } from "@peaches/protocol/projects";

/** Valid on every file system, and never hidden or a path. */
const FILE_NAME_PATTERN = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .()-]*\.[cm]?[jt]s$/u;
const MAX_FILE_NAME_BYTES = 240;

export const FILE_NAME_RULE = `A file's name has at most ${PROJECT_LIMITS.fileName} letters, digits, spaces, hyphens or underscores, and ends in .ts or .js.`;

export function isValidFileName(name: string): boolean {
  return (
    FILE_NAME_PATTERN.test(name) &&
    [...name].length <= PROJECT_LIMITS.fileName &&
    Buffer.byteLength(name) <= MAX_FILE_NAME_BYTES
  );
}

/** `name`, or else the first of `formatCopy(2)`, `formatCopy(3)` and so on that is not in `takenNames`. */
export function getUniqueName(
  name: string,
  takenNames: readonly string[],
  formatCopy = (copyNumber: number): string => formatNumberedName(name, copyNumber),
): string {
  const takenKeys = new Set(takenNames.map(getNameKey));
  let uniqueName = name;
  for (let copyNumber = 2; takenKeys.has(getNameKey(uniqueName)); copyNumber++)
    uniqueName = formatCopy(copyNumber);
  return uniqueName;
}

export function formatNumberedName(name: string, copyNumber: number): string {
  const suffix = ` (${copyNumber})`;
  const maxLength = PROJECT_LIMITS.name - suffix.length;
  return (name.length > maxLength ? truncateCharacters(name, maxLength) : name) + suffix;
}
