import { InvalidArgumentError } from "commander";

/** Creates a commander parser for an integer from `min` to `max`, inclusive. */
export function createIntegerParser(min: number, max?: number): (text: string) => number {
  const range = max === undefined ? `of ${min} or more` : `from ${min} to ${max}`;
  return (text) => {
    const value = /^-?\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (Number.isSafeInteger(value) && value >= min && value <= (max ?? Infinity)) return value;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

/** A commander parser for a boolean flag, which needs a value as an environment variable. */
export function parseBoolean(text: string): boolean {
  if (/^(1|true|yes|on)$/i.test(text.trim())) return true;
  if (/^(0|false|no|off)$/i.test(text.trim())) return false;
  throw new InvalidArgumentError("It must be on or off.");
}

/** Creates a case-insensitive commander parser for one of `choices`. */
export function createChoiceParser<Choice extends string>(
  choices: readonly Choice[],
): (text: string) => Choice {
  return (text) => {
    const choice = choices.find((each) => each === text.trim().toLowerCase());
    if (choice) return choice;
    throw new InvalidArgumentError(`It must be one of ${choices.join(", ")}.`);
  };
}

/** A commander parser that trims `text` and rejects an empty string. */
export function parseNonBlank(text: string): string {
  if (text.trim()) return text.trim();
  throw new InvalidArgumentError("It must not be empty.");
}
