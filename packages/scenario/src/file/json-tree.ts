import { escapeControls, quoteText, toWellFormed } from "@peaches/rules";
import { getNodePath, type Node, type ParseError, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { SCENARIO_LIMITS } from "../scenario";
import { type JsonPath, ScenarioError, type ScenarioSource } from "./scenario-error";
import { normalizeWord } from "./spelling";

const SYNTAX_ERRORS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: "A key in double quotes is missing here.",
  ValueExpected: "A value is missing here.",
  ColonExpected: "A colon is missing here.",
  CommaExpected: "A comma is missing before this.",
  CloseBraceExpected: "A closing } is missing here.",
  CloseBracketExpected: "A closing ] is missing here.",
  EndOfFileExpected: "The scenario has ended, but the file goes on. A file holds one scenario.",
  UnexpectedEndOfComment: "This comment is never closed.",
  UnexpectedEndOfString: "This text has no closing quote on its line.",
  InvalidEscapeCharacter: "This text has a stray backslash. Write \\\\ for one.",
  InvalidCharacter: "This text holds a tab or another control character.",
};

/** Parses JSON with comments and trailing commas into a tree with source offsets. */
export function parseJsonTree(source: ScenarioSource, maxValueCount: number): Node {
  const { text } = source;
  if (text.length > SCENARIO_LIMITS.fileSize) {
    throw new ScenarioError(source, 0, [], `A scenario has at most ${SCENARIO_LIMITS.fileSize} characters.`);
  }
  if (text.trim() === "") throw new ScenarioError(source, 0, [], "The file is empty.");
  checkSyntax(source, maxValueCount);
  // The tree is defined, because the syntax is valid.
  return parseTree(text, [], { allowTrailingComma: true }) as Node;
}

/** Throws at the first error, before deep nesting can overflow the parser's stack. */
function checkSyntax(source: ScenarioSource, maxValueCount: number): void {
  let depth = 0;
  let valueCount = 0;
  const countValue = (offset: number): void => {
    if (++valueCount <= maxValueCount) return;
    throw new ScenarioError(
      source,
      offset,
      [],
      `It has more than ${maxValueCount} values, counting each number, text, list and object.`,
    );
  };
  const enterContainer = (offset: number): void => {
    countValue(offset);
    if (++depth <= SCENARIO_LIMITS.nesting) return;
    throw new ScenarioError(source, offset, [], `Brackets nest at most ${SCENARIO_LIMITS.nesting} deep.`);
  };
  const exitContainer = (): void => {
    depth--;
  };
  visit(
    source.text,
    {
      onObjectBegin: enterContainer,
      onArrayBegin: enterContainer,
      onObjectEnd: exitContainer,
      onArrayEnd: exitContainer,
      onLiteralValue: (_value, offset) => countValue(offset),
      onError: (error, offset, length) => {
        throw new ScenarioError(
          source,
          offset,
          [],
          describeSyntaxError(source, { error, offset, length }, valueCount > 0),
        );
      },
    },
    { allowTrailingComma: true },
  );
}

function describeSyntaxError(
  { text }: ScenarioSource,
  { error, offset, length }: ParseError,
  hasValues: boolean,
): string {
  const known = SYNTAX_ERRORS[printParseErrorCode(error)];
  if (known) return known;
  if (!hasValues) return "This file is not a scenario, which is JSON text that begins with {.";
  const found = text.slice(offset, offset + length);
  return escapeControls(found) === found
    ? `${quoteText(found)} is not valid JSON. Numbers go in digits, and text and keys in straight double quotes.`
    : "There is a control character here. A scenario is plain text.";
}

/** Converts `node` to plain data with trimmed, well-formed strings. Throws if two keys of an object match by `normalizeWord`. */
export function getJsonValue(source: ScenarioSource, node: Node): unknown {
  const { type, value, children = [] } = node;
  if (type === "array") return children.map((child) => getJsonValue(source, child));
  if (type !== "object") return type === "string" ? toWellFormed(value).trim() : value;
  const firstSpellings = new Map<string, string>();
  const entries = children.map((property) => {
    const key = getKey(property);
    const [keyNode, valueNode] = property.children as [Node, Node];
    const normalizedKey = normalizeWord(key);
    const first = firstSpellings.get(normalizedKey);
    if (first !== undefined)
      throw new ScenarioError(
        source,
        keyNode.offset,
        getSourcePath(valueNode),
        `${quoteText(first)} is given twice.`,
      );
    firstSpellings.set(normalizedKey, key);
    // Only editors read `$schema`, so it may have any value.
    return [key, normalizedKey === "$schema" ? "" : getJsonValue(source, valueNode)];
  });
  return Object.fromEntries(entries);
}

/** Returns the offset of the value at `path`, or of its key if `isKey`, and the path as the file spells it. */
export function locatePath(tree: Node, path: JsonPath, isKey: boolean): { offset: number; path: JsonPath } {
  let [entry, node] = [tree, tree];
  for (const segment of path) {
    entry = findEntry(node, segment) as Node;
    node = getEntryValue(entry);
  }
  return { offset: (isKey ? entry : node).offset, path: getSourcePath(node) };
}

/** Finds an array's element by index, or an object's property by `normalizeWord`. */
export function findEntry({ children = [] }: Node, segment: string | number): Node | undefined {
  if (typeof segment === "number") return children[segment];
  const key = normalizeWord(segment);
  return children.find((property) => normalizeWord(getKey(property)) === key);
}

export function getEntryValue(entry: Node): Node {
  return entry.type === "property" ? (entry.children?.[1] as Node) : entry;
}

function getKey(property: Node): string {
  return toWellFormed(String(property.children?.[0]?.value)).trim();
}

function getSourcePath(node: Node): JsonPath {
  return getNodePath(node).map((segment) =>
    typeof segment === "string" ? segment.slice(0, SCENARIO_LIMITS.wordLength) : segment,
  );
}
