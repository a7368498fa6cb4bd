import { expect, it } from "vitest";
import { mapLineNumber, mapLineReferences } from "./line-mapping";

const toLines = (letters: string) => [...letters].join("\n");

it.each([
  ["a line is added above", "xabcde", 4],
  ["lines are taken from above", "cde", 1],
  ["lines change on both sides", "xxabcyde", 5],
  ["it is edited itself", "xabCde", 4],
  ["it is deleted", "abde", undefined],
  ["the whole file is replaced", "xy", undefined],
])("maps line 3 when %s", (_description, after, line) => {
  expect(mapLineNumber(toLines("abcde"), toLines(after), 3)).toBe(line);
});

it("updates the line references in a message", () => {
  const [before, after] = [{ "my-pit.ts": toLines("abc") }, { "my-pit.ts": toLines("xyab") }];
  expect(mapLineReferences("my-pit.ts, line 2: A. my-pit.ts, line 3: B.", before, after)).toBe(
    "my-pit.ts, line 4: A. my-pit.ts, in a line since changed: B.",
  );
});
