import type { z } from "zod";

/** Control characters, lone surrogates and bidirectional overrides. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu;

/** Returns one line of printable text, with single spaces. */
export function normalizeText(text: string): string {
  return text.replace(/\s/g, " ").replace(UNPRINTABLE, "").replace(/ +/g, " ").trim();
}

/** U+2800 is the blank Braille pattern. */
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** Fits the longest emoji, and bounds the combining marks on one grapheme. */
const CODE_UNITS_PER_CHARACTER = 16;

/** Whether `text` has no visible character. */
export function isBlank(text: string): boolean {
  return text.replace(INVISIBLE, "") === "";
}

/** Compares names, ignoring case, compatibility forms and invisible characters. */
export function isSameName(first: string, second: string): boolean {
  return getNameKey(first) === getNameKey(second);
}

/** Equal for the names that `isSameName` takes as one. */
export function getNameKey(name: string): string {
  return name.normalize("NFKC").replace(INVISIBLE, "").toLowerCase();
}

export function isTooLong(text: string, maxCharacters: number): boolean {
  if (text.length > maxCharacters * CODE_UNITS_PER_CHARACTER) return true;
  return countCharacters(normalizeText(text)) > maxCharacters;
}

export function truncateCharacters(text: string, count: number): string {
  return splitGraphemes(text).slice(0, count).join("");
}

/** Counts graphemes: a family emoji, or a letter with its accents, is one. */
export function countCharacters(text: string): number {
  return splitGraphemes(text).length;
}

function splitGraphemes(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Formats the first issue with its path, as in "ready: Invalid input". */
export function formatValidationError(error: z.core.$ZodError): string {
  const [issue] = error.issues;
  const path = issue?.path.join(".");
  return path ? `${path}: ${issue?.message}` : (issue?.message ?? "Invalid input");
}
