import { expect, it } from "vitest";
import { countCharacters, isBlank, normalizeText } from "./text";

it.each([
  ["\ufeff  Ann \r\n Lee\t", "Ann Lee"],
  ["a \u0000 b", "a b"],
  ["\u202eAnn", "Ann"],
  ["half \ud83c", "half"],
  ["👩‍🌾 زهرا", "👩‍🌾 زهرا"],
])("normalizeText converts %j to %j", (text, expected) => {
  expect(normalizeText(text)).toBe(expected);
});

it("isBlank is true only if no character is visible", () => {
  expect(["", "\u200b\u2060", "\u3164 ", "\u200b.", "❤️"].map(isBlank)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

it("countCharacters counts graphemes", () => {
  expect(["👨‍👩‍👧‍👦", "e\u0301", "桃子"].map(countCharacters)).toEqual([1, 1, 2]);
});
