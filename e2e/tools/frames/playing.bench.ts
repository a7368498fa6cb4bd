// Measures a game in progress: frame intervals, the latency of a key press, and the CPU used while idle.
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { getPercentile, LAPTOP, reportResult, SLOW_CPU_RATE, START_PATH, test } from "./fixtures";
import { DRAWN_CANVAS, recordFrames, recordKeyLatencies, timeSelectors } from "./probes";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const FRAME_BUDGET_MS = 34;
const RECORDING_MS = 7000;
const SETTLING_MS = 1500;
const IDLE_MS = 4000;
const KEY_PRESS_COUNT = 12;
/** Longer than a step, so that each press finds the player at rest. It is no multiple of a round. */
const KEY_INTERVAL_MS = 570;
const SPIRAL_KEYS = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];

async function openGame(page: Page, button = "[aria-label='Play as Hunter']"): Promise<Page> {
  await page.goto(START_PATH);
  await page.evaluate(timeSelectors, [button, DRAWN_CANVAS]);
  await sleep(SETTLING_MS);
  return page;
}

/** Walks in a spiral, so that the camera and the fog keep changing. */
async function walkInSpiral(page: Page, isDone: () => boolean): Promise<void> {
  for (let side = 0; !isDone(); side++)
    await page.keyboard.press(SPIRAL_KEYS[side % SPIRAL_KEYS.length], { delay: 600 + side * 200 });
}

async function reportFrames(page: Page): Promise<void> {
  const { intervals, movingCount } = await page.evaluate(recordFrames, RECORDING_MS);
  const formatShare = (count: number): string => `${((100 * count) / intervals.length).toFixed(1)}%`;
  const fastCount = intervals.filter((interval) => interval <= FRAME_BUDGET_MS).length;
  reportResult(
    `${formatShare(fastCount)} of ${intervals.length} frames within ${FRAME_BUDGET_MS} ms; ` +
      `p95 ${getPercentile(intervals, 0.95).toFixed(0)} ms; the view moved in ${formatShare(movingCount)}`,
  );
}

/** The CPU of all the browser's processes for `IDLE_MS`, as a percentage of one core. */
async function measureCpuShare(browser: Browser): Promise<string> {
  const session = await browser.newBrowserCDPSession();
  const readProcesses = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo;
  const startSeconds = new Map((await readProcesses()).map(({ id, cpuTime }) => [id, cpuTime]));
  await sleep(IDLE_MS);
  let seconds = 0;
  for (const { id, cpuTime } of await readProcesses()) seconds += cpuTime - (startSeconds.get(id) ?? 0);
  return `${((100 * seconds) / (IDLE_MS / 1000)).toFixed(1)}% of a core`;
}

for (const [name, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`walking on a ${name}, slow CPU`, async ({ createPage }) => {
    const page = await openGame(await createPage({ cpuThrottlingRate: SLOW_CPU_RATE, device }));
    let isDone = false;
    await Promise.all([walkInSpiral(page, () => isDone), reportFrames(page).finally(() => (isDone = true))]);
  });
}

test("watching the bots, slow CPU", async ({ createPage }) => {
  const page = await createPage({ cpuThrottlingRate: SLOW_CPU_RATE });
  await reportFrames(await openGame(page, "button:has([data-icon=eye])"));
});

test("the Helper's watchtower, slow CPU", async ({ createPage }) => {
  const page = await openGame(await createPage({ cpuThrottlingRate: SLOW_CPU_RATE }), ".start-play");
  await page.keyboard.press("ArrowLeft");
  await reportFrames(page);
});

test("key press, slow CPU", async ({ createPage }) => {
  const page = await openGame(await createPage({ cpuThrottlingRate: SLOW_CPU_RATE }));
  const recording = await page.evaluateHandle(recordKeyLatencies);
  for (let index = 0; index < KEY_PRESS_COUNT; index++) {
    await page.keyboard.press(index % 2 === 0 ? "ArrowUp" : "ArrowDown");
    await sleep(KEY_INTERVAL_MS);
  }
  const latencies = (await recording.jsonValue()).map(Math.round);
  reportResult(`drawn after a median of ${getPercentile(latencies, 0.5)} ms (${latencies.join(", ")})`);
});

test("idle", async ({ browser, createPage }) => {
  const page = await openGame(await createPage());
  reportResult(`${await measureCpuShare(browser)} while nothing moves`);
  await page.keyboard.press("ArrowUp");
  await sleep(SETTLING_MS);
  reportResult(`${await measureCpuShare(browser)} while the player stands and the bots play`);
});
