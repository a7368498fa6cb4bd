import { describe, expect, it } from "vitest";
import { setJsonValue } from "./edit-json";

describe("setJsonValue", () => {
  it.each([
    [
      "a value under a loosely spelt key",
      `{ "Round Limit": 1 /* c */ }`,
      ["roundLimit"],
      2,
      `{ "Round Limit": 2 /* c */ }`,
    ],
    ["a key that is missing", `{\n  "a": 1,\n}`, ["b", "c"], true, `{\n  "a": 1,\n  "b": { "c": true },\n}`],
    ["a key under a null", `{ "a": null }`, ["a", "b"], null, `{ "a": { "b": null } }`],
    [
      "the first of a list",
      `{ "a": [] }`,
      ["a", 0],
      { at: [1, 2], no: undefined },
      `{ "a": [\n    { "at": [1, 2] }\n  ] }`,
    ],
    ["nothing for the first", `{ "a": [1, 2,3] }`, ["a", 0], undefined, `{ "a": [2,3] }`],
    ["nothing for the last", `{ "a": [1, 2,3] }`, ["a", 2], undefined, `{ "a": [1, 2] }`],
    [
      "nothing between comments",
      `[ // a\n 1, // b\n 2, /* c, d */\n 3]`,
      [1],
      undefined,
      `[ // a\n 1, // b\n /* c, d */\n 3]`,
    ],
    ["nothing after a comment", `[1, // a\n 2]`, [1], undefined, `[1 // a\n ]`],
    ["nothing for the only one", `{ "a": [1,] }`, ["a", 0], undefined, `{ "a": [] }`],
    ["nothing for what is not there", `{ "a": 1 }`, ["b", "c"], undefined, `{ "a": 1 }`],
  ])("sets %s", (_, text, path, value, expected) => {
    expect(setJsonValue(text, path, value)).toBe(expected);
  });
});
