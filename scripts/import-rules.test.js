import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { findImportViolations } from "./import-rules.js";

const createManifest = (name, ...dependencies) =>
  JSON.stringify({
    name,
    exports: "./src/index.ts",
    dependencies: Object.fromEntries(dependencies.map((each) => [each, "*"])),
  });
const importType = (path) => `import type { T as U } from "${path}"; export interface T { u: U }`;
const importValue = (path) => `import { f as g } from "${path}"; export const f = () => g;`;

it("reports cycles between workspaces, layers and files, including those of types", async () => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "peaches-imports-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    "a/package.json": createManifest("a", "b"),
    "a/src/index.ts": "export interface T {}",
    "a/src/uses-b.ts": importType("b"),
    "a/src/low/upward.ts": importType("../index"),
    "a/src/model/type-1.ts": importType("./type-2"),
    "a/src/model/type-2.ts": importType("./type-1"),
    "a/src/model/value-1.ts": importValue("./value-2"),
    "a/src/model/value-2.ts": importValue("./value-1"),
    "b/package.json": createManifest("b", "a"),
    "b/src/index.ts": "export interface T {}",
    "b/src/uses-a.ts": importType("a"),
    "c/package.json": createManifest("c"),
    "c/src/index.ts": importType("a"),
    "c/src/type-1.ts": importType("./type-2"),
    "c/src/type-2.ts": importType("./type-1"),
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  mkdirSync(join(root, "node_modules"));
  for (const name of ["a", "b"]) symlinkSync(join(root, name), join(root, "node_modules", name), "junction");

  const violations = await findImportViolations({
    root,
    workspaces: ["a", "b", "c"],
    layers: { a: "low model *" },
    typeCyclePattern: "^a/src/model/",
  });

  expect(violations.toSorted()).toEqual([
    "import-cycle: c/src/type-1.ts -> c/src/type-2.ts -> c/src/type-1.ts",
    "run-time-cycle: a/src/model/value-1.ts -> a/src/model/value-2.ts -> a/src/model/value-1.ts",
    "undeclared-workspace: c/src/index.ts -> a/src/index.ts",
    "upward-import: a/src/low/upward.ts -> a/src/index.ts",
    "workspace-cycle: a/src/uses-b.ts -> b/src/index.ts",
    "workspace-cycle: b/src/uses-a.ts -> a/src/index.ts",
  ]);
});
