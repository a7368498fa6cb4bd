// Runs the real command while its files are deleted or corrupted externally.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { JoinError } from "@peaches/protocol";
import { afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { querySqlite } from "../../testing/database";
import type { TestClient } from "../../testing/test-client";
import { ServerProcess } from "../../testing/server-process";
import { createRoom, rejoinRoom } from "../../testing/connect";
import { DAY_MS } from "../retention";

const PAGE_BYTES = 4096;
/** Sized to fill its last page. */
const REPLAY = { id: "a".repeat(32), file: gzipSync(randomBytes(3.5 * PAGE_BYTES)) };

let server: ServerProcess;
let directory: string;
let file: string;

let servers: ServerProcess[];
/** The database of a server that stopped with four rooms, and a client from each room. */
let stopped: { bytes: Buffer; clients: TestClient[] };

beforeAll(async () => {
  server = await ServerProcess.start();
  try {
    const clients: TestClient[] = [];
    for (let room = 0; room < 4; room++) clients.push(await createRoomWithChat("Only in storage"));
    await server.stop();
    stopped = { bytes: readFileSync(join(server.dataDirectory, "peaches.sqlite")), clients };
  } finally {
    await server.dispose();
  }
});

beforeEach(() => {
  servers = [];
  directory = mkdtempSync(join(tmpdir(), "peaches-"));
  file = join(directory, "peaches.sqlite");
  writeFileSync(file, stopped.bytes);
});

afterEach(async () => {
  for (const each of servers) await each.dispose();
  rmSync(directory, { recursive: true, force: true });
});

async function start(): Promise<void> {
  server = await ServerProcess.start({ dataDirectory: directory });
  servers.push(server);
}

const query = (statement: string) => querySqlite(directory, statement);
const getHealth = async () => (await fetch(`${server.url}/healthz`)).json();
const fetchReplay = () => fetch(`${server.url}/api/replays/${REPLAY.id}`);
const storeReplay = () =>
  query(
    `insert into replays (id, saved_at, file) values ('${REPLAY.id}', ${Date.now()}, x'${REPLAY.file.toString("hex")}')`,
  );
const findFiles = (label: string) =>
  readdirSync(directory)
    .filter((name) => name.includes(label) && name.endsWith(".sqlite"))
    .map((name) => join(directory, name));

async function createRoomWithChat(text: string): Promise<TestClient> {
  const client = await createRoom(server);
  await client.send("chat", { text });
  return client;
}

async function expectToResume(client: TestClient): Promise<void> {
  const back = await rejoinRoom(server, client);
  await back.waitForSync();
  expect(back.getReceived("chat").flat()).toEqual(client.getReceived("chat").flat());
}

/** In place, as a failing disk would, so that a running server sees it. */
function zeroPage(page: number): void {
  writeFileSync(file, readFileSync(file).fill(0, (page - 1) * PAGE_BYTES, page * PAGE_BYTES), { flag: "r+" });
}

async function getPageNumbers(name: string, type: string): Promise<number[]> {
  const rows = await query(
    `select pageno from dbstat where name = '${name}' and pagetype = '${type}' order by path`,
  );
  return rows.map(({ pageno }) => pageno);
}

describe("while the server runs", () => {
  it.each([
    ["its data directory", ""],
    ["the database's log", "peaches.sqlite-wal"],
  ])("and %s is deleted, it logs that and rewrites everything", async (_, name) => {
    await storeReplay();
    await start();
    const open = await createRoomWithChat("In memory");
    server.freeze();
    rmSync(join(directory, name), { recursive: true });
    server.thaw();

    await expect
      .poll(() => server.log)
      .toContain(`deleted or moved from ${directory}, and has been written back`);
    await expect(ServerProcess.start({ dataDirectory: directory })).rejects.toThrow(
      "in use by another server",
    );
    await open.send("chat", { text: "Afterwards" });
    expect([await getHealth(), await server.stop()]).toEqual([{ status: "ok" }, 0]);
    await server.restart();
    for (const client of [stopped.clients[0], open]) await expectToResume(client);
    expect(Buffer.from(await (await fetchReplay()).arrayBuffer())).toEqual(REPLAY.file);
  });

  it("and its directory cannot be recreated, it is degraded until it can", async () => {
    await start();
    const ann = await createRoomWithChat("Hello");
    server.freeze();
    rmSync(directory, { recursive: true });
    writeFileSync(directory, "In the way");
    server.thaw();
    await expect.poll(getHealth).toEqual({ status: "degraded", storage: "failing" });
    await expect.poll(() => server.log).toContain("cannot be written back");

    rmSync(directory);
    await expect.poll(getHealth).toEqual({ status: "ok" });
    await server.restart();
    await expectToResume(ann);
  });

  it("and another server takes its directory, it leaves that server alone, and exits with 1 and a rescue copy", async () => {
    await start();
    const ann = await createRoomWithChat("Hello");
    server.freeze();
    rmSync(directory, { recursive: true });
    const other = await ServerProcess.start({ dataDirectory: directory });
    try {
      server.thaw();
      await expect.poll(() => server.log).toContain("another server has taken the directory");
      expect(await server.stop()).toBe(1);
      expect([await other.stop(), await query("select code from rooms")]).toEqual([0, []]);
    } finally {
      await other.dispose();
    }

    const [copy] = findFiles("rescued");
    expect(server.log).toContain(`Its rooms and replays are in ${copy}.`);
    const bytes = readFileSync(copy);
    rmSync(directory, { recursive: true });
    mkdirSync(directory);
    writeFileSync(file, bytes);
    await server.restart();
    await expectToResume(ann);
  });

  it("and its database is truncated, it rewrites its open rooms", async () => {
    await start();
    const ann = await rejoinRoom(server, stopped.clients[0]);
    await ann.waitForSync();
    truncateSync(file);
    await expect.poll(getHealth).toEqual({ status: "degraded", storage: "repaired" });
    expect(await server.stop()).toBe(0);
    await server.restart();
    await expectToResume(ann);
  });

  it("and cannot save, it exits with 1 and names the cause", async () => {
    await query("create trigger jam before update on rooms begin select raise(abort, 'disk jammed'); end");
    await start();
    const ann = await rejoinRoom(server, stopped.clients[0]);
    await ann.send("chat", { text: "Never saved" });
    expect(await server.stop()).toBe(1);
    expect(server.log).toContain(
      "Stopped with changes unsaved: 1 room or replay could not be written (disk jammed).",
    );
  });
});

it("a start on a taken port neither deletes a replay nor stores its --keep-days", async () => {
  await storeReplay();
  await query(
    `insert into sweeps values (2, ${Date.now()}, 0, 365), (3, ${Date.now()}, ${40 * DAY_MS}, 365)`,
  );
  await using occupant = createServer().listen(0, "127.0.0.1");
  await once(occupant, "listening");
  const { port } = occupant.address() as AddressInfo;
  const failedStart = ServerProcess.start({ dataDirectory: directory, port, flags: ["--keep-days", "1"] });
  await expect(failedStart).rejects.toThrow("is taken");

  await start();
  expect(await (await fetch(`${server.url}/api/server`)).json()).toMatchObject({ keepDays: 365 });
  expect((await fetchReplay()).status).toBe(200);
});

describe("a database", () => {
  it("truncated by 100 bytes loses only its last replay, and logs that", async () => {
    await storeReplay();
    truncateSync(file, statSync(file).size - 100);
    await start();

    expect(server.log).toMatch(/"rooms":4,"replays":0,"damagedRooms":0,"damagedReplays":1.*was damaged/);
    await expectToResume(stopped.clients[0]);
    expect((await fetchReplay()).status).toBe(410);
    expect(await getHealth()).toEqual({ status: "degraded", storage: "repaired" });
    const [original] = findFiles("damaged");
    expect(server.log).toContain(original);
    rmSync(original);
    expect(await getHealth()).toEqual({ status: "ok" });
  });

  it("with a zeroed page of an index loses nothing", async () => {
    zeroPage((await getPageNumbers("sqlite_autoindex_rooms_1", "leaf"))[0]);
    await start();
    expect(server.log).toMatch(/"rooms":4,"replays":0,"damagedRooms":0.*was damaged/);
    await expectToResume(stopped.clients[0]);
  });

  it.each(["before the server starts", "while it runs"])(
    "with a page of rooms zeroed %s keeps the other rooms, and reports a lost one as damaged",
    async (when) => {
      // Zeros after a gzip stream are ignored, and give each room a page of its own.
      await query("update rooms set snapshot = unhex(substr(hex(snapshot) || hex(zeroblob(3000)), 1, 6000))");
      await query("vacuum");
      const [, second] = await getPageNumbers("rooms", "leaf");
      if (when === "while it runs") await start();
      zeroPage(second);
      // Any write by another program makes the server read its pages from the disk again.
      if (when === "while it runs") await storeReplay();
      else await start();

      const [first, lost, ...others] = stopped.clients;
      await expect(rejoinRoom(server, lost)).rejects.toMatchObject({
        code: JoinError.unreadable,
        message: expect.stringContaining("is damaged"),
      });
      for (const client of [first, ...others]) await expectToResume(client);
      expect(await getHealth()).toEqual({ status: "degraded", storage: "repaired" });
    },
  );

  it("that is entirely unreadable is left unchanged, with advice and no stack trace", async () => {
    zeroPage(1);
    const bytes = readFileSync(file);
    await expect(start()).rejects.toThrow(
      /exited with 1: The data directory .* Put a backup in its place.*\n$/,
    );
    expect([readFileSync(file).equals(bytes), existsSync(`${file}.new`)]).toEqual([true, false]);
  });
});
