// Converts between script commands and intents. A command is an intent's type followed by its fields, in schema order.
import { ACTION_NAME_PATTERN, DIRECTIONS, type Intent, type PlayerId, quoteText } from "@peaches/rules";
import { createIntentShapes, LIVE_FIELD_SCHEMAS } from "@peaches/rules/schemas";
import * as z from "zod/mini";
import { formatUnknownWord } from "./lenient-schemas";
import { findWord } from "./spelling";

/** How a script writes one type of value. */
interface ValueSyntax {
  readonly usage: string;
  /** A regular expression for the canonical form. */
  readonly pattern: string;
  /** Returns undefined if `input` is invalid. */
  parse(input: string, ids: readonly PlayerId[]): unknown;
}

interface Parameter {
  readonly name: string;
  readonly syntax: ValueSyntax;
  readonly isOptional: boolean;
}

interface Command {
  /** The fields that the command's name implies. */
  readonly intent: object;
  readonly parameters: readonly Parameter[];
}

const PLAYER_ID: ValueSyntax = {
  usage: "a player's id",
  pattern: ".+",
  // An id matches in any letter case. An unknown one may be a future Helper's, which is in lower case.
  parse(input, ids) {
    const lowerCase = input.toLowerCase();
    return ids.find((id) => id === input) ?? ids.find((id) => id.toLowerCase() === lowerCase) ?? lowerCase;
  },
};

const ACTION_NAME: ValueSyntax = {
  usage: "an action's name",
  pattern: ".+",
  parse: (input) => (ACTION_NAME_PATTERN.test(input.toLowerCase()) ? input.toLowerCase() : undefined),
};

const SWITCH: ValueSyntax = {
  usage: "either on or off",
  pattern: "(on|off)",
  parse(input) {
    const word = findWord(input, ["on", "off"]);
    return word && word === "on";
  },
};

const INTEGER: ValueSyntax = {
  usage: "a whole number",
  pattern: "\\d+",
  parse: (input) => (/^\d{1,15}$/.test(input) ? Number(input) : undefined),
};

let cachedCommands: ReadonlyMap<string, Command> | undefined;

/** Throws a `RangeError` with the correct usage if `text` is invalid. `ids` are the scenario's players. */
export function parseCommand(text: string, ids: readonly PlayerId[]): Intent {
  const commands = getCommands();
  const [input, rest] = splitFirstWord(text);
  const name = commands.has(input) ? input : (findWord(input, [...commands.keys()]) ?? "");
  const command = commands.get(name);
  if (!command) throw new RangeError(formatUnknownWord(input, "a command", [...commands.keys()]));
  const values = parseArguments(rest, command.parameters, ids);
  if (!values)
    throw new RangeError(
      `${quoteText(text)} is not a command. Write ${formatUsage(name, command.parameters)}.`,
    );
  return { ...command.intent, ...values } as Intent;
}

/** The script commands for `intent`. Only a change of both stances needs two. */
export function formatCommands(intent: Intent): string[] {
  if (intent.type === "move") return [intent.direction];
  const getValue = (name: string): unknown => Reflect.get(intent, name);
  if (intent.type === "stance") {
    const names = [...getCommands().keys()].filter((name) => getValue(name) !== undefined);
    return names.map((name) => `${name} ${getValue(name) ? "on" : "off"}`);
  }
  const values = (getCommands().get(intent.type)?.parameters ?? []).map(({ name }) => getValue(name));
  return [[intent.type, ...values.filter((value) => value !== undefined)].join(" ")];
}

/** A regular expression that matches the canonical form of every command. */
export function getCommandPattern(): string {
  const formatParameter = ({ syntax, isOptional }: Parameter): string =>
    isOptional ? `( ${syntax.pattern})?` : ` ${syntax.pattern}`;
  const patterns = [...getCommands()].map(
    ([name, { parameters }]) => name + parameters.map(formatParameter).join(""),
  );
  return `^(${patterns.join("|")})$`;
}

export function isStandbyIntent({ type }: Intent): boolean {
  return type === "answer" || type === "buy";
}

function getCommands(): ReadonlyMap<string, Command> {
  return (cachedCommands ??= new Map(
    Object.entries(createIntentShapes(LIVE_FIELD_SCHEMAS)).flatMap(([type, shape]) =>
      createCommands(type, Object.entries<z.core.$ZodType>(shape).map(createParameter)),
    ),
  ));
}

/** `move` is named by its direction, and `stance` by the field that it sets. */
function createCommands(type: string, parameters: readonly Parameter[]): [name: string, Command][] {
  if (type === "move")
    return DIRECTIONS.map((direction) => [direction, { intent: { type, direction }, parameters: [] }]);
  if (type === "stance")
    return parameters.map((parameter) => [
      parameter.name,
      { intent: { type }, parameters: [{ ...parameter, isOptional: false }] },
    ]);
  return [[type, { intent: { type }, parameters }]];
}

function createParameter([name, schema]: [string, z.core.$ZodType]): Parameter {
  const isOptional = schema instanceof z.ZodMiniOptional;
  return { name, syntax: getSyntax(isOptional ? schema.def.innerType : schema), isOptional };
}

function getSyntax(schema: z.core.$ZodType): ValueSyntax {
  if (schema === LIVE_FIELD_SCHEMAS.id) return PLAYER_ID;
  if (schema === LIVE_FIELD_SCHEMAS.phrase) return ACTION_NAME;
  if (schema === LIVE_FIELD_SCHEMAS.boolean) return SWITCH;
  if (!(schema instanceof z.ZodMiniEnum)) return INTEGER;
  const words = schema.options.map(String);
  return {
    usage: `${words.slice(0, -1).join(", ")} or ${words.at(-1)}`,
    pattern: `(${words.join("|")})`,
    parse: (input) => findWord(input, words),
  };
}

/** Each parameter takes one word or a player's whole id, which may contain spaces. The last takes the rest of `text`. */
function parseArguments(
  text: string,
  [parameter, ...remaining]: readonly Parameter[],
  ids: readonly PlayerId[],
): object | undefined {
  if (text === "") return !parameter || parameter.isOptional ? {} : undefined;
  if (!parameter) return undefined;
  const [input, rest] =
    remaining.length > 0 ? splitFirstArgument(text, parameter.syntax === PLAYER_ID ? ids : []) : [text, ""];
  const value = parameter.syntax.parse(input, ids);
  const others = parseArguments(rest, remaining, ids);
  return value === undefined ? undefined : others && { [parameter.name]: value, ...others };
}

function splitFirstArgument(text: string, ids: readonly PlayerId[]): [argument: string, rest: string] {
  const leadingIds = ids.filter((id) => `${text} `.toLowerCase().startsWith(`${id.toLowerCase()} `));
  const length = Math.max(0, ...leadingIds.map((id) => id.length));
  return length > 0 ? [text.slice(0, length), text.slice(length).trim()] : splitFirstWord(text);
}

function splitFirstWord(text: string): [word: string, rest: string] {
  const [word = ""] = text.split(/\s/, 1);
  return [word, text.slice(word.length).trim()];
}

function formatUsage(name: string, parameters: readonly Parameter[]): string {
  const format = (list: readonly Parameter[]): string =>
    [name, ...list.map(({ syntax }) => syntax.usage)].join(" and ");
  const required = parameters.filter(({ isOptional }) => !isOptional);
  return required.length < parameters.length
    ? `${format(required)}, or ${format(parameters)}`
    : format(parameters);
}
