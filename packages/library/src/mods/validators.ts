// Validators for a mod's actions and counters.
import {
  ACTION_KEYS,
  ACTION_NAME_PATTERN,
  type ExtraAction,
  Location,
  MAX_AMOUNT,
  MAX_COUNTERS,
  MAX_LABEL_LENGTH,
  MAX_PHRASE_LENGTH,
} from "@peaches/rules";
import type { ErrorReporter } from "./mod";

const MAX_QUOTE_LENGTH = 40;

/** Validates a value from a mod. */
export interface Validator {
  /** Completes the phrase "must be" in an error message. */
  readonly expected: string;
  readonly accepts: (value: unknown) => boolean;
}

/** Formats `value` for an error message. */
export function describeValue(value: unknown): string {
  if (typeof value === "string")
    return JSON.stringify(value.length > MAX_QUOTE_LENGTH ? `${value.slice(0, MAX_QUOTE_LENGTH)}…` : value);
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

const MAX_COUNTER_LENGTH = 12;
const COUNTER_VALUE_TEXT = `a number, or text of up to ${MAX_COUNTER_LENGTH} characters`;

export const ACTION_LIST: Validator = {
  expected:
    'a list such as [{ name: "dig", label: "Dig here", run: () => this.dig() }], with names in small letters, ' +
    `labels of up to ${MAX_LABEL_LENGTH} characters, and any key one of ${ACTION_KEYS.join(", ")}`,
  accepts: (value) => Array.isArray(value) && Array.from(value).every(isAction),
};

const COUNTER: Validator = {
  expected: `${COUNTER_VALUE_TEXT}, or nothing`,
  accepts: (value) => value === undefined || isCounterValue(value),
};

const COUNTERS: Validator = {
  expected: `an object such as { Seeds: 3 }, with up to ${MAX_COUNTERS} short labels, each for ${COUNTER_VALUE_TEXT}`,
  accepts(value) {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return false;
    const entries = Object.entries(value);
    const isCounter = ([label, each]: [string, unknown]): boolean =>
      isLine(label, MAX_LABEL_LENGTH) && isCounterValue(each);
    return entries.length <= MAX_COUNTERS && entries.every(isCounter);
  },
};

/** Wraps each action's `run`, which is user code although it is not a member of the class. */
export function guardActions(list: readonly ExtraAction[], report: ErrorReporter): ExtraAction[] {
  return list.map((action) => {
    const { name, label, key, isAdvised } = action;
    function run(): unknown {
      try {
        return action.run();
      } catch (error) {
        return void report(error);
      }
    }
    return { name, label, key, isAdvised, run };
  });
}

function isAction(value: unknown): boolean {
  const { name, label, key, run } = Object(value) as Record<string, unknown>;
  return (
    typeof name === "string" &&
    ACTION_NAME_PATTERN.test(name) &&
    isLine(label, MAX_LABEL_LENGTH) &&
    (key === undefined || ACTION_KEYS.some((free) => free === key)) &&
    typeof run === "function" &&
    run.constructor.name !== "AsyncFunction"
  );
}

function isCounterValue(value: unknown): boolean {
  return typeof value === "number" ? Math.abs(value) <= MAX_AMOUNT : isLine(value, MAX_COUNTER_LENGTH);
}

function isLine(value: unknown, maxLength: number): boolean {
  return typeof value === "string" && value.length <= maxLength && /^(?=.*\S)\P{Cc}+$/u.test(value);
}

const AMOUNT: Validator = {
  expected: `a number from -${MAX_AMOUNT} to ${MAX_AMOUNT}`,
  accepts: (value) => typeof value === "number" && Math.abs(value) <= MAX_AMOUNT,
};

const CAPACITY: Validator = {
  expected: `a whole number from 0 to ${MAX_AMOUNT}, or Infinity`,
  accepts: (value) =>
    value === Infinity || (Number.isInteger(value) && AMOUNT.accepts(value) && Number(value) >= 0),
};

const ATTEMPT: Validator = {
  expected: "refuse(code, message), or nothing",
  accepts: (value) =>
    value === undefined || (isRecord(value) && isPhrase(value.code) && typeof value.message === "string"),
};

const MOVE_RESULT: Validator = {
  expected: "true or false, for whether the player moved",
  accepts: (value) => typeof value === "boolean" || ATTEMPT.accepts(value),
};

const LOCATION_NOTES: Validator = {
  expected: "an object that holds only numbers, short texts, true and false",
  accepts: (value) =>
    isRecord(value) &&
    Object.entries(value).every(
      ([name, note]) =>
        name !== "" &&
        isPhrase(name) &&
        !(name in Object.prototype) &&
        (isPhrase(note) || typeof note === "boolean" || AMOUNT.accepts(note)),
    ),
};

const ADVICE: Validator = {
  expected: "{ place, about, price } with a Location, a few words and a whole number, or nothing",
  accepts: (value) =>
    value === undefined ||
    (isRecord(value) &&
      value.place instanceof Location &&
      isPhrase(value.about) &&
      Number.isInteger(value.price) &&
      CAPACITY.accepts(value.price)),
};

const ROLE_NOTES: Validator = {
  expected: "an object of plain data, in which goal and firstAid are numbers",
  accepts: (value) => isRecord(value) && [value.goal ?? 0, value.firstAid ?? 0].every(AMOUNT.accepts),
};

/**
 * The rules call these methods on a seller or a Helper that defines them, although `Player` does not declare
 * them.
 */
export const OPTIONAL_METHODS: readonly string[] = ["adviceFor", "onSale", "sendTo", "recall"];

/** Validators for the members of `Location` and `Player` whose return values reach a client or a replay. */
export const RETURN_VALIDATORS: ReadonlyMap<string, Validator> = new Map([
  ["capacity", CAPACITY],
  ["score", AMOUNT],
  ["move", MOVE_RESULT],
  ["notesFor", LOCATION_NOTES],
  ["notes", ROLE_NOTES],
  ["adviceFor", ADVICE],
  ["extraActions", ACTION_LIST],
  ["extraActionsFor", ACTION_LIST],
  ["shownCounter", COUNTER],
  ["shownCounters", COUNTERS],
  ["refuseEntryTo", ATTEMPT],
  ...["play", "take", "drop", "eat", "call", "refuseTaking"].map((name) => [name, ATTEMPT] as const),
]);

/**
 * Methods whose callers need a result, so the built-in implementation runs if the override fails, as for
 * every getter. Other methods may already have called `super`, and repeating that would apply a move twice.
 */
export const QUERY_METHODS: ReadonlySet<string> = new Set([
  "notesFor",
  "getPeach",
  "getPlayers",
  "getLocation",
  "getHealth",
  "numberOfPeaches",
  "refuseTaking",
  "adviceFor",
  "knows",
  "give",
  "heal",
  "payBear",
  "saveMemory",
  "createHelper",
  "extraActions",
  "extraActionsFor",
  "shownCounters",
]);

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isPhrase(value: unknown): boolean {
  return typeof value === "string" && value.length <= MAX_PHRASE_LENGTH;
}
