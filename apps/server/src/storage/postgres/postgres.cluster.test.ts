import { randomInt } from "node:crypto";
import { CODE_LETTERS } from "@peaches/protocol";
import { sql } from "kysely";
import { Migrator } from "kysely/migration";
import { pino } from "pino";
import { afterAll, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { claimUnusedCode } from "../../matchmaking/room-codes";
import { Postgres, queryPostgres } from "../../testing/cluster/postgres";
import { requireDefined } from "../../testing/test-client";
import { ManualClock } from "../../testing/manual-clock";
import { describeRetention } from "../../testing/retention-contract";
import { describeStorage, FILE, ROOM } from "../../testing/storage-contract";
import { LostLeaseError } from "../leases";
import { MIGRATIONS } from "../migrations";
import { connectPostgres } from "./postgres";
import { RoomStore } from "../room-store";
import { lockLeases, SharedLeases } from "./shared-leases";
import { openStorage } from "../storage";
import { LEASE_MARGIN_MS, LEASE_TTL_MS, TAKEOVER_DELAY_MS } from "./heartbeat";
import { RetryingWriter } from "../retrying-writer";

vi.mock("node:crypto", { spy: true });

const CODE = "BBBBB";
const log = pino({ level: "silent" });
const postgres = await Postgres.start();
afterAll(() => postgres.dispose());

let url: string;
beforeEach(async () => {
  url = await postgres.createDatabase();
});
const query = (statement: string) => queryPostgres(url, statement);

describeStorage({
  options: () => ({ database: url }),
  query,
  async injectInsertFailure(table) {
    await query(
      `create function jam() returns trigger language plpgsql as 'begin raise ''disk jammed''; end'`,
    );
    await query(`create trigger jam before insert on ${table} execute function jam()`);
    return `drop trigger jam on ${table}`;
  },
});

describeRetention({ options: () => ({ database: url }), query });

it.each(["003-leases", "004-daily"])(
  "keeps the rooms and replays of a database at migration %s",
  async (name) => {
    const [db, id] = [connectPostgres(url), "a".repeat(32)];
    await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateTo(name);
    await sql`insert into replays values (${id}, 0, ${FILE})`.execute(db);
    await sql`insert into rooms values (${CODE}, 0, 1, 1, ${FILE})`.execute(db);
    await sql`insert into room_journal values (${CODE}, 0, ${FILE})`.execute(db);
    await db.destroy();

    const storage = await openStorage({ database: url }, log);
    onTestFinished(() => storage.close());
    await storage.startSweeping();
    expect([await storage.replays.find(id), await storage.rooms.load(CODE)]).toEqual([FILE, ROOM]);
    expect(storage.problem).toBeUndefined();
  },
);

it("migrates once for six processes that start at once", async () => {
  const all = await Promise.all(Array.from({ length: 6 }, () => openStorage({ database: url }, log)));
  await Promise.all(all.map((storage) => storage.close()));
  expect(await query("select name from kysely_migration order by name")).toEqual(
    Object.keys(MIGRATIONS).map((name) => ({ name })),
  );
});

it("commits a write that follows a transaction which timed out as it began", async () => {
  await query("create table notes (text text)");
  const database = connectPostgres(url, { max: 1, query_timeout: 1000 });
  onTestFinished(() => database.destroy());
  const [{ pid }] = (await sql<{ pid: number }>`select pg_backend_pid() as pid`.execute(database)).rows;
  process.kill(pid, "SIGSTOP");
  const timedOut = database.transaction().execute(async () => undefined);
  await expect(timedOut.finally(() => process.kill(pid, "SIGCONT"))).rejects.toThrow("timeout");

  await sql`insert into notes values ('kept')`.execute(database);
  expect(await query("select text from notes")).toEqual([{ text: "kept" }]);
});

describe("a lease", () => {
  beforeEach(async () => (await openStorage({ database: url }, log)).close());

  /** A process with a manual clock, whose database row expires only when `expire` is called. */
  async function startProcess() {
    const [database, clock, writer] = [connectPostgres(url), new ManualClock(), new RetryingWriter(log)];
    const heartbeatDatabase = connectPostgres(url);
    const leases = await SharedLeases.open({
      database,
      heartbeatDatabase,
      publicAddress: undefined,
      writer,
      clock,
      log,
    });
    onTestFinished(async () => {
      await writer.close();
      await leases.close();
      await database.destroy();
    });
    const setExpiry = (when: string) =>
      query(`update processes set expires_at = now() + interval '${when}' where id = '${leases.ownId}'`);
    await setExpiry("1 hour");
    const expire = (ago = "1 second") => setExpiry(`-${ago}`);
    return { leases, database, clock, writer, expire, rooms: RoomStore.createShared(database, lockLeases) };
  }

  async function startEstablishedProcess() {
    const process = await startProcess();
    process.clock.stall(TAKEOVER_DELAY_MS);
    return process;
  }

  it("goes to one of many concurrent claims, whether it is free or its holder has died", async () => {
    const all = await Promise.all(Array.from({ length: 5 }, startEstablishedProcess));
    const claimBy = async (rivals: typeof all) => {
      const leases = await Promise.all(rivals.map(({ leases }) => leases.claim(CODE)));
      return rivals.filter((_, index) => leases[index]);
    };
    const winners = await claimBy(all);
    expect(winners).toHaveLength(1);
    await winners[0].expire();
    expect(await claimBy(all.filter((rival) => rival !== winners[0]))).toHaveLength(1);
  });

  it("reserves a code against another process's new rooms, as does a saved room", async () => {
    const [first, second] = [await startEstablishedProcess(), await startEstablishedProcess()];
    const claimCollidingCode = async () => {
      for (const letter of CODE)
        vi.mocked<(limit: number) => number>(randomInt).mockReturnValueOnce(CODE_LETTERS.indexOf(letter));
      return claimUnusedCode(second);
    };
    const lease = requireDefined(await first.leases.claim(CODE));
    expect((await claimCollidingCode()).code).not.toBe(CODE);
    await first.rooms.replace(lease, ROOM);
    await first.expire();
    expect((await claimCollidingCode()).code).not.toBe(CODE);
  });

  it("permits saves until it is taken over, and then no kind of save", async () => {
    const [first, second] = [await startEstablishedProcess(), await startEstablishedProcess()];
    const lease = requireDefined(await first.leases.claim(CODE));
    await first.expire();
    await first.rooms.replace(lease, ROOM);
    expect(await second.leases.claim(CODE)).toBeDefined();

    await expect(first.rooms.replace(lease, { ...ROOM, journal: [] })).rejects.toThrow(LostLeaseError);
    await expect(first.rooms.append(lease, 1, ROOM)).rejects.toThrow(LostLeaseError);
    await expect(first.rooms.append(lease, 1, { journal: [FILE] })).rejects.toThrow(LostLeaseError);
    lease.release();
    await first.writer.close();
    expect([await second.rooms.load(CODE), await second.leases.findHolder(CODE)]).toEqual([
      ROOM,
      second.leases.ownId,
    ]);
  });

  it("that was taken over does not fail other saves in the same transaction", async () => {
    const { leases, rooms } = await startEstablishedProcess();
    const all = await Promise.all([CODE, "CCCCC", "DDDDD"].map((code) => leases.claim(code)));
    await query("update leases set token = 'another' where code = 'CCCCC'");
    const outcomes = await Promise.allSettled(all.map((lease) => rooms.replace(lease, ROOM)));
    expect(outcomes.map(({ reason }) => reason)).toEqual([undefined, expect.any(LostLeaseError), undefined]);
    expect(
      await query("select array_agg(code order by code) as codes from rooms group by xmin::text"),
    ).toEqual([{ codes: [CODE, "DDDDD"] }]);
  });

  it("is taken from a process that froze during a save, and that save is rolled back", async () => {
    const [first, second] = [await startEstablishedProcess(), await startEstablishedProcess()];
    const lease = requireDefined(await first.leases.claim(CODE));
    const frozen = RoomStore.createShared(first.database, async (transaction, leases) => {
      const held = await lockLeases(transaction, leases);
      await first.expire();
      await second.leases.claim(CODE);
      return held;
    });
    await expect(frozen.replace(lease, ROOM)).rejects.toThrow();
    expect([await second.rooms.has(CODE), await second.leases.findHolder(CODE)]).toEqual([
      false,
      second.leases.ownId,
    ]);
  });

  it("expires locally before its TTL, and a late renewal does not restore it", async () => {
    const { leases, clock } = await startProcess();
    const lease = Object.assign(requireDefined(await leases.claim(CODE)), { onExpire: vi.fn() });
    await clock.advance(LEASE_TTL_MS - LEASE_MARGIN_MS - 1);
    expect(lease.isHeld).toBe(true);
    await clock.advance(1);
    await expect.poll(() => leases.isFailing).toBe(false);
    expect([lease.isHeld, lease.onExpire.mock.calls.length]).toEqual([false, 1]);
  });

  it("is not taken by a process that has only just reached the database again", async () => {
    const [first, second] = [await startEstablishedProcess(), await startEstablishedProcess()];
    await first.leases.claim(CODE);
    await first.expire();
    second.clock.stall(LEASE_TTL_MS);
    await second.clock.advance(0);
    await expect.poll(() => second.leases.isFailing).toBe(false);
    expect(await second.leases.claim(CODE)).toBeUndefined();

    await second.clock.advance(TAKEOVER_DELAY_MS);
    expect(await second.leases.claim(CODE)).toBeDefined();
  });

  it("is not taken by a process that has only just started", async () => {
    const [first, second] = [await startEstablishedProcess(), await startProcess()];
    await first.leases.claim(CODE);
    await first.expire();
    expect(await second.leases.claim(CODE)).toBeUndefined();

    second.clock.stall(TAKEOVER_DELAY_MS);
    expect(await second.leases.claim(CODE)).toBeDefined();
  });

  it("is swept away a day after its holder died", async () => {
    const [old, recent] = [await startEstablishedProcess(), await startEstablishedProcess()];
    await old.leases.claim(CODE);
    await recent.leases.claim("CCCCC");
    await old.expire("25 hours");
    await recent.expire("23 hours");
    await recent.leases.sweep();
    expect(await query("select code from leases")).toEqual([{ code: "CCCCC" }]);
  });
});

it("measures the database's size", async () => {
  const storage = await openStorage({ database: url }, log);
  onTestFinished(() => storage.close());
  const before = await storage.readUsage();
  await query("create table filler as select generate_series(1, 100000)");
  expect((await storage.readUsage()).usedBytes - before.usedBytes).toBeGreaterThan(2 ** 20);
});

it("deletes a replay that is committed while its classroom is being deleted", async () => {
  const storage = await openStorage({ database: url }, log);
  const other = connectPostgres(url, undefined, []);
  onTestFinished(() => other.destroy().then(() => storage.close()));
  const { id } = await storage.classrooms.create("7B", [{ name: "Group 1", students: [{ name: "Ann" }] }]);
  const transaction = await other.startTransaction().execute();
  await sql`update projects set version = version`.execute(transaction);
  await sql`insert into replays values ('a', 0, ${FILE})`.execute(transaction);
  await sql`insert into project_replays select id, 'a' from projects`.execute(transaction);
  const deletion = storage.projectDeleter.deleteClassroom(id);
  await expect.poll(() => query("select 1 from pg_locks where not granted")).not.toEqual([]);
  await transaction.commit().execute();
  await deletion;
  expect(await query("select id from replays")).toEqual([]);
});
