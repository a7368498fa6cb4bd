import { sanitizeText, toWellFormed } from "@peaches/rules";
import { SANDBOX_LIMITS } from "../limits";
import { InvalidReplyError, parseReplyJson } from "../messages/invalid-reply";

/** The JSON escapes that can denote a character that `sanitizeText` replaces. */
const CONTROL_ESCAPE = /\\[bfnrtu]/;

export function assertReplySize(json: string): void {
  if (json.length > SANDBOX_LIMITS.bytes.world)
    throw new InvalidReplyError("has grown too large to send or save.");
}

/** A mod can disable the library's guards, so control characters and lone surrogates are replaced here too. */
export function sanitizeReplyJson(json: string): string {
  if (!CONTROL_ESCAPE.test(json) && sanitizeText(json) === json) return json;
  const cleanJson = JSON.stringify(cleanValue(parseReplyJson(json), 0, sanitizeText));
  // A number such as 1e20 is longer than it was.
  assertReplySize(cleanJson);
  return cleanJson;
}

/** A saved game must be restored unchanged, and is never displayed. */
function isRawField(name: string, depth: number): boolean {
  return depth === 0 && name === "saved";
}

/** Mutates `value`. */
function cleanValue(value: unknown, depth: number, cleanText: (text: string) => string): unknown {
  if (typeof value === "string") return cleanText(value);
  if (typeof value !== "object" || value === null) return value;
  const fields = value as Record<string, unknown>;
  for (const name of Object.keys(fields)) {
    const field = cleanValue(fields[name], depth + 1, isRawField(name, depth) ? toWellFormed : cleanText);
    const cleanName = cleanText(name);
    if (cleanName !== name) Reflect.deleteProperty(fields, name);
    fields[cleanName] = field;
  }
  return value;
}
