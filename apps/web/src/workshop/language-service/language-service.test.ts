import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { collectDeclarations } from "../../../vite-declarations.js";
import { WorkshopLanguageService } from "./language-service";

const ROOT = new URL("../../../../../", import.meta.url);
const service = new WorkshopLanguageService(
  collectDeclarations(readFileSync(new URL("dist/index.d.ts", ROOT), "utf8")),
);

function listErrors(texts) {
  service.setTexts(texts);
  return Object.keys(texts).flatMap((file) =>
    service.getErrors(file).map(({ line, message }) => `${file}:${line} ${message}`),
  );
}

it("distinguishes two files whose names differ only in letter case", () => {
  expect(
    listErrors({
      "Traps.ts": "export const upper: string = 1;",
      "traps.ts": "export const lower = 1;",
      "main.ts":
        'import { upper } from "./Traps"; import { lower } from "./traps.js"; console.log(upper, lower);',
    }),
  ).toEqual(["Traps.ts:1 Type 'number' is not assignable to type 'string'."]);
});

it("declares the APIs of a room's sandbox, and no DOM globals", () => {
  const text =
    "Object.groupBy([1], String); new Set([1]).union(new Set([2])); console.count(); console.assert(true);\ndocument;";
  expect(listErrors({ "main.ts": text })).toEqual([
    expect.stringMatching(/^main.ts:2 Cannot find name 'document'/),
  ]);
});

it("reports no error in the reference solutions", () => {
  const names = readdirSync(new URL("solutions", ROOT)).filter((name) => name.endsWith(".ts"));
  const texts = names.map((name) => [name, readFileSync(new URL(`solutions/${name}`, ROOT), "utf8")]);
  expect(listErrors(Object.fromEntries(texts))).toEqual([]);
});
