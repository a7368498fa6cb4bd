import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { Mode } from "@peaches/rules";

/** Reads a whole game's replay in a released format. These files must never change. */
export function readFixture(mode: Mode, format = 1): Buffer {
  return readFileSync(new URL(`format-${format}-${mode}.peaches`, import.meta.url));
}

export function readFixtureLines(mode: Mode): string[] {
  return gunzipSync(readFixture(mode)).toString().trimEnd().split("\n");
}

export function joinLines(lines: readonly string[]): Buffer {
  return Buffer.from(lines.join("\n"));
}
