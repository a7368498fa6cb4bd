import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { createReference } from "./reference.js";
import { formatMarkdown, REFERENCE_URL } from "./write-reference.js";

// The build's declarations, because generating them again would take several seconds.
const sections = createReference(readFileSync(new URL("../dist/index.d.ts", import.meta.url), "utf8"));
const entries = sections.flatMap((section) => section.entries);
const getSignatures = (entryName) =>
  entries.find(({ name }) => name === entryName).members.flatMap(({ signatures }) => signatures);

it("docs/reference.md is up to date", () => {
  const actual = readFileSync(REFERENCE_URL, "utf8").replaceAll("\r\n", "\n");
  expect(actual, "Run `npm run build && node scripts/write-reference.js`").toBe(formatMarkdown(sections));
});

it("prints signatures as users write them", () => {
  expect(getSignatures("Location")).toEqual(
    expect.arrayContaining(["protected peachesAtLocation: Peach[]", "getPosition(): Position"]),
  );
  expect(getSignatures("Player")).toContain("interact(other: Player, meeting?: Meeting): void");
  expect(getSignatures("Intent")).toContain('{ type: "take", count?: number }');
  expect(getSignatures("View")).toContain("rows: number");
});

it("leads a provided class with the exercise's members", () => {
  const { members } = entries.find(({ name }) => name === "Droppy");
  expect(members.slice(0, 2)).toMatchObject([
    { name: "board", group: "From the exercise" },
    { name: "playerCol", group: "From the exercise" },
  ]);
  expect(members.at(-1).group).toBe("Other members");
});

it("omits private and hidden members", () => {
  expect(getSignatures("BearsDen").join()).not.toMatch(/friends/);
  expect(getSignatures("World").join()).not.toMatch(/private|paidToBears/);
});

it("every export and every listed member has a description", () => {
  // The bundler drops the doc comment of a type that is not exported, but keeps those of its members.
  const exportedEntries = sections.slice(0, -1).flatMap((section) => section.entries);
  const members = entries.flatMap((entry) =>
    entry.members.map((member) => ({ ...member, name: `${entry.name}.${member.name}` })),
  );
  const undescribed = [...exportedEntries, ...members].filter(({ description }) => !description);
  expect(undescribed.map(({ name }) => name)).toEqual([]);
});
