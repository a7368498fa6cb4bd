// One process behind a real Caddy, as docs/hosting.md sets it up.
import { randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request, type RequestOptions } from "node:https";
import type { Socket } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { ServerProcess } from "../../apps/server/src/testing/server-process";
import { test as base, BUILT_COMMAND, DESKTOP, expect, PHONE } from "../support/fixtures";
import { ROOT } from "../support/processes";
import { type Caddy, CADDYFILE, startCaddy } from "./caddy";

/** Two clients, by the loopback addresses that they connect from. */
const [ANN_ADDRESS, BOB_ADDRESS] = ["127.0.0.2", "127.0.0.3"];
const MAX_CONNECTIONS = 20;

const test = base.extend<{ serverFlags: string; server: ServerProcess; caddy: Caddy }>({
  serverFlags: ["--trust-proxy", { option: true }],
  async server({ serverFlags }, use) {
    const server = await ServerProcess.start({ command: BUILT_COMMAND, flags: serverFlags.split(" ") });
    await use(server);
    await server.dispose();
  },
  async caddy({ server }, use) {
    const caddy = await startCaddy(server.port);
    await use(caddy);
    await caddy.stop();
  },
});

/** Verifies Caddy's certificate, and sends `path` as it is written. */
const openRequest = ({ url, rootCertificate }: Caddy, options: RequestOptions) =>
  request(url, { ca: rootCertificate, agent: false, ...options });

async function fetchResponse(caddy: Caddy, options: RequestOptions, body?: string) {
  const [response] = await once(openRequest(caddy, options).end(body), "response");
  return response;
}

async function matchmake(caddy: Caddy, localAddress: string, route: string, headers = {}) {
  const options = { method: "POST", path: `/matchmake/${route}`, localAddress, headers };
  const response = await fetchResponse(caddy, options, JSON.stringify({ name: "Ann", token: randomUUID() }));
  return { status: response.statusCode, ...((await json(response)) as Record<string, string>) };
}

/** Returns undefined if the upgrade is refused. */
async function openWebSocket(caddy: Caddy, localAddress: string, code: string) {
  const { processId, sessionId } = await matchmake(caddy, localAddress, `joinById/${code}`);
  const headers = {
    Connection: "Upgrade",
    Upgrade: "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": randomBytes(16).toString("base64"),
  };
  const path = `/${processId}/${code}?sessionId=${sessionId}`;
  return new Promise<Socket | undefined>((resolve, reject) => {
    openRequest(caddy, { path, localAddress, headers })
      .on("upgrade", (_response, socket) => resolve(socket))
      .on("response", (response) => resolve(void response.resume()))
      .on("error", reject)
      .end();
  });
}

test("the manual shows the Caddyfile that these tests run", () => {
  const [, documented] = /```caddyfile\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/hosting.md"), "utf8"));
  expect(documented).toBe(readFileSync(CADDYFILE, "utf8"));
});

test("a friend joins by the public link, and both play on after a restart", async ({
  server,
  caddy,
  openPage,
}) => {
  const ann = await openPage(caddy.url, { ...DESKTOP, ignoreHTTPSErrors: true });
  const [socket] = await Promise.all([ann.page.waitForEvent("websocket"), ann.hostRoom({ Hunter: 2 })]);
  expect(socket.url()).toContain(caddy.url.replace("https:", "wss:"));
  const link = await ann.page.getByLabel("Invite link").inputValue();
  expect(link.replace(/[A-Z]{5}$/, "CODE")).toBe(`${caddy.url}r/CODE`);

  const bob = await openPage(link, { ...PHONE, ignoreHTTPSErrors: true });
  await bob.takeSeat("Hunter");
  await ann.selectOption("Turns");
  await ann.startGame(bob);
  await ann.walk("right");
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

for (const [setup, trustFlag] of [
  ["the manual", "--trust-proxy"],
  ["compose.yaml", "--trust-proxy=1"],
]) {
  test.describe(`with ${trustFlag}, as in ${setup}`, () => {
    test.use({
      serverFlags: `${trustFlag} --rooms-per-address=1 --max-connections=${MAX_CONNECTIONS}`,
    });

    test("each client has its own limits, whatever address it claims", async ({ caddy }) => {
      const createRoom = (address: string, headers?: object) =>
        matchmake(caddy, address, "create/game", headers);
      const { status, roomId } = await createRoom(ANN_ADDRESS);
      expect(status).toBe(200);
      expect(await createRoom(ANN_ADDRESS)).toMatchObject({ code: 429 });
      expect(await createRoom(ANN_ADDRESS, { "X-Forwarded-For": "192.0.2.1" })).toMatchObject({
        code: 429,
      });
      expect(await createRoom(BOB_ADDRESS)).toMatchObject({ status: 200 });

      const sockets: Socket[] = [];
      while (sockets.length < MAX_CONNECTIONS / 2)
        sockets.push(await openWebSocket(caddy, ANN_ADDRESS, roomId));
      expect(sockets).not.toContain(undefined);
      expect(await openWebSocket(caddy, ANN_ADDRESS, roomId)).toBeUndefined();
      sockets.push(await openWebSocket(caddy, BOB_ADDRESS, roomId));
      expect(sockets.at(-1)).toBeDefined();
      for (const socket of sockets) socket.destroy();
      await expect
        .poll(async () => (await openWebSocket(caddy, ANN_ADDRESS, roomId))?.destroy())
        .toBeDefined();
    });
  });
}

test.describe("with --metrics", () => {
  test.use({ serverFlags: "--trust-proxy --metrics" });

  test("Caddy adds HSTS, and keeps the metrics private", async ({ server, caddy }) => {
    const { statusCode, headers } = await fetchResponse(caddy, { path: "/healthz" });
    expect([statusCode, headers["strict-transport-security"]]).toEqual([200, "max-age=31536000"]);
    expect((await fetch(`${server.url}/metrics`)).status).toBe(200);
    for (const path of ["/metrics", "/METRICS", "/metrics/", "/metrics?a"])
      expect((await fetchResponse(caddy, { path })).statusCode, path).toBe(404);
  });
});
