import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { TcpProxy } from "../apps/server/src/testing/tcp-proxy";
import { ServerProcess } from "../apps/server/src/testing/server-process";
import { test as base, BUILT_COMMAND, DESKTOP, expect, PHONE, PHONE_LANDSCAPE } from "./support/fixtures";
import type { User } from "./support/user";

const SUSPENDED_MINUTES = 5;

/** `ann` is a Hunter in the Turns pace, so her state changes only when she moves. She connects through `relay`. */
const test = base.extend<{ command: string; server: ServerProcess; relay: TcpProxy; ann: User }>({
  command: BUILT_COMMAND,
  async server({ command }, use) {
    const server = await ServerProcess.start({ command });
    await use(server);
    await server.dispose();
  },
  async relay({ server }, use) {
    const relay = await TcpProxy.start(server.port);
    await use(relay);
    relay.close();
  },
  async ann({ relay, openPage }, use) {
    const ann = await openPage(relay.url);
    ann.allowsNetworkErrors = true;
    await ann.setName("Ann");
    await ann.hostRoom({ Hunter: 2 });
    await ann.selectOption("Turns");
    await ann.startGame();
    await ann.walk("right");
    await use(ann);
    await ann.page.close();
  },
});

const RECONNECTING_TEXT = "Trying to get you back";

const getClock = ({ page }: User) => page.getByRole("timer", { name: "Time left" });

async function expectSeatRestored(ann: User) {
  await expect(ann.page.getByText(RECONNECTING_TEXT)).toBeHidden();
  await expect(ann.getRegion("Your role")).toContainText("Hunter");
  await ann.expectText("Your turn");
  const before = String(await getClock(ann).textContent());
  await ann.pressKey("x");
  await expect(getClock(ann)).not.toHaveText(before);
}

function setHidden({ page }: User, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("a disconnected page shows a notice, a bot covers its seat, and reconnecting restores the seat", async ({
  ann,
  relay,
  server,
  openPage,
}) => {
  const bob = await openPage(ann.link.replace(relay.url, server.url));
  const seat = bob.getButton(/^Ann Hunter/);
  await expect(seat).toContainText("Played by a person");
  const clockAtDisconnect = String(await getClock(ann).textContent());

  relay.goOffline();
  await ann.expectText(RECONNECTING_TEXT);
  await bob.expectText("Waiting for Ann to come back");
  await bob.clickButton("Let a bot play on");
  await expect(seat).toContainText("→ step");
  await bob.clickButton("Pause");
  relay.goOnline();
  await expect(seat).toContainText("Played by a person");
  await ann.clickButton("Resume");
  await expect(getClock(ann)).not.toHaveText(clockAtDisconnect);
  await expectSeatRestored(ann);
  await bob.page.close();
});

test("the reconnection notice does not cover a spectator's camera buttons", async ({
  ann,
  relay,
  openPage,
}) => {
  const bob = await openPage(ann.link, PHONE);
  bob.allowsNetworkErrors = true;
  const camera = bob.page.getByRole("group", { name: "Camera" });
  await expect(bob.canvas).toBeVisible();
  relay.goOffline();
  for (const { viewport } of [PHONE, PHONE_LANDSCAPE, DESKTOP]) {
    await bob.page.setViewportSize(viewport);
    await expect(async () => {
      const [buttons, notice] = [
        await camera.boundingBox(),
        await bob.page.getByText(RECONNECTING_TEXT).boundingBox(),
      ];
      expect(notice?.y).toBeGreaterThan(Number(buttons?.y) + Number(buttons?.height));
    }).toPass({ timeout: 10_000 });
  }
  await bob.page.close();
});

test("an open socket that receives nothing times out and is replaced", async ({ ann, relay }) => {
  const rejoined = ann.page.waitForEvent("websocket");
  relay.silence();
  await rejoined;
  await expectSeatRestored(ann);
});

test("a socket that is still closing is sent no input, heartbeat or leave message", async ({
  ann,
  relay,
}) => {
  // The relay drops the server's close frame, so the socket stays in the CLOSING state.
  async function beginClosing() {
    relay.silence();
    await ann.page.evaluate(
      () =>
        new Promise<void>((resolve) => {
          const { send } = WebSocket.prototype;
          WebSocket.prototype.send = function () {
            WebSocket.prototype.send = send;
            resolve(this.close());
          };
        }),
    );
  }
  const rejoined = ann.page.waitForEvent("websocket");
  await beginClosing();
  await ann.pressKey("x");
  await rejoined;
  await expectSeatRestored(ann);
  expect.soft(ann.errors).toEqual([]);

  await beginClosing();
  await ann.page.goBack();
  await expect(ann.getButton("Create room")).toBeVisible();
  await ann.hostRoom({ Hunter: 1 });
  expect(ann.errors).toEqual([]);
});

test("a page that was suspended for minutes rejoins as soon as it is visible, with no key held", async ({
  ann,
  relay,
}) => {
  await ann.page.clock.install();
  await ann.page.keyboard.down("ArrowLeft");
  await setHidden(ann, true);
  relay.silence();
  await ann.page.clock.pauseAt(Date.now() + SUSPENDED_MINUTES * 60_000);

  // The page's clock is paused, so no timer can cause the reconnection.
  const rejoined = ann.page.waitForEvent("websocket");
  let joinCount = 0;
  ann.page.on("request", (request) => (joinCount += Number(request.url().includes("joinById"))));
  await ann.page.evaluate(() => {
    document.addEventListener("visibilitychange", () => window.dispatchEvent(new Event("online")));
  });
  await setHidden(ann, false);
  const socket = await rejoined;
  const sent: string[] = [];
  socket.on("framesent", ({ payload }) => sent.push(String(payload)));
  await ann.page.clock.resume();
  await expectSeatRestored(ann);
  expect(sent.filter((frame) => frame.includes("move"))).toEqual([]);
  expect(joinCount).toBe(1);
});

test("chat and Leave are delivered after a reconnection", async ({ ann, relay, server, openPage }) => {
  const bob = await openPage(ann.link.replace(relay.url, server.url));
  await bob.clickButton("Chat");
  relay.goOffline();
  await ann.expectText(RECONNECTING_TEXT);
  await ann.clickButton("Chat");
  await ann.page.keyboard.type("Still here");
  await ann.pressKey("Enter");
  await expect(ann.page.locator(".unsent")).toHaveText("Ann: Still here");
  relay.goOnline();
  await expect(bob.getLog("Chat messages")).toHaveText("Ann: Still here");

  relay.goOffline();
  await ann.clickButton("Menu");
  await ann.clickButton("Leave");
  await expect(ann.getButton("Play now")).toBeVisible();
  relay.goOnline();
  await bob.expectText("Pippin");
  await bob.page.close();
});

test("a closed tab's seat is offered to the next, and declining it in one tab loses nothing", async ({
  ann,
}) => {
  const { link } = ann;
  const [declining, accepting] = [await ann.openTab(link), await ann.openTab(link)];
  await accepting.expectText("You see what the team knows");
  await expect(accepting.getRegion("Your seat")).toBeHidden();
  await ann.page.close();

  await declining.expectText("Were you Ann? A bot is keeping your seat as Hunter.");
  await declining.expectNoAxeViolations();
  await declining.clickButton("No, I am new");
  await expect(declining.getRegion("Your seat")).toBeHidden();
  await accepting.clickButton("Take my seat back");
  await expectSeatRestored(accepting);
});

test("a duplicated tab takes the seat once, even from a disconnected tab", async ({ ann, relay }) => {
  const storage = await ann.page.evaluate(() => Object.entries(sessionStorage));
  async function duplicateTab() {
    const tab = await ann.openTab(relay.url);
    await tab.page.evaluate(
      (entries) => entries.forEach(([key, value]) => sessionStorage.setItem(key, value)),
      storage,
    );
    await tab.page.goto(ann.link);
    await expectSeatRestored(tab);
    return tab;
  }

  const second = await duplicateTab();
  await ann.expectText("You are playing in another tab");
  relay.silence();
  const third = await duplicateTab();
  await second.expectText("You are playing in another tab");
  await expectSeatRestored(third);
});

for (const stopMethod of ["stop", "kill"] as const) {
  test(`after the server's ${stopMethod} and restart, an open page reconnects automatically`, async ({
    ann,
    server,
  }) => {
    await server[stopMethod]();
    await ann.expectText(RECONNECTING_TEXT);
    await server.restart();
    await expectSeatRestored(ann);
  });
}

const testWithCopiedBuild = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  async command({}, use, { outputDir }) {
    cpSync(dirname(BUILT_COMMAND), outputDir, { recursive: true });
    await use(join(outputDir, "peaches.js"));
  },
});

testWithCopiedBuild(
  "a page that is older than the server is told to reload, and keeps its seat",
  async ({ ann, server }) => {
    const webRoot = join(dirname(server.command), "web");
    const startPage = await ann.openTab(server.url);
    await server.stop();
    const page = readFileSync(join(webRoot, "index.html"), "utf8");
    const [entry] = /assets\/index-[\w-]+\.js/.exec(page) ?? [""];
    // A new release's entry script has another name. This one only imports the old script.
    writeFileSync(join(webRoot, "assets/index-next.js"), `import "../${entry}";`);
    writeFileSync(join(webRoot, "index.html"), page.replace(entry, "assets/index-next.js"));
    await server.restart();

    await ann.expectText("Peaches has been updated");
    await ann.clickButton("Reload");
    await expectSeatRestored(ann);

    await startPage.clickButton("Play now");
    await startPage.expectText("Reload the page to play.");
    await startPage.clickButton("Reload");
    await startPage.clickButton("Create room");
    await startPage.expectText("Pick a role");
  },
);
