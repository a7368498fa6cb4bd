import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { JoinError } from "@peaches/protocol";
import { afterAll, describe, expect, it } from "vitest";
import { useServer } from "../testing/test-server";
import { getLanUrls, getLocalUrl } from "./server-urls";

const webRoot = mkdtempSync(join(tmpdir(), "peaches-pages-"));
mkdirSync(join(webRoot, "assets"));
writeFileSync(
  join(webRoot, "index.html"),
  '<head><base href="/" /><script type="module" crossorigin src="./assets/main-1234.js"></script></head>',
);
writeFileSync(join(webRoot, "assets", "main-1234.js"), "export {};".repeat(500));
afterAll(() => rmSync(webRoot, { recursive: true }));

const server = useServer({ webRoot });

function get(path: string, accept = "*/*"): Promise<Response> {
  return fetch(server.running.url + path, { headers: { accept } });
}

async function getJson(path: string): Promise<unknown> {
  return (await get(path)).json();
}

it("answers /healthz", async () => {
  expect((await get("/healthz")).status).toBe(200);
});

describe("pages", () => {
  it.each([
    ["/", 200],
    ["/index.html", 200],
    ["/rules", 200],
    ["/replay", 200],
    ["/replay/0123abcd", 200],
    ["/r/BCFHJ", 200],
    ["/r/bcfhj/", 200],
    ["/r/BCFHJ?from=a/b", 200],
    ["/no/such/page", 404],
  ])("%s has a base URL that resolves to the root, also under a proxy's prefix", async (path, status) => {
    const response = await get(path, "text/html");
    const base = /<base href="([^"]*)"/.exec(await response.text())?.[1] ?? "none";
    expect(response.status).toBe(status);
    expect(new URL(base, `http://proxy.test/games/peaches${path}`).pathname).toBe("/games/peaches/");
  });

  it("are always revalidated, and their assets are immutable", async () => {
    expect((await get("/")).headers.get("cache-control")).toBe("no-cache");
    expect((await get("/assets/main-1234.js")).headers.get("cache-control")).toContain("immutable");
  });

  it.each(["br", "gzip"])("have their assets compressed with %s", async (encoding) => {
    const headers = { "accept-encoding": encoding };
    const response = await fetch(`${server.running.url}/assets/main-1234.js`, { headers });
    expect(response.headers.get("content-encoding")).toBe(encoding);
    expect(response.headers.get("vary")).toContain("Accept-Encoding");
  });

  it("are never redirected to an address that would lose a proxy's prefix", async () => {
    expect((await fetch(`${server.running.url}/assets`, { redirect: "manual" })).status).toBe(404);
  });

  it("may load nothing from another origin, and work over plain http", async () => {
    const { headers } = await get("/");
    expect(headers.get("content-security-policy")).toContain("default-src 'self'");
    expect(headers.get("content-security-policy")).not.toContain("upgrade-insecure-requests");
    expect(headers.has("strict-transport-security")).toBe(false);
  });

  it("are not sent in place of a missing script", async () => {
    const response = await get("/assets/gone.js");
    expect([response.status, await response.text()]).toEqual([404, "Not found"]);
  });

  it("give no stack trace for a malformed address", async () => {
    const response = await get("/r/%E0%A4");
    expect([response.status, await response.text()]).toEqual([400, "Bad Request"]);
  });
});

describe("a page's build id", () => {
  it("is accepted if it matches the server's", async () => {
    const ann = await server.create({ build: "main-1234.js" });
    await server.join(ann, "Bob", undefined, { build: "main-1234.js" });
    expect(ann.state.people).toHaveLength(2);
  });

  it("is refused if it is another release's", async () => {
    const outdated = { code: JoinError.outdated, message: expect.stringContaining("Load the page again") };
    const old = { build: "main-0999.js" };
    await expect(server.create(old)).rejects.toMatchObject(outdated);
    await expect(server.join(await server.create(), "Bob", undefined, old)).rejects.toMatchObject(outdated);
  });
});

describe("/api/rooms", () => {
  it("lists a room only while it is listed, unlocked and has its host present", async () => {
    const ann = await server.play("hunter");
    expect(await getJson("/api/rooms")).toEqual([]);

    await ann.send("configure", { listed: true });
    expect(await getJson("/api/rooms")).toEqual([
      { code: ann.room.roomId, host: "Ann", mode: "peaches", playing: true, people: 1, freeSeats: 6 },
    ]);

    await ann.send("configure", { locked: true });
    expect(await getJson("/api/rooms")).toEqual([]);

    await ann.send("configure", { locked: false });
    await server.leave(ann);
    expect(await getJson("/api/rooms")).toEqual([]);
  });
});

describe("the server's addresses", () => {
  it("include none for the LAN while it listens only on loopback", async () => {
    expect(await getJson("/api/lan")).toEqual([]);
  });

  it.each([
    ["0.0.0.0", "http://127.0.0.1:80"],
    ["::", "http://127.0.0.1:80"],
    ["::1", "http://[::1]:80"],
  ])("for %s can be opened in a browser", (address, url) => {
    const listening = { address, port: 80, family: "" };
    expect(getLocalUrl(listening)).toBe(url);
    expect(getLanUrls(listening)).not.toContain(url);
  });
});
