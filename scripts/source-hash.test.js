import { mkdirSync, mkdtempDisposableSync, renameSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { computeSourceHash } from "./source-hash.js";

function writeFile(root, path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

it.each([
  ["apps/web/public/icon.svg", true],
  ["packages/rules/src/world/world.ts", true],
  ["examples/mods/medic.ts", true],
  ["scripts/bundle.js", true],
  ["pnpm-lock.yaml", true],
  ["tsconfig.base.json", true],
  ["apps/web/node_modules/cache.json", false],
  ["tools/bench/dist/main.js", false],
  ["dist/index.js", false],
])("an edit of %s changes the source hash: %s", (path, isBuildInput) => {
  using directory = mkdtempDisposableSync(join(tmpdir(), "peaches-"));
  writeFile(directory.path, path, "one");
  const hashBefore = computeSourceHash(directory.path);
  writeFile(directory.path, path, "two");
  expect(computeSourceHash(directory.path) !== hashBefore).toBe(isBuildInput);
});

it("renaming a file changes the source hash", () => {
  using directory = mkdtempDisposableSync(join(tmpdir(), "peaches-"));
  writeFile(directory.path, "examples/map-a.json", "{}");
  const hashBefore = computeSourceHash(directory.path);
  renameSync(join(directory.path, "examples/map-a.json"), join(directory.path, "examples/map-b.json"));
  expect(computeSourceHash(directory.path)).not.toBe(hashBefore);
});
