/** Unpaired surrogates, which UTF-8 cannot encode. They come from JSON escapes or from truncated text. */
const LONE_SURROGATES = /\p{Surrogate}/gu;

/** As `String.prototype.toWellFormed`, which some supported browsers lack. */
export function toWellFormed(text: string): string {
  return text.replace(LONE_SURROGATES, "\uFFFD");
}

/**
 * Applies `repairText` to the keys and string values of a flat record. Returns `record` itself if nothing
 * changes. `repairText` must not change printable ASCII.
 */
export function toWellFormedFields<Fields extends object>(record: Fields, repairText = toWellFormed): Fields {
  if (isPrintableAscii(record)) return record;
  const repair = (part: unknown): unknown => (typeof part === "string" ? repairText(part) : part);
  const entries = Object.entries(record);
  if (entries.flat().every((part) => Object.is(repair(part), part))) return record;
  return Object.fromEntries(entries.map((entry) => entry.map(repair))) as Fields;
}

const PRINTABLE_ASCII = /^[ -~]*$/;

/** Tests all keys and string values at once, since every event of a user's class is repaired. */
function isPrintableAscii(record: object): boolean {
  let text = "";
  for (const key of Object.keys(record)) {
    const value = (record as Record<string, unknown>)[key];
    text += typeof value === "string" ? key + value : key;
  }
  return PRINTABLE_ASCII.test(text);
}

/** Terminal control characters, bidirectional controls and line separators. */
const CONTROL_CHARACTERS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const MAX_QUOTE_LENGTH = 40;

/** Returns `text` well formed, with each control character replaced by its `\u` escape. */
export function escapeControls(text: string): string {
  return replaceControls(text, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** As `escapeControls`, but keeps the length: each control character becomes one space or one U+FFFD. */
export function sanitizeText(text: string): string {
  return replaceControls(text, (control) => (/\s/.test(control) ? " " : "\uFFFD"));
}

/** Applies `sanitizeText` to the keys and string values of a flat record. */
export function sanitizeFields<Fields extends object>(record: Fields): Fields {
  return toWellFormedFields(record, sanitizeText);
}

function replaceControls(text: string, getReplacement: (control: string) => string): string {
  return toWellFormed(text).replace(CONTROL_CHARACTERS, getReplacement);
}

/** Truncates, escapes and quotes untrusted `text` for use in a message. */
export function quoteText(text: string): string {
  const short = text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
  return escapeControls(JSON.stringify(toWellFormed(short)));
}
