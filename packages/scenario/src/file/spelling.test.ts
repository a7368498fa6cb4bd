import { expect, it } from "vitest";
import { SCENARIO_LIMITS } from "../scenario";
import { findWord, formatSuggestion } from "./spelling";

const KNOWN = ["up", "down"];

it("words are matched only up to SCENARIO_LIMITS.wordLength", () => {
  const padded = (word, extra) => word.padEnd(SCENARIO_LIMITS.wordLength + extra, "-");
  expect([0, 1].map((extra) => findWord(padded("UP", extra), KNOWN))).toEqual(["up", undefined]);
  expect([0, 1].map((extra) => formatSuggestion(padded("dwon", extra), KNOWN))).toEqual([
    'Did you mean "down"?',
    "Use one of: up, down.",
  ]);
});
