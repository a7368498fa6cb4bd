import { fileURLToPath } from "node:url";
import { test as base, type BrowserContextOptions, expect } from "@playwright/test";
import { type RunningServer, startServer } from "../../apps/server/src/server";
import { createTestGame, type TestWorld } from "../../apps/server/src/testing/worlds";
import { createGame } from "../../packages/rules/src";
import { User } from "./user";
import { clipCanvases, disableCssAnimations, makePageTransparent, throttleFrames } from "./rendering";

export const BUILT_COMMAND = fileURLToPath(new URL("../../dist/peaches.js", import.meta.url));
const WEB_ROOT = fileURLToPath(new URL("../../dist/web", import.meta.url));
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const PHONE_LANDSCAPE = { ...PHONE, viewport: { width: 640, height: 360 } };
const FRAME_INTERVALS = { intervalMs: 100, idleIntervalMs: 400 };

interface Backend {
  readonly server: RunningServer;
  /** The world of the next game of Peaches. With none, one is generated as usual. */
  world?: TestWorld;
  /** The seed of the next game, where a test needs to know what will fall. */
  seed?: string;
}

interface Fixtures {
  /**
   * With no graphics card, drawing takes much of a test's time. So by default a page runs its drawing code at
   * `FRAME_INTERVALS`, has no CSS animations, and is not rasterised. True draws as a player's browser does.
   */
  drawsEveryFrame: boolean;
  /** By default a browser has finished a game, so it gets no lesson and every feature. */
  isNewVisitor: boolean;
  /** Opens `path` as a new user, in a separate browser context. */
  openPage(path?: string, device?: BrowserContextOptions): Promise<User>;
}

function skipCountdown({ openRooms }: RunningServer, link: string) {
  const controller = openRooms.get(String(new URL(link).pathname.split("/").at(-1)));
  if (controller?.pacer.hold !== "countdown") return;
  void controller.mailbox.runNow(() => controller.pacer.resume());
}

/** Runs in the page. */
function markGameFinished() {
  try {
    localStorage.setItem("peaches.hasFinishedGame", "true");
  } catch {
    // A sandboxed frame has no storage.
  }
}

/** Every test fails if one of its pages logs an error or makes a cross-origin request. */
export const test = base.extend<Fixtures, { backend: Backend }>({
  backend: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const backend: Backend = {
        server: await startServer({
          port: 0,
          host: "127.0.0.1",
          webRoot: WEB_ROOT,
          logLevel: "warn",
          createGame: (options) =>
            backend.world && options.mode === "peaches"
              ? createTestGame(backend.world, options)
              : createGame({ ...options, seed: backend.seed ?? options.seed }),
        }),
      };
      await use(backend);
      await backend.server.stop();
    },
    { scope: "worker" },
  ],

  drawsEveryFrame: [false, { option: true }],

  isNewVisitor: [false, { option: true }],

  async openPage({ browser, backend, drawsEveryFrame, isNewVisitor }, use) {
    const users: User[] = [];
    await use(async (path = "/", device = DESKTOP) => {
      const url = new URL(path, backend.server.url);
      const context = await browser.newContext(device);
      if (!isNewVisitor) await context.addInitScript(markGameFinished);
      if (!drawsEveryFrame) {
        await context.addInitScript(throttleFrames, FRAME_INTERVALS);
        for (const script of [disableCssAnimations, clipCanvases, makePageTransparent])
          await context.addInitScript(script);
      }
      const user = new User(await context.newPage(), url.origin, (link) =>
        skipCountdown(backend.server, link),
      );
      users.push(user);
      await user.page.goto(url.href);
      return user;
    });
    for (const { page } of users) await page.context().close();
    for (const controller of backend.server.openRooms.values()) controller.dependencies.close();
    backend.world = backend.seed = undefined;
    expect(users.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

export { expect };
