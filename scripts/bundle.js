import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build } from "esbuild";
import { tsImport } from "tsx/esm/api";
import { ROOT } from "./run.js";

// Bundled CommonJS packages call `require`, which an ES module does not have.
const DEFINE_REQUIRE =
  'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);';

const WORKER_NAMES = ["bot-worker", "check-worker", "game-worker"];

/** Bundles programs for Node, as they are shipped. */
export function bundle({ external = [], ...options }) {
  return build({
    absWorkingDir: ROOT,
    bundle: true,
    platform: "node",
    target: "node26",
    format: "esm",
    mainFields: ["module", "main"],
    external: ["@pm2/io", "esbuild", ...external],
    banner: { js: `#!/usr/bin/env node\n${DEFINE_REQUIRE}` },
    logLevel: "warning",
    ...options,
  });
}

/** Writes `peaches.js` and any other `entryPoints`, which share their chunks, and the programs that they start. */
export async function bundleCommand(outdir, entryPoints) {
  await bundle({ entryPoints: { peaches: "scripts/command.js", ...entryPoints }, outdir, splitting: true });
  await bundleWorkers(outdir);
  await bundleSandbox(outdir);
}

/** Writes `worker.cjs`, and the script and the bytecode of each child process that it runs. */
async function bundleWorkers(outdir) {
  await bundle({
    entryPoints: WORKER_NAMES.map((name) => `apps/cli/src/workers/${name}.ts`),
    outdir: join(outdir, "workers"),
    format: "cjs",
    banner: { js: '(function (require, module) { "use strict";' },
    footer: { js: "})" },
    minifyWhitespace: true,
    legalComments: "none",
  });
  for (const name of WORKER_NAMES) {
    const path = join(outdir, "workers", name);
    // V8 otherwise compiles a function at its first call, and would store only the top level.
    setFlagsFromString("--no-lazy");
    const script = new Script(readFileSync(`${path}.js`, "utf8"));
    setFlagsFromString("--lazy");
    writeFileSync(`${path}.cache`, script.createCachedData());
  }
  copyFileSync(join(ROOT, "scripts/worker.cjs"), join(outdir, "worker.cjs"));
}

/** Writes the programs that a room's sandbox runs to `outdir`, which holds a server bundle. */
async function bundleSandbox(outdir) {
  const { bundlePrograms, PROGRAMS_FILE } = await tsImport(
    "../packages/sandbox/src/host/programs.ts",
    import.meta.url,
  );
  writeFileSync(join(outdir, PROGRAMS_FILE), JSON.stringify(await bundlePrograms()));
}
