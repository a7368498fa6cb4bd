// Zod schemas for hand-written JSON. Each normalizes its input first, so its JSON Schema describes only the canonical form.
import { escapeControls, quoteText } from "@peaches/rules";
import * as z from "zod/mini";
import { SCENARIO_LIMITS } from "../scenario";
import { findWord, formatSuggestion, normalizeWord } from "./spelling";

type ErrorMap = (issue: { readonly input?: unknown }) => string;

interface ObjectOptions {
  /** By default, a key whose value is `null` counts as absent. */
  readonly keepNull?: boolean;
  readonly ignoreUnknownKeys?: boolean;
}

/** The `params` of an issue whose path points at a key rather than at its value. */
export const KEY_ISSUE = { isKey: true };

export function formatMismatch(expected: string, actual: unknown): string {
  return `Expected ${expected}, but found ${describeValue(actual)}.`;
}

export function formatUnknownWord(input: string, noun: string, words: readonly string[]): string {
  return `${quoteText(input)} is not ${noun}. ${formatSuggestion(input, words)}`;
}

export function createMismatchError(expected: string): ErrorMap {
  return ({ input }) => formatMismatch(expected, input);
}

/** Matches keys by `normalizeWord`, and suggests the nearest key for an unknown one. */
export function createObjectSchema<Shape extends z.core.$ZodShape>(
  shape: Shape,
  { keepNull = false, ignoreUnknownKeys = false }: ObjectOptions = {},
): z.ZodMiniType<z.output<z.ZodMiniObject<Shape>>> {
  const keys = Object.keys(shape);
  const keyByNormalizedForm = new Map(keys.map((key) => [normalizeWord(key), key]));
  const normalizeKeys = z.transform((input, { issues }) => {
    if (typeof input !== "object" || input === null || Array.isArray(input)) return input;
    const output: Record<string, unknown> = {};
    for (const [inputKey, value] of Object.entries(input)) {
      const key = keyByNormalizedForm.get(normalizeWord(inputKey));
      if (key === undefined && !ignoreUnknownKeys) {
        const message = formatUnknownWord(inputKey, "a key that belongs here", keys);
        issues.push({ code: "custom", input, path: [inputKey], params: KEY_ISSUE, message });
        return z.NEVER;
      }
      if (key !== undefined && (keepNull || value !== null)) output[key] = value;
    }
    return output;
  });
  return z.pipe(normalizeKeys, z.strictObject(shape, { error: createMismatchError("an object in { }") }));
}

export function createListSchema<Element extends z.ZodMiniType>(element: Element): z.ZodMiniArray<Element> {
  return z.array(element, { error: createMismatchError("a list in [ ]") });
}

/** Also accepts digits in quotes. */
export function createIntegerSchema(
  min: number,
  max: number = SCENARIO_LIMITS.number,
  expected = `a whole number from ${min} to ${max}`,
): z.ZodMiniType<number> {
  const isNumeric = (input: unknown): boolean =>
    typeof input === "number" || (typeof input === "string" && /^-?\d+$/.test(input));
  return preprocess(
    (input) => (isNumeric(input) ? Number(String(input)) : input),
    z.int({ error: createMismatchError(expected) }).check(z.gte(min), z.lte(max)),
  );
}

/** Also accepts `true` and `false` in quotes. */
export function createBooleanSchema(): z.ZodMiniType<boolean> {
  return preprocess(
    (input) => {
      const word = typeof input === "string" && findWord(input, ["true", "false"]);
      return word ? word === "true" : input;
    },
    z.boolean({ error: createMismatchError("true or false") }),
  );
}

export function createStringSchema(): z.ZodMiniString<string> {
  return z.string({ error: createMismatchError("text in double quotes") });
}

/** A short string that is safe to display anywhere. Also accepts a number, as its digits. */
export function createLabelSchema(): z.ZodMiniType<string> {
  const maxLength = SCENARIO_LIMITS.wordLength;
  return preprocess(
    (input) => (typeof input === "number" ? String(input) : input),
    createStringSchema().check(
      z.refine((label) => label !== "" && label.length <= maxLength, {
        error: createMismatchError(`1 to ${maxLength} characters`),
      }),
      z.refine((label) => escapeControls(label) === label, {
        error: ({ input }) => `${describeValue(input)} holds a control character.`,
      }),
      z.meta({ minLength: 1, maxLength }),
    ),
  );
}

/** Matches `words` by `findWord`. `noun` completes the error message "… is not". */
export function createEnumSchema<const Word extends string>(
  noun: string,
  words: readonly Word[],
): z.ZodMiniType<Word> {
  const error: ErrorMap = ({ input }) =>
    typeof input === "string"
      ? formatUnknownWord(input, noun, words)
      : formatMismatch("text in double quotes", input);
  return preprocess(
    (input) => (typeof input === "string" && findWord(input, words)) || input,
    z.enum(words, { error }) as z.ZodMiniType<Word>,
  );
}

export function preprocess<Output>(
  normalize: (input: unknown) => unknown,
  schema: z.ZodMiniType<Output>,
): z.ZodMiniType<Output> {
  return z.pipe(z.transform(normalize), schema);
}

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "object" && value !== null) return "an object";
  return typeof value === "string" ? quoteText(value) : String(value);
}
