// Simulates in Chromium the features that other browsers lack or deny.
import { expect, PHONE, test } from "./support/fixtures";

const FEATURE_REMOVERS = {
  "Chrome 110": () => (CSS.supports = (_property, value) => !value?.includes("color-mix")),
  "Firefox 124": () => delete Intl.Segmenter,
  "Safari 16.3": () => delete window.CompressionStream,
};

test("an outdated browser is shown the minimum versions", async ({ openPage }) => {
  for (const removeFeature of Object.values(FEATURE_REMOVERS)) {
    const ann = await openPage("/rules", PHONE);
    await ann.page.addInitScript(removeFeature);
    await ann.page.goto(new URL("/r/BCDFG", ann.link).href);
    await expect(ann.page.getByRole("heading")).toHaveText("This browser is too old for Peaches");
    await ann.expectText("Chrome or Edge 111, Firefox 125 or Safari 16.4");
    // The game's own script may throw in such a browser.
    await ann.page.close();
    ann.errors.length = 0;
  }
});

test("a wake lock that needs a gesture is requested once, at the next key press", async ({ openPage }) => {
  const ann = await openPage();
  await ann.clickButton("Play as Hunter");
  await ann.getPosition();
  await ann.page.addInitScript(() => {
    window.locks = [];
    let hasGesture = false;
    addEventListener("keydown", () => (hasGesture = true), { capture: true });
    navigator.wakeLock.request = async () => {
      if (!hasGesture) throw new DOMException("Permission was denied", "NotAllowedError");
      const lock = { released: false, release: () => (lock.released = true) };
      window.locks.push(lock);
      return lock;
    };
  });
  const countActiveLocks = () =>
    ann.page.evaluate(() => window.locks.filter(({ released }) => !released).length);
  await ann.page.reload();
  await ann.getPosition();
  expect(await countActiveLocks()).toBe(0);
  await ann.pressKey("Shift");
  await ann.pressKey("Shift");
  expect(await countActiveLocks()).toBe(1);
});
