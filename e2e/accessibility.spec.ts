import { gzipSync } from "node:zlib";
import { DESKTOP, expect, PHONE, test } from "./support/fixtures";
import { expectLayoutToFit } from "./support/layout";
import type { User } from "./support/user";
import { createSmallWorld } from "./support/worlds";

const MAX_START_PAGE_BYTES = 120_000;

async function expectAccessibleLayout(user: User) {
  await user.expectNoAxeViolations();
  await expectLayoutToFit(user.page);
}

for (const [size, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  const device = { ...screen, reducedMotion: "reduce" } as const;

  test(`on a ${size}, the plain pages fit and axe finds no violation`, async ({ openPage }) => {
    const pages = {
      "/": "Play now",
      "/rules": "Rough ground",
      "/replay": "Drop a replay",
      "/r/ZZZZZ": "There is no room",
    };
    for (const [path, text] of Object.entries(pages)) {
      const visitor = await openPage(path, device);
      await visitor.expectText(text);
      await expectAccessibleLayout(visitor);
    }
  });

  test(`on a ${size}, every screen of a room fits and axe finds no violation`, async ({
    openPage,
    backend,
  }) => {
    test.slow();
    backend.world = createSmallWorld({ "thief-1": { at: [0, 0] }, "smarty-1": { at: [8, 0] } });
    const ann = await openPage("/", device);
    await ann.clickButton("Create room");
    await ann.takeSeat("Hunter");
    await expectAccessibleLayout(ann);
    // Live, the bots could win before the game is paused.
    await ann.selectOption("Turns");
    await ann.startGame();
    await ann.clickButton("Menu");
    await ann.clickButton("Pause");

    for (const role of ["Pit Finder", "Helper", "SmartyPants", "Thief", "Hunter"]) {
      await ann.clickButton("Menu");
      await ann.clickButton(`Play as ${role}`);
      await expect(ann.getRegion("Your role")).toContainText(role);
      await expectAccessibleLayout(ann);
    }
    await ann.clickButton("Menu");
    await expectAccessibleLayout(ann);
    await ann.clickButton("Hand my seat to a bot");
    for (const tab of size === "phone" ? ["Log", "Charts", "Home", "Players"] : ["Charts", "Home", "Log"]) {
      await ann.selectOption(tab);
      await expectAccessibleLayout(ann);
    }
    await ann.clickButton(/^Damson Hunter/);
    await expectAccessibleLayout(ann);
    await ann.clickButton("Play");
    await expect(ann.getRegion("Results")).toBeVisible({ timeout: 60_000 });
    await ann.clickButton(/^Stay here/);
    await expectAccessibleLayout(ann);

    await ann.clickButton("Lobby");
    await ann.selectOption("Droppy");
    await ann.startGame();
    await expectAccessibleLayout(ann);
    await ann.getButton("Take over").first().click();
    await expect(ann.board).toBeVisible();
    await expectAccessibleLayout(ann);
  });
}

test("axe finds low contrast, although test pages are not rasterised", async ({ openPage }) => {
  const ann = await openPage();
  await ann.getButton("Create room").evaluate(({ style }) => {
    Object.assign(style, { color: "#aaa", background: "#999" });
  });
  await expect(ann.expectNoAxeViolations()).rejects.toThrow("color-contrast");
});

test("a game can be reached and left by keyboard alone, with the focus showing", async ({ openPage }) => {
  const ann = await openPage();
  await expect(ann.getButton("Play now")).toBeVisible();
  await ann.pressKey("Tab");
  await expect(ann.getButton("Play now")).toHaveCSS("outline-style", "solid");
  await ann.pressKey("Tab");
  await expect(ann.getButton("Play as Hunter")).toBeFocused();
  await ann.pressKey("Enter");
  await ann.walk("left");
  for (const name of ["Turn sound off", "Chat", "Menu"]) {
    await ann.pressKey("Tab");
    await expect(ann.getButton(name)).toBeFocused();
  }
  await ann.pressKey("Space");
  await ann.getButton("Leave").press("Enter");
  await expect(ann.getButton("Play now")).toBeVisible();
});

test("the start page is usable after at most 120 KB of gzipped JavaScript, none of it the stage", async ({
  openPage,
}) => {
  const { page } = await openPage();
  const scripts = await page.evaluate(async () => {
    const html = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
    const tags = html.querySelectorAll("script[src], link[rel=modulepreload]");
    return [...tags].map(
      (tag) => new URL(String(tag.getAttribute("src") ?? tag.getAttribute("href")), location.href).href,
    );
  });
  // The page must work while every other script request is pending.
  await page.route(/\.js$/, (route) =>
    scripts.includes(route.request().url()) ? route.continue() : undefined,
  );
  await page.reload({ waitUntil: "commit" });
  await page.getByRole("button", { name: "Join" }).click();
  await expect(page.getByRole("alert")).toHaveText("A room code has 5 letters.");

  const bodies = await Promise.all(scripts.map(async (url) => (await page.request.get(url)).body()));
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThanOrEqual(
    MAX_START_PAGE_BYTES,
  );
  // Only the renderer has this string.
  expect(Buffer.concat(bodies).includes("contextrestored")).toBe(false);
});
