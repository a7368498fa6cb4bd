import { expect, it } from "vitest";
import { sanitizeReplyJson } from "./reply-json";

it("replaces control characters in a reply's keys and values, except in the saved game", () => {
  const [raw, clean] = ["a\u001b[2J\nb", "a\uFFFD[2J b"];
  const createReply = (text) => ({
    steps: [{ events: [{ text }], notes: { [text]: 1, saved: text } }],
    saved: { [raw]: raw },
  });
  expect(JSON.parse(sanitizeReplyJson(JSON.stringify(createReply(raw))))).toEqual(createReply(clean));
});

it.each([
  ["escaped", "\\u202e", "\uFFFD"],
  ["not escaped", "\u202e", "\uFFFD"],
  ["a lone surrogate", "\ud800", "\uFFFD"],
  ["a short escape", "\\t", " "],
])("replaces a reply's only control character if it is %s", (_form, json, expected) => {
  expect(sanitizeReplyJson(`"${json}"`)).toBe(`"${expected}"`);
});
