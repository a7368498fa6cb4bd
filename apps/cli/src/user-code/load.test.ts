import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Location } from "@peaches/library";
import { afterAll, expect, test } from "vitest";
import { compileUserCode } from "./compile";
import { loadUserCode } from "./load";

const directory = mkdtempSync(join(tmpdir(), "peaches code "));
afterAll(() => rmSync(directory, { recursive: true }));

function writeSource(name, contents) {
  const file = join(directory, name);
  writeFileSync(file, contents);
  return file;
}
const load = async (file) => loadUserCode(await compileUserCode(file));

const SUBCLASS = `import { Location } from "peaches-adventure";\nexport default class Pond extends Location { depth: number = 1; }\n`;

test.each([
  ["plain.ts", SUBCLASS],
  ["windows.ts", `\uFEFF${SUBCLASS.replaceAll("\n", "\r\n")}`],
  ["utf-16.ts", Buffer.from(`\uFEFF${SUBCLASS}`, "utf16le")],
  ["CAPITALS.TS", SUBCLASS],
  ["no ending", SUBCLASS],
])("%s extends the running library, with nothing installed", async (name, contents) => {
  const { exports } = await load(writeSource(name, contents));
  expect(exports.default.prototype).toBeInstanceOf(Location);
});

test("a file may import installed packages and Node's modules, and await at its top level", async () => {
  mkdirSync(join(directory, "node_modules/modern"), { recursive: true });
  mkdirSync(join(directory, "node_modules/old"));
  writeSource(
    "node_modules/modern/package.json",
    '{ "type": "module", "exports": { "import": "./main.js" } }',
  );
  writeSource("node_modules/modern/main.js", "export default 1; export const two = 2;");
  writeSource(
    "node_modules/old/index.js",
    "module.exports = () => require('node:path').sep; module.exports.four = 4;",
  );
  const { exports } = await load(
    writeSource(
      "packages.ts",
      `import one, { two } from "modern"; import getSeparator, { four } from "old"; import { sep } from "node:path";
      const late = await import("modern");
      export default [one, two, getSeparator() === sep, four, require("old").four, late.two, import.meta.url.slice(-12)];`,
    ),
  );
  expect(exports.default).toEqual([1, 2, true, 4, 4, 2, "/packages.ts"]);
});

test("a file may import sibling files, and is read again on each compile", async () => {
  const file = writeSource("main.ts", `export { n } from "./part";`);
  for (const n of [1, 2]) {
    const part = writeSource("part.ts", `export const n = ${n};`);
    expect((await load(file)).exports.n).toBe(n);
    expect((await compileUserCode(file)).inputs).toContain(part);
  }
});

test.each([
  ["\nconst a = ;", ", line 2: SyntaxError: Unexpected token"],
  [
    `import { Pond } from "peaches-adventure";\nnew Pond();`,
    ', line 1: SyntaxError: "peaches-adventure" exports nothing named Pond',
  ],
  ['\nimport "uninstalled";', ', line 2: Could not resolve "uninstalled"'],
  [`\n\nthrow new Error("no");`, ", line 3: Error: no"],
  ["throw 7;", ", line 1: It threw 7"],
])("%j is rejected with its location and cause", async (contents, message) => {
  const file = writeSource("broken.ts", contents);
  await expect(load(file)).rejects.toThrow(file + message);
});
