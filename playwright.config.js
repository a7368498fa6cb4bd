import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.js";

// A test's page is closed before most optimised code would repay its compilation, so V8 optimises only the hottest.
const JIT_THRESHOLDS = "--js-flags=--invocation-count-for-maglev=10000 --invocation-count-for-turbofan=50000";

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  // A run empties this directory, so it must not contain those of the suites that run beside it.
  outputDir: "test-results/chromium",
  // The frame benchmark and the cluster's tests share these settings and need the machine. `npm test` asks for more.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: launchOptions(JIT_THRESHOLDS), actionTimeout: 20_000 },
});
