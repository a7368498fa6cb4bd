// The journey through Firefox and WebKit. With no GPU each is CPU-bound, so they run serially.
import config from "../../playwright.config.js";

export default {
  ...config,
  testDir: ".",
  testMatch: "*.journey.ts",
  outputDir: "../../test-results/browsers",
  workers: 1,
  timeout: 240_000,
};
