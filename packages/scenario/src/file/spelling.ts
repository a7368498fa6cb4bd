import { closest, distance } from "fastest-levenshtein";
import { SCENARIO_LIMITS } from "../scenario";

/** The maximum Levenshtein distance at which a word is suggested. */
const MAX_EDIT_DISTANCE = 2;

/** Maps `round_limit`, `Round Limit` and `roundLimit` to one form, including their full-width variants. */
export function normalizeWord(word: string): string {
  if (isTooLong(word) || /^[a-z]*$/.test(word)) return word;
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]/g, "");
}

export function findWord<Word extends string>(input: string, known: readonly Word[]): Word | undefined {
  const exact = known.find((word) => word === input);
  if (exact !== undefined) return exact;
  const normalized = normalizeWord(input);
  return known.find((word) => normalizeWord(word) === normalized);
}

/** Suggests the nearest of `known` to `input`, or lists them all if none is near. */
export function formatSuggestion(input: string, known: readonly string[]): string {
  const choices = `Use one of: ${known.join(", ")}.`;
  if (isTooLong(input)) return choices;
  const nearest = closest(normalizeWord(input), known.map(normalizeWord));
  const editDistance = distance(normalizeWord(input), nearest);
  return editDistance <= MAX_EDIT_DISTANCE && editDistance < nearest.length
    ? `Did you mean "${findWord(nearest, known)}"?`
    : choices;
}

/** No known word is this long, and computing edit distances for a file-sized word would block a server. */
function isTooLong(word: string): boolean {
  return word.length > SCENARIO_LIMITS.wordLength;
}
