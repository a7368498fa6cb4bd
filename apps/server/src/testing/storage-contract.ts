import { pino } from "pino";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { openStorage, type Storage, type StorageOptions } from "../storage/storage";
import { requireDefined } from "./test-client";

export const FILE = Buffer.from([0x1f, 0x8b, 0, 255, 0]);
export const ROOM = { format: 1, snapshot: FILE, journal: [FILE] };

/** A database that is empty at the start of each test. */
export interface TestDatabase {
  options(): StorageOptions;
  query(statement: string): Promise<unknown[]>;
  /** Makes inserts into `table` fail with "disk jammed", and returns the statement that undoes this. */
  injectInsertFailure(table: string): Promise<string>;
}

/** The contract tests that every database must pass. */
export function describeStorage({ options, query, injectInsertFailure }: TestDatabase): void {
  describe("storage", () => {
    let errorLogs: string[];
    let opened: Storage | undefined;

    async function restart(): Promise<Storage> {
      await opened?.close();
      opened = undefined;
      const log = pino({}, { write: (line) => errorLogs.push(line) });
      opened = await openStorage(options(), log);
      return opened;
    }

    const claim = async (code: string) => requireDefined(await opened?.leases.claim(code));

    beforeEach(() => {
      errorLogs = [];
    });

    afterEach(async () => {
      await opened?.close();
      opened = undefined;
    });

    it("keeps a day's seed and each player's first attempt through a restart", async () => {
      const challenge = { day: "2030-01-01", mode: "droppy", assisted: 0 };
      const begun = { ...challenge, player: "ann", score: null, stars: null, replay: null };
      const { daily: before, writer } = await restart();
      const [seed, ...others] = await Promise.all([1, 2, 3].map(() => before.getSeed(challenge.day)));
      for (const [room, change] of [
        ["FIRST", {}],
        ["FIRST", { score: -3 }],
        ["LATER", { score: 99 }],
        ["FIRST", { score: 50 }],
        ["OTHER", { player: "bo", score: 7 }],
        ["OPEN", { player: "cy" }],
        ["SCOUT", { player: "cy" }],
        ["OPEN", { player: "cy", score: 80 }],
      ] as const) {
        before.recordAttempt(room, { ...begun, ...change });
        await writer.waitForKey(`daily/2030-01-01/${room}`);
      }
      const { daily } = await restart();
      expect([...others, await daily.getSeed(challenge.day)]).toEqual([seed, seed, seed]);
      expect(await daily.findAttempt("ann", challenge)).toMatchObject({ ...begun, room: "FIRST", score: -3 });
      expect(await daily.findAttempt("cy", challenge)).toMatchObject({ room: null, score: null });
      expect(await daily.findBestAttempt(challenge)).toMatchObject({ player: "bo" });
      expect([await daily.countScoresAbove(challenge), await daily.countScoresAbove(challenge, -3)]).toEqual([
        2, 1,
      ]);
      expect(await daily.getFinishedDays("ann")).toEqual([challenge.day]);
    });

    describe("replays", () => {
      it("outlive the server, even one that stops while they are being written", async () => {
        const { replays } = await restart();
        const id = replays.store(new Promise((resolve) => setImmediate(resolve, FILE)));
        expect(await (await restart()).replays.find(id)).toEqual(FILE);
      });

      it("can be requested before they are written, and with any id", async () => {
        const { replays } = await restart();
        const id = replays.store(new Promise((resolve) => setImmediate(resolve, FILE)));
        expect([await replays.find(id), await replays.find("\0")]).toEqual([FILE, undefined]);
      });

      it("that cannot be written are served from memory, logged once without their id, and written later", async () => {
        const { replays, writer } = await restart();
        const repairStatement = await injectInsertFailure("replays");
        const ids = [replays.store(Promise.resolve(FILE)), replays.store(Promise.resolve(FILE))];
        for (const id of ids) expect(await replays.find(id)).toEqual(FILE);
        expect(errorLogs).toEqual([expect.stringContaining("disk jammed")]);
        expect(errorLogs.join()).not.toContain(ids[0]);

        await query(repairStatement);
        await expect.poll(() => writer.isFailing).toBe(false);
        expect(await query("select id from replays")).toHaveLength(2);
      });
    });

    describe("a saved room", () => {
      it("grows only from the end of its journal, can be replaced, and outlives the server", async () => {
        const { rooms } = await restart();
        const lease = await claim("BBBBB");
        const more = Buffer.from("more");
        await rooms.replace(lease, ROOM);
        expect(await rooms.append(lease, 1, { journal: [more] })).toBe(true);
        expect(await rooms.append(lease, 1, { journal: [more] })).toBe(false);
        expect(await rooms.load("BBBBB")).toEqual({ ...ROOM, journal: [FILE, more] });

        const next = { format: 2, snapshot: more, journal: [] };
        await rooms.replace(lease, next);
        expect(await (await restart()).rooms.load("BBBBB")).toEqual(next);
      });

      it("keeps its snapshot when its journal cannot be written", async () => {
        const { rooms } = await restart();
        const lease = await claim("BBBBB");
        await rooms.replace(lease, ROOM);
        await injectInsertFailure("room_journal");
        const next = { ...ROOM, snapshot: Buffer.from("after") };
        await expect(rooms.append(lease, 1, next)).rejects.toThrow("disk jammed");
        await expect(rooms.replace(lease, next)).rejects.toThrow("disk jammed");
        expect(await rooms.load("BBBBB")).toEqual(ROOM);
      });

      it("is saved although others in its batch fail or have lost their journals", async () => {
        const { rooms } = await restart();
        const leases = await Promise.all(["BBBBB", "CCCCC", "DDDDD", "FFFFF", "GGGGG"].map(claim));
        await Promise.all(leases.map((lease) => rooms.replace(lease, ROOM)));
        await query("create unique index jam on room_journal (code) where code = 'CCCCC'");
        await query("delete from rooms where code = 'FFFFF'");
        const saves = leases.map((lease) =>
          rooms.append(lease, 1, { journal: [FILE] }).catch(() => "failed"),
        );
        expect(await Promise.all(saves)).toEqual([true, "failed", true, false, true]);
        expect(await query("select code from room_journal where position = 1 order by code")).toEqual(
          ["BBBBB", "DDDDD", "GGGGG"].map((code) => ({ code })),
        );
        expect(await rooms.load("GGGGG")).toEqual({ ...ROOM, journal: [FILE, FILE] });
      });
    });

    it("leases a code once, until it is released or the server stops", async () => {
      const { leases } = await restart();
      const lease = await claim("BBBBB");
      expect([await leases.claim("BBBBB"), await leases.findHolder("BBBBB")]).toEqual([
        undefined,
        leases.ownId,
      ]);
      lease.release();
      await expect.poll(() => leases.findHolder("BBBBB")).toBeUndefined();
      await claim("BBBBB");
      await restart();
      expect((await claim("BBBBB")).isHeld).toBe(true);
    });

    it("refuses a database that was last used by a newer version", async () => {
      await restart();
      await query("insert into kysely_migration values ('999-future', '2099-01-01')");
      await expect(restart()).rejects.toThrow(
        "cannot be used: its database is from a newer version of Peaches",
      );
    });
  });
}
