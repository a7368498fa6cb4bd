import { createScanner, type Node, parseTree } from "jsonc-parser";
import { findEntry, getEntryValue } from "./json-tree";
import type { JsonPath } from "./scenario-error";

/**
 * Returns `text` with the value at `path` set, or removed if `value` is undefined. All other text is
 * preserved, including comments. An index past the end of an array appends.
 */
export function setJsonValue(text: string, path: JsonPath, value: unknown): string {
  let parent = parseTree(text, [], { allowTrailingComma: true }) as Node;
  for (const [depth, segment] of path.entries()) {
    const rest = path.slice(depth + 1);
    const entry = findEntry(parent, segment);
    if (!entry)
      return value === undefined
        ? text
        : insertEntry(text, parent, path.slice(0, depth + 1), wrapInPath(rest, value));
    const node = getEntryValue(entry);
    if (rest.length > 0 && node.type !== "null") parent = node;
    else if (value === undefined) return removeEntry(text, parent, entry);
    else
      return spliceText(
        text,
        node.offset,
        getEndOffset(node),
        formatJson(wrapInPath(rest, value), depth + 1),
      );
  }
  return text;
}

function wrapInPath([segment, ...rest]: JsonPath, value: unknown): unknown {
  if (segment === undefined) return value;
  return typeof segment === "number" ? [wrapInPath(rest, value)] : { [segment]: wrapInPath(rest, value) };
}

function insertEntry(text: string, parent: Node, path: JsonPath, value: unknown): string {
  const segment = path.at(-1);
  const entry = `${typeof segment === "string" ? `"${segment}": ` : ""}${formatJson(value, path.length)}`;
  const hasOwnLine = path.length === 1 || (path.length === 2 && typeof segment === "number");
  const gap = hasOwnLine ? formatNewLine(path.length) : " ";
  const last = parent.children?.at(-1);
  if (last) return spliceText(text, getEndOffset(last), getEndOffset(last), `,${gap}${entry}`);
  const inside = parent.offset + 1;
  return spliceText(
    text,
    inside,
    inside,
    `${gap}${entry}${hasOwnLine ? formatNewLine(path.length - 1) : " "}`,
  );
}

/** Removes `entry` and one adjacent comma, and keeps comments. */
function removeEntry(text: string, parent: Node, entry: Node): string {
  const before = parent.children?.[parent.children.indexOf(entry) - 1];
  const trailingComma = findCommaAfter(text, entry);
  const removeComma = (source: string, at: number | undefined): string =>
    at === undefined ? source : spliceText(source, at, at + 1, "");
  const [head, tail] = [
    text.slice(0, entry.offset),
    removeComma(text, trailingComma).slice(getEndOffset(entry)),
  ];
  const closed = /^\r?\n/.test(tail) ? head.trimEnd() + tail : head + tail.replace(/^ /, "");
  return trailingComma === undefined && before ? removeComma(closed, findCommaAfter(text, before)) : closed;
}

function findCommaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(getEndOffset(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

/** A top-level array gets one line per element. Every other value is on one line. */
function formatJson(value: unknown, depth: number): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (!Array.isArray(value)) {
    const entries = Object.entries(value).filter(([, each]) => each !== undefined);
    return `{ ${entries.map(([key, each]) => `"${key}": ${formatJson(each, depth + 1)}`).join(", ")} }`;
  }
  const items = value.map((item) => formatJson(item, depth + 1));
  return depth === 1
    ? `[${items.map((item) => formatNewLine(2) + item).join()}${formatNewLine(1)}]`
    : `[${items.join(", ")}]`;
}

function formatNewLine(depth: number): string {
  return `\n${"  ".repeat(depth)}`;
}

function getEndOffset({ offset, length }: Node): number {
  return offset + length;
}

function spliceText(text: string, from: number, to: number, inserted: string): string {
  return text.slice(0, from) + inserted + text.slice(to);
}
