import { ServerProcess } from "../apps/server/src/testing/server-process";
import { test as base, BUILT_COMMAND, DESKTOP, expect } from "./support/fixtures";
import { startTlsProxy, type TlsProxy } from "./support/proxy";

const SELF_SIGNED_DESKTOP = { ...DESKTOP, ignoreHTTPSErrors: true };

/** The `tlsProxy` fixture fails the test if a page requests a URL outside its prefix. */
const test = base.extend<{ server: ServerProcess; tlsProxy: TlsProxy }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  async server({}, use) {
    const server = await ServerProcess.start({ command: BUILT_COMMAND, flags: ["--trust-proxy"] });
    await use(server);
    await server.dispose();
  },
  async tlsProxy({ server }, use) {
    const tlsProxy = await startTlsProxy(server.url, "/peaches");
    await use(tlsProxy);
    tlsProxy.stop();
    expect(tlsProxy.unprefixedUrls).toEqual([]);
  },
});

test("behind TLS and under a path, a friend joins by link, and both reconnect after a restart", async ({
  server,
  tlsProxy,
  openPage,
}) => {
  const ann = await openPage(tlsProxy.url, SELF_SIGNED_DESKTOP);
  const opening = ann.page.waitForEvent("websocket");
  await ann.hostRoom({ Hunter: 2 });
  expect((await opening).url()).toContain(tlsProxy.url.replace("https:", "wss:"));
  const link = await ann.page.getByLabel("Invite link").inputValue();
  expect(link.replace(/[A-Z]{5}$/, "CODE")).toBe(`${tlsProxy.url}r/CODE`);

  const bob = await openPage(link, SELF_SIGNED_DESKTOP);
  await bob.takeSeat("Hunter");
  await ann.selectOption("Turns");
  await ann.startGame(bob);
  await ann.walk("right");
  await bob.page.reload();
  await bob.walk("down");
  const position = await ann.getPosition();

  ann.allowsNetworkErrors = bob.allowsNetworkErrors = true;
  await server.stop();
  const notice = "Trying to get you back";
  await ann.expectText(notice);
  await server.restart();
  for (const { page } of [ann, bob]) await expect(page.getByText(notice)).toBeHidden();
  await ann.expectPosition(position);
  await ann.walk("left");
  for (const { page } of [ann, bob]) await page.close();
});

test("behind TLS and under a path, a replay's link opens and its file is served", async ({
  tlsProxy,
  openPage,
}) => {
  const ann = await openPage(tlsProxy.url, SELF_SIGNED_DESKTOP);
  await ann.clickButton("Create room");
  await ann.selectOption("Droppy");
  await ann.clickButton(/^Start|^Watch/);
  await ann.selectOption("8×");
  const link = await ann.page
    .getByRole("link", { name: "Replay" })
    .evaluate(({ href }: HTMLAnchorElement) => href);
  expect(link).toContain(`${tlsProxy.url}replay/`);

  const bob = await openPage(link, SELF_SIGNED_DESKTOP);
  await expect(bob.page.getByRole("slider", { name: "Timeline" })).toBeVisible();
  // Chromium will not save a file from a self-signed site, so the link is fetched instead.
  const download = bob.page.getByRole("link", { name: "Download" });
  const disposition = await download.evaluate(async ({ href }: HTMLAnchorElement) =>
    (await fetch(href)).headers.get("content-disposition"),
  );
  expect(disposition).toMatch(/^attachment.*\.peaches/);
  for (const { page } of [ann, bob]) await page.close();
});
