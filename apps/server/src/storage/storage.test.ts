import { access, copyFile, mkdtemp, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { pino } from "pino";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { createFakeLease, querySqlite, withDatabase } from "../testing/database";
import { describeRetention } from "../testing/retention-contract";
import { describeStorage, FILE, ROOM } from "../testing/storage-contract";
import { MAX_WAL_BYTES } from "./sqlite/sqlite";
import { DATABASE_FILE } from "./database";
import { RoomStore } from "./room-store";
import { openStorage, type Storage } from "./storage";

// File permissions do not apply to root, which often runs the tests.
vi.mock("node:fs/promises", { spy: true });

const log = pino({ level: "silent" });
let directory: string;
let opened: Storage | undefined;

async function restart(): Promise<Storage> {
  await opened?.close();
  opened = undefined;
  opened = await openStorage({ dataDirectory: directory }, log);
  return opened;
}

const query = (statement: string) => querySqlite(directory, statement);

beforeEach(async () => {
  const scratch = await mkdtemp(join(tmpdir(), "peaches-"));
  directory = join(scratch, "my data", "pêches");
  return () => rm(scratch, { recursive: true });
});

afterEach(async () => {
  await opened?.close();
  opened = undefined;
});

describeStorage({
  options: () => ({ dataDirectory: directory }),
  query,
  async injectInsertFailure(table) {
    await query(`create trigger jam before insert on ${table} begin select raise(abort, 'disk jammed'); end`);
    return "drop trigger jam";
  },
});

describeRetention({ options: () => ({ dataDirectory: directory }), query });

describe("in SQLite", () => {
  it("replays are all in the one database file once the server has stopped", async () => {
    const id = (await restart()).replays.store(Promise.resolve(FILE));
    await restart();
    const backup = join(directory, "..");
    await copyFile(join(directory, DATABASE_FILE), join(backup, DATABASE_FILE));
    directory = backup;
    expect(await (await restart()).replays.find(id)).toEqual(FILE);
  });

  it("a log that has grown long is moved into the database while the server runs", async () => {
    const { rooms } = await restart();
    const large = { ...ROOM, snapshot: Buffer.alloc(MAX_WAL_BYTES) };
    const sizeOf = async (ending: string) => (await stat(join(directory, DATABASE_FILE + ending))).size;
    await rooms.replace(createFakeLease("BBBBB"), large);
    await expect.poll(() => sizeOf("-wal")).toBeLessThan(MAX_WAL_BYTES);
    expect(await sizeOf("")).toBeGreaterThan(MAX_WAL_BYTES);
    expect(await rooms.append(createFakeLease("BBBBB"), 1, ROOM)).toBe(true);
    expect(opened.problem).toBeUndefined();
  });

  it("a room stays as it was when the disk is full, and the error says so", async () => {
    await withDatabase(directory, async (database) => {
      const rooms = await RoomStore.open(database);
      await rooms.replace(createFakeLease("BBBBB"), ROOM);
      const next = { format: 1, snapshot: Buffer.from("after"), journal: [Buffer.alloc(400_000)] };
      await sql`pragma max_page_count = 1`.execute(database);
      await expect(rooms.append(createFakeLease("BBBBB"), 1, next)).rejects.toThrow("disk is full");
      expect(await rooms.load("BBBBB")).toEqual(ROOM);

      await sql`pragma max_page_count = 100000`.execute(database);
      expect(await rooms.append(createFakeLease("BBBBB"), 1, next)).toBe(true);
    });
  });
});

describe("a data directory is refused, by name, when it", () => {
  const expectRefusal = (problem: string) =>
    expect(restart()).rejects.toThrow(`The data directory ${directory} ${problem}.`);

  it("is not writable", async () => {
    vi.mocked(access).mockRejectedValueOnce(Object.assign(new Error("denied"), { code: "EACCES" }));
    await expectRefusal("is not writable");
  });

  it("is in use by another server", async () => {
    const other = await openStorage({ dataDirectory: directory }, log);
    await expectRefusal("is in use by another server");
    await other.close();
    await restart();
  });

  it("is a file", async () => {
    await restart();
    directory = join(directory, DATABASE_FILE);
    await expectRefusal("is not a directory");
  });

  it("has lost a table", async () => {
    await restart();
    await query("drop table rooms");
    await expectRefusal("cannot be used: no such table: rooms");
  });

  it("holds something else under the database's name", async () => {
    directory = join(directory, "../..");
    await writeFile(join(directory, DATABASE_FILE), "Dear diary, ".repeat(100));
    await expectRefusal("holds a peaches.sqlite that is damaged or is not a database");
  });
});
