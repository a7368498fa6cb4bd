// The browser benchmark, for an idle machine: `npm run bench:frames`, or `npm run bench:frames -- -g idle` for
// the cases with that name. `CHECKOUT=directory` measures the build in another checkout.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test as base, type BrowserContextOptions, type Page } from "@playwright/test";
import { ROOT, startService } from "../../support/processes";

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const SLOW_CPU_RATE = 4;
/** The start page, with the same world in every run. */
export const START_PATH = "/?world=frames";

interface PageOptions {
  readonly cpuThrottlingRate?: number;
  readonly device?: BrowserContextOptions;
  readonly isNewVisitor?: boolean;
}

interface Fixtures {
  /** Creates a blank page with an empty cache, which draws as a player's browser does. */
  createPage(options?: PageOptions): Promise<Page>;
}

export const test = base.extend<Fixtures, { serverUrl: string }>({
  serverUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const dataDirectory = mkdtempSync(join(tmpdir(), "peaches-frames-"));
      const command = resolve(ROOT, process.env.CHECKOUT ?? ".", "dist/peaches.js");
      const flags = ["--port", "0", "--host", "127.0.0.1", "--data", dataDirectory, "--max-load", "100"];
      const server = await startService([process.execPath, command, "serve", ...flags], {}, /ready at (\S+)/);
      await use(server.url);
      await server.stop();
      rmSync(dataDirectory, { recursive: true });
    },
    { scope: "worker" },
  ],

  async createPage({ browser, serverUrl }, use) {
    await use(async ({ cpuThrottlingRate = 1, device = LAPTOP, isNewVisitor = false } = {}) => {
      const hasFinishedGame = { name: "peaches.hasFinishedGame", value: String(!isNewVisitor) };
      const origins = [{ origin: new URL(serverUrl).origin, localStorage: [hasFinishedGame] }];
      const storageState = { cookies: [], origins };
      const page = await browser.newPage({ ...device, baseURL: serverUrl, storageState });
      const session = await page.context().newCDPSession(page);
      await session.send("Emulation.setCPUThrottlingRate", { rate: cpuThrottlingRate });
      return page;
    });
    for (const context of browser.contexts()) await context.close();
  },
});

/** The value that `fraction` of `values` do not exceed. */
export function getPercentile(values: readonly number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * fraction) - 1];
}

export function reportResult(result: string): void {
  console.log(`${test.info().title}: ${result}`);
}
