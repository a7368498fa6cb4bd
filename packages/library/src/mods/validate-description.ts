import {
  type Description,
  findPictureError,
  FULL_HEALTH,
  type LocationKind,
  MAX_SEATS,
  type Role,
} from "@peaches/rules";
import { ModError } from "./mod";
import { describeValue, type Validator } from "./validators";

type FieldValidators<Described> = Readonly<
  Record<Exclude<keyof Described, "like" | "hasOwnLogic">, Validator>
>;

const MAX_DENSITY = 10;
const MAX_PEACHES = 100;

const DESCRIPTION: FieldValidators<Description> = {
  id: createTextValidator(
    '2 to 24 small letters, digits and dashes, such as "hot-spring"',
    /^[a-z][a-z\d-]{1,23}$/,
  ),
  name: createTextValidator("one line of 1 to 24 characters", /^(?=.*\S)\P{Cc}{1,24}$/u),
  help: createTextValidator("one line of 1 to 200 characters", /^(?=.*\S)\P{Cc}{1,200}$/u),
  colour: createTextValidator('a colour such as "#ff9e6d"', /^#[\da-f]{6}$/i),
  picture: { expected: "SVG text", accepts: (value) => value === undefined || typeof value === "string" },
  glyph: {
    expected: "one character",
    accepts: (value) =>
      typeof value === "string" &&
      /^\S{1,16}$/u.test(value) &&
      [...new Intl.Segmenter().segment(value)].length === 1,
  },
};

const KIND: FieldValidators<LocationKind> = {
  ...DESCRIPTION,
  letter: createTextValidator("one letter from A to Z, digit or punctuation mark", /^[!-~]$/),
  hidden: { expected: "true or false", accepts: (value) => typeof value === "boolean" },
  density: createNumberValidator("a number", Number.isFinite, 0, MAX_DENSITY),
  peaches: createNumberValidator("a whole number", Number.isInteger, 0, MAX_PEACHES),
  harm: createNumberValidator("a whole number", Number.isInteger, 0, FULL_HEALTH),
};

const ROLE: FieldValidators<Role> = {
  ...DESCRIPTION,
  side: createTextValidator('"team" or "rival"', /^(team|rival)$/),
  maxSeats: createNumberValidator("a whole number", Number.isInteger, 1, MAX_SEATS),
};

/** Throws a `ModError` for the first invalid field of a class's static `kind` or `role`. */
export function validateDescription(className: string, key: "kind" | "role", description: unknown): void {
  const validators: Readonly<Record<string, Validator>> = key === "kind" ? KIND : ROLE;
  const fields = Object.keys(validators).join(", ");
  if (typeof description !== "object" || description === null)
    throw new ModError(`${className} needs its own "static readonly ${key} = { … }", with ${fields}.`);
  const values = new Map(Object.entries(description));
  const unknownField = [...values.keys()].find((field) => !Object.hasOwn(validators, field));
  if (unknownField)
    throw new ModError(`${className}.${key} has no field ${describeValue(unknownField)}. It has ${fields}.`);
  for (const [field, { accepts, expected }] of Object.entries(validators)) {
    const value = values.get(field);
    if (!accepts(value))
      throw new ModError(
        `${className}.${key}.${field} is ${describeValue(value)}, but it must be ${expected}.`,
      );
  }
  const problem = values.get("picture") === undefined ? undefined : findPictureError(values.get("picture"));
  if (problem) throw new ModError(`${className}.${key}.picture ${problem}.`);
}

function createTextValidator(expected: string, pattern: RegExp): Validator {
  return { expected, accepts: (value) => typeof value === "string" && pattern.test(value) };
}

function createNumberValidator(
  noun: string,
  isValidNumber: (value: number) => boolean,
  min: number,
  max: number,
): Validator {
  return {
    expected: `${noun} from ${min} to ${max}`,
    accepts: (value) =>
      value === undefined ||
      (typeof value === "number" && isValidNumber(value) && value >= min && value <= max),
  };
}
