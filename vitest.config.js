import { globSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

const TESTS = ["{packages,apps,tools}/*/src/**/*.test.ts", "scripts/*.test.js"];
/** They need Vite, which reloads the client's modules for each simulated tab. */
const WEB_TESTS = "apps/web/src/**/*.test.ts";
export const CLUSTER_TESTS = ["apps/*/src/**/*.cluster.test.ts"];
/** Calls that replace a module or a global, which would affect the next file in a shared process, or that need Vite. */
const NEEDS_ISOLATION = /\bvi\.(mock|doMock|stubGlobal|stubEnv|useFakeTimers)\(|import\.meta\.(env|glob)/;
/** Vite's module runner reads each import through a getter, which makes a test of the rules a third slower. */
const NATIVE_IMPORTS = {
  experimental: { viteModuleRunner: false, nodeLoader: false },
  setupFiles: ["scripts/register-typescript.js"],
};

// Generous, because tests wait for conditions and a small machine may be busy.
export const TIMEOUTS = {
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 15_000, interval: 10 } },
};

const isolatedTests = globSync(TESTS, { cwd: import.meta.dirname })
  .filter((path) => NEEDS_ISOLATION.test(readFileSync(join(import.meta.dirname, path), "utf8")))
  .map((path) => path.replaceAll("\\", "/"));

export default defineConfig({
  // The reference solutions import the library by its published name.
  resolve: { alias: { "peaches-adventure": join(import.meta.dirname, "packages/library/src/index.ts") } },
  test: {
    ...TIMEOUTS,
    exclude: CLUSTER_TESTS,
    // The default keeps a core back, and a test that waits for a socket or a process leaves its own idle.
    maxWorkers: availableParallelism() + 1,
    // Every core is busy, so parallel garbage collection only adds work. A larger young generation needs less of it.
    execArgv: ["--single-threaded-gc", "--min-semi-space-size=64", "--max-semi-space-size=64"],
    projects: [
      // Importing the rules and the server again for each file would take longer than most files' tests.
      {
        extends: true,
        test: {
          name: "shared",
          include: TESTS,
          exclude: [WEB_TESTS, ...isolatedTests],
          isolate: false,
          ...NATIVE_IMPORTS,
        },
      },
      { extends: true, test: { name: "web", include: [WEB_TESTS], exclude: isolatedTests, isolate: false } },
      { extends: true, test: { name: "isolated", include: isolatedTests } },
    ],
  },
});
