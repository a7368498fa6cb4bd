import { Builder, Key } from "selenium-webdriver";
import remote from "selenium-webdriver/remote/index.js";
import { findMiniBrowser, findOnPath } from "../../scripts/browser.js";
import { findFreePort, startService } from "../support/processes";
import { type Driver, requireProgram, WINDOW_SIZE } from "./driver";

/** A letter is sent as itself. */
const KEYS = {
  ArrowUp: Key.UP,
  ArrowDown: Key.DOWN,
  ArrowLeft: Key.LEFT,
  ArrowRight: Key.RIGHT,
  Backspace: Key.BACK_SPACE,
  Control: Key.CONTROL,
};

/** WebKitGTK has Safari's engine. It cannot run headless, so it gets a display of its own. */
export async function launchWebKit(): Promise<Driver> {
  const [xvfb, webDriver] = ["Xvfb", "WebKitWebDriver"].map((name) => requireProgram(findOnPath(name), name));
  const browserOptions = { binary: requireProgram(findMiniBrowser(), "MiniBrowser"), args: ["--automation"] };
  const port = await findFreePort();
  const display = await startService([xvfb, "-displayfd", "1", "-nolisten", "tcp"], {}, /^(\d+)$/m);
  const service = new remote.DriverService(webDriver, {
    loopback: true,
    port,
    args: [`--port=${port}`],
    env: { ...process.env, DISPLAY: `:${display.url}`, GDK_BACKEND: "x11" },
  });
  const stopServices = () => service.kill().finally(display.stop);
  try {
    const browser = await new Builder()
      .usingServer(await service.start())
      .withCapabilities({ browserName: "MiniBrowser", "webkitgtk:browserOptions": browserOptions })
      .build();
    await browser.manage().window().setRect(WINDOW_SIZE);
    return {
      open: (url) => browser.get(url),
      evaluate: (script, ...args) => browser.executeScript(script, ...args),
      click: (x, y) => browser.actions().move({ x, y, duration: 0 }).click().perform(),
      press(...keys) {
        const actions = browser.actions();
        for (const key of keys) actions.keyDown(KEYS[key] ?? key);
        for (const key of keys.toReversed()) actions.keyUp(KEYS[key] ?? key);
        return actions.perform();
      },
      screenshot: async () => Buffer.from(await browser.takeScreenshot(), "base64"),
      quit: () => browser.quit().finally(stopServices),
    };
  } catch (error) {
    await stopServices();
    throw error;
  }
}
