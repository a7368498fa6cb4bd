import puppeteer, { type LaunchOptions } from "puppeteer-core";
import { findFirefox } from "../../scripts/browser.js";
import { type Driver, requireProgram, WINDOW_SIZE } from "./driver";

export function launchFirefox(): Promise<Driver> {
  return launchBrowser({
    browser: "firefox",
    executablePath: requireProgram(findFirefox(), "Firefox"),
    extraPrefsFirefox: {
      "app.update.enabled": false,
      "datareporting.policy.dataSubmissionEnabled": false,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "toolkit.telemetry.enabled": false,
    },
  });
}

async function launchBrowser(options: LaunchOptions): Promise<Driver> {
  const browser = await puppeteer.launch({ ...options, defaultViewport: WINDOW_SIZE });
  const page = await browser.newPage();
  return {
    open: async (url) => void (await page.goto(url)),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    async press(...keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
    quit: () => browser.close(),
  };
}
