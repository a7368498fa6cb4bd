// Builds dist/: the `peaches` command and the library, which share their chunks, and the client in web/.
// It does nothing if dist/ was built from the same source.
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./run.js";
import { computeSourceHash } from "./source-hash.js";

const DIST = join(ROOT, "dist");
const HASH_FILE = join(DIST, ".source-hash");

async function buildDist() {
  // Loading TypeScript and esbuild takes longer than finding that dist/ is up to date.
  const { bundleCommand } = await import("./bundle.js");
  const { LIBRARY, libraryDeclarations } = await import("./declarations.js");
  rmSync(DIST, { recursive: true, force: true });
  await bundleCommand(DIST, { index: LIBRARY });
  chmodSync(join(DIST, "peaches.js"), 0o755);
  writeFileSync(join(DIST, "index.d.ts"), libraryDeclarations());
  run("npx", ["vite", "build", "--logLevel", "warn"], { cwd: join(ROOT, "apps/web") });
}

const sourceHash = computeSourceHash();
if (!existsSync(HASH_FILE) || readFileSync(HASH_FILE, "utf8") !== sourceHash) {
  await buildDist();
  // Written last, so that an interrupted build is repeated.
  writeFileSync(HASH_FILE, sourceHash);
}
