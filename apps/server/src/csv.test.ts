import { expect, it } from "vitest";
import { toCsv } from "./csv";

it("writes a byte order mark and the header even with no rows", () => {
  expect(toCsv(["file", "rank"], [])).toBe("\uFEFFfile,rank\r\n");
});

it.each([
  ["Zoë", "Zoë"],
  ['a, "b"', '"a, ""b"""'],
  ["two\nlines", "two\\u000alines"],
  ["\x1b[2J\x9b\u202e.ts", "\\u001b[2J\\u009b\\u202e.ts"],
  ["\t=1", "'\\u0009=1"],
  ["a;=1", '"a;=1"'],
  ["=1+1", "'=1+1"],
  [" @SUM(A1)", "' @SUM(A1)"],
  ["+1", "'+1"],
  ["-1", "'-1"],
  [-1, "-1"],
  [false, "false"],
  [null, ""],
])("writes %j as %j", (cell, written) => {
  expect(toCsv(["a", "b"], [{ a: cell, b: 1 }])).toBe(`\uFEFFa,b\r\n${written},1\r\n`);
});
