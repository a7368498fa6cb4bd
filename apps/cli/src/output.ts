// Formats for standard output and standard error. Users' text passes through `escapeControls` in each.
import type { Writable } from "node:stream";
import { escapeControls } from "@peaches/rules";

export type OutputStream = Writable & { readonly isTTY?: boolean };

export interface OutputStreams {
  readonly stdout: OutputStream;
  readonly stderr: OutputStream;
}

/** `escapeControls` for text of several lines: line feeds and tabs are kept. */
export function toPrintableLines(text: string): string {
  return text.replace(/[^\n\t]+/g, escapeControls);
}

/** One line of JSON. `JSON.stringify` leaves C1 and bidi controls raw; their escapes parse to the same value. */
export function toJson(value: unknown): string {
  return escapeControls(JSON.stringify(value));
}

export function toJsonLines(rows: readonly object[]): string {
  return rows.map((row) => `${toJson(row)}\n`).join("");
}

/** The first column is aligned to the left, and the others by `alignment`. Each line starts with `indent`. */
export function formatTable(
  rows: readonly (readonly string[])[],
  alignment: "left" | "right" = "right",
  indent = "",
): string {
  const widths: number[] = [];
  for (const row of rows)
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  const padCell = (cell: string, column: number): string =>
    cell[column === 0 || alignment === "left" ? "padEnd" : "padStart"](widths[column] ?? 0);
  return rows.map((row) => (indent + row.map(padCell).join("  ")).trimEnd()).join("\n");
}

/** Resolves once `text` is written, or to false on EPIPE, as when piped to `head`. */
export function writeText(stream: Writable, text: string): Promise<boolean> {
  // The callback gets every write error. A stream with no listener would also throw it.
  if (!stream.listeners("error").includes(ignoreError)) stream.on("error", ignoreError);
  return new Promise((resolve, reject) => {
    stream.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (error && error.code !== "EPIPE") reject(error);
      else resolve(!error);
    });
  });
}

function ignoreError(): void {}

/** Formats a suggested command that ends in `file`, as the user would type it. */
export function formatCommandLine(args: string, file: string): string {
  // A user who ran it through npx has no `peaches` on their PATH.
  const executable = process.env.npm_command === "exec" ? "npx peaches" : "peaches";
  return `${executable} ${args}${args.endsWith("=") ? "" : " "}${/\s/.test(file) ? `"${file}"` : file}`;
}

/**
 * Prints a status line to stderr. Names and messages from a room are untrusted, so control characters are
 * escaped.
 */
export function printStatus(text: string): void {
  console.error(escapeControls(text));
}

/** Lets each distinct message through once, up to `maxCount` of them, so that a repeated error cannot flood a log. */
export class MessageFilter {
  private readonly messages = new Set<string>();

  constructor(private readonly maxCount: number) {}

  get isFull(): boolean {
    return this.messages.size >= this.maxCount;
  }

  /** Returns whether `message` should be printed. */
  admit(message: string): boolean {
    if (this.isFull || this.messages.has(message)) return false;
    this.messages.add(message);
    return true;
  }
}
