// Prints the path of a `peaches` command with no client, bundled from the current source, for tests to run.
// Every test file gets the same path, which lets Node reuse its compile cache.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";
import { computeSourceHash } from "./source-hash.js";

const CACHE_DIRECTORY = join(ROOT, "node_modules/.cache/test-command");
const sourceHash = computeSourceHash();
const directory = join(CACHE_DIRECTORY, sourceHash);

if (!existsSync(directory)) {
  mkdirSync(CACHE_DIRECTORY, { recursive: true });
  for (const name of readdirSync(CACHE_DIRECTORY))
    if (!name.startsWith(sourceHash)) rmSync(join(CACHE_DIRECTORY, name), { recursive: true, force: true });
  const temporaryDirectory = mkdtempSync(`${directory}-`);
  const { bundleCommand } = await import("./bundle.js");
  await bundleCommand(temporaryDirectory);
  writeFileSync(join(temporaryDirectory, "package.json"), '{ "type": "module" }');
  try {
    renameSync(temporaryDirectory, directory);
  } catch (error) {
    // Another test process may have finished first.
    if (!existsSync(directory)) throw error;
  }
}
console.log(join(directory, "peaches.js"));
