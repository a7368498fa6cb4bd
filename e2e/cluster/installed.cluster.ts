// The package as npm installs it, run as a cluster.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Cluster } from "../../apps/server/src/testing/cluster/cluster";
import { LOOPBACK, allocatePort } from "../../apps/server/src/testing/cluster/daemon";
import { DESKTOP, expect, test } from "../support/fixtures";
import { installPackage, packTarball } from "../support/package";
import type { User } from "../support/user";
import { ROOT, startService } from "../support/processes";
import { startNginx } from "./nginx";

const SELF_SIGNED_DESKTOP = { ...DESKTOP, ignoreHTTPSErrors: true };
const RECONNECTING_TEXT = "Trying to get you back";

let tempDirectory: string;
let command: string;
let cluster: Cluster;

test.beforeAll(async () => {
  tempDirectory = mkdtempSync(join(tmpdir(), "peaches-"));
  command = await installPackage(tempDirectory, await packTarball(tempDirectory));
  cluster = await Cluster.start();
});
test.beforeEach(() => cluster.reset());
test.afterAll(async () => {
  await cluster?.dispose();
  rmSync(tempDirectory, { recursive: true, force: true });
});

/** Returns the URL of the WebSocket that `action` opens. */
async function captureSocketUrl({ page }: User, action: () => Promise<unknown>): Promise<string> {
  const [socket] = await Promise.all([page.waitForEvent("websocket"), action()]);
  return socket.url();
}

test("with no proxy, a page from one process joins a room in the other", async ({ openPage }) => {
  const [one, two] = await cluster.addPair({ command });
  const ann = await openPage(one.url);
  await ann.hostRoom({ Hunter: 2 });
  const bob = await openPage(two.url);
  const socket = await captureSocketUrl(bob, () => bob.page.goto(ann.link.replace(one.url, two.url)));
  expect(socket).toContain(`:${one.port}/`);
  await bob.takeSeat("Hunter");
});

test("through the manual's nginx, people and a bot play on after a drain and a kill", async ({
  openPage,
}) => {
  const port = await allocatePort();
  const site = `${LOOPBACK}:${port}/peaches`;
  const add = (name: string) =>
    cluster.add({ command, publicAddress: `${site}/${name}`, flags: ["--trust-proxy", "--metrics"] });
  const [p1, p2] = await Promise.all([add("p1"), add("p2")]);
  const nginx = await startNginx(join(tempDirectory, "nginx"), port, [p1.port, p2.port]);
  let bot;
  try {
    const ann = await openPage(`https://${site}/`, SELF_SIGNED_DESKTOP);
    const socket = await captureSocketUrl(ann, () => ann.hostRoom({ Hunter: 2, Thief: 1 }));
    const [first, second] = socket.startsWith(`wss://${site}/p1/`) ? [p1, p2] : [p2, p1];
    const link = await ann.page.getByLabel("Invite link").inputValue();
    const bob = await openPage(link, SELF_SIGNED_DESKTOP);
    await bob.takeSeat("Hunter");
    for (const path of ["metrics", "p1/metrics", "p2/METRICS"])
      expect((await ann.page.request.get(`https://${site}/${path}`)).status()).toBe(404);

    const env = { ...process.env, NODE_EXTRA_CA_CERTS: nginx.certificate };
    const file = join(ROOT, "examples/bots/thief.ts");
    bot = await startService([command, "bot", file, "--join", link, "--role", "thief"], { env }, /drives/);
    await ann.selectOption("Turns");
    await ann.startGame(bob);
    await ann.walk("right");
    await bob.walk("down");
    const position = await ann.getPosition();

    ann.allowsNetworkErrors = bob.allowsNetworkErrors = true;
    await first.stop();
    await expect.poll(() => second.log).toContain("A room opened");
    for (const { page } of [ann, bob]) await expect(page.getByText(RECONNECTING_TEXT)).toBeHidden();
    await ann.expectPosition(position);

    await first.restart();
    await second.kill();
    for (const user of [ann, bob]) await user.expectText(RECONNECTING_TEXT);
    for (const { page } of [ann, bob]) await expect(page.getByText(RECONNECTING_TEXT)).toBeHidden();
    await ann.expectPosition(position);
    await ann.walk("left");
    const fetchMetrics = async () => (await fetch(`${first.url}/metrics`)).text();
    await expect.poll(fetchMetrics).toContain("peaches_clients 3");
    for (const { page } of [ann, bob]) await page.close();
  } finally {
    await bot?.stop();
    await nginx.stop();
  }
});
