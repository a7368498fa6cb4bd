// Measures the time from navigation, with an empty cache, until a page is usable.
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ROOT } from "../../support/processes";
import { getPercentile, reportResult, SLOW_CPU_RATE, START_PATH, test } from "./fixtures";
import { DRAWN_CANVAS, timeSelectors } from "./probes";

const RUN_COUNT = 3;
const LONG_GAME = join(ROOT, "packages/replay/src/testing/format-2-peaches.peaches");
const EDITOR = ".code-editor";

async function timePage(page: Page, url: string, ...selectors: string[]): Promise<number> {
  await page.goto(url, { waitUntil: "commit" });
  const times = await page.evaluate(timeSelectors, selectors);
  await page.close();
  return times[times.length - 1];
}

async function reportMedianTime(measure: () => Promise<number>): Promise<void> {
  const times: number[] = [];
  while (times.length < RUN_COUNT) times.push(Math.round(await measure()));
  reportResult(`${getPercentile(times, 0.5)} ms (${times.join(", ")})`);
}

for (const [name, button, isNewVisitor] of [
  ["game", "[aria-label='Play as Hunter']", false],
  ["lesson", ".start-play", true],
] as const) {
  test(`first frame of a ${name}, slow CPU`, ({ createPage }) =>
    reportMedianTime(async () => {
      const page = await createPage({ cpuThrottlingRate: SLOW_CPU_RATE, isNewVisitor });
      return timePage(page, START_PATH, button, DRAWN_CANVAS);
    }));
}

test("opening a replay", ({ createPage }) =>
  reportMedianTime(async () => {
    const page = await createPage();
    // The server has no finished game, so a stored one stands in for its response.
    await page.route("**/api/replays/*", (route) => route.fulfill({ path: LONG_GAME }));
    return timePage(page, "/replay/stored", DRAWN_CANVAS);
  }));

test("opening the workshop", ({ createPage }) =>
  reportMedianTime(async () => timePage(await createPage(), "/workshop", EDITOR)));

test("opening a project", async ({ createPage }) => {
  const page = await createPage();
  const response = await page.goto("/projects");
  test.skip(!response?.ok(), "The build in CHECKOUT has no projects.");
  await page.getByLabel("Project name").fill("Orchard");
  await page.getByLabel("Your name").fill("Ann");
  await page.getByRole("button", { name: "Create the project" }).click();
  const link = await page.getByRole("textbox", { name: "Your personal link" }).inputValue();
  await page.close();
  await reportMedianTime(async () => timePage(await createPage(), link, EDITOR));
});
