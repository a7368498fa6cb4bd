// Scripts that drive the real game in a browser, but are not tests.
import config from "../../playwright.config.js";
import { launchOptions } from "../../scripts/browser.js";

export default {
  ...config,
  testDir: ".",
  testMatch: ["screenshots.ts", "*.bench.ts"],
  outputDir: "../../test-results/tools",
  use: { ...config.use, launchOptions: launchOptions(), drawsEveryFrame: true },
};
