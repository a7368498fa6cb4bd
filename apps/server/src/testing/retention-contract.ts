import { pino } from "pino";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { toIsoDay } from "../storage/calendar";
import { DAY_MS, HOUR_MS } from "../storage/retention";
import { openStorage, type Storage } from "../storage/storage";
import { requireDefined } from "./test-client";
import { FILE, ROOM, type TestDatabase } from "./storage-contract";

const START_TIME = Date.parse("2030-03-05T12:00:00Z");
const ALL_DATA = { replays: 1, rooms: 1, room_journal: 1, daily_seeds: 1, daily_tries: 2 };
const NO_DATA = { replays: 0, rooms: 0, room_journal: 0, daily_seeds: 0, daily_tries: 0 };

/** What sweeps must keep and delete on any database. */
export function describeRetention({ options, query }: Omit<TestDatabase, "injectInsertFailure">): void {
  describe("retention", () => {
    let storage: Storage;
    let logLines: object[];

    async function open(keepDays?: number): Promise<void> {
      await storage?.close();
      const log = pino({}, { write: (line) => logLines.push(JSON.parse(line)) });
      storage = await openStorage({ ...options(), keepDays }, log);
    }

    /** Restarts with the system clock `day` days after `START_TIME`. */
    async function startOnDay(day: number, keepDays?: number): Promise<void> {
      vi.setSystemTime(START_TIME + day * DAY_MS);
      await open(keepDays);
      await storage.startSweeping();
    }

    /** Advances both clocks, with one sweep at the end. */
    async function runForHours(hours: number): Promise<void> {
      const monotonicMs = performance.now() + hours * HOUR_MS;
      vi.spyOn(performance, "now").mockReturnValue(monotonicMs);
      vi.setSystemTime(Date.now() + (hours - 1) * HOUR_MS);
      await vi.advanceTimersByTimeAsync(HOUR_MS);
      await storage.writer.waitForKey("sweep");
    }

    /** A replay, a room, a seed and a streak of two days. Returns the replay's id. */
    async function writeData(): Promise<string> {
      const { replays, rooms, daily, leases, writer } = storage;
      await rooms.replace(requireDefined(await leases.claim("BBBBB")), ROOM);
      await daily.getSeed(toIsoDay(Date.now()));
      for (const day of [toIsoDay(Date.now() - DAY_MS), toIsoDay(Date.now())]) {
        daily.recordAttempt("BBBBB", {
          player: "ann",
          day,
          mode: "droppy",
          score: 1,
          stars: null,
          assisted: 0,
          replay: null,
        });
        await writer.waitForKey(`daily/${day}/BBBBB`);
      }
      const id = replays.store(Promise.resolve(FILE));
      await replays.waitForWrite(id);
      return id;
    }

    async function countRows(): Promise<unknown> {
      const counts = Object.keys(ALL_DATA).map(
        (table) => `(select cast(count(*) as integer) from ${table}) as ${table}`,
      );
      return { ...((await query(`select ${counts.join()}`))[0] as object) };
    }

    beforeEach(() => {
      logLines = [];
      vi.useFakeTimers({ toFake: ["Date", "setInterval", "clearInterval"], now: START_TIME });
    });

    afterEach(async () => {
      await storage.close();
      storage = undefined;
      vi.spyOn(performance, "now").mockRestore();
      vi.useRealTimers();
    });

    it("keeps a project or a classroom for a year after its last use, whatever the clock says meanwhile", async () => {
      const createProject = () => storage.projects.create("Orchard", { name: "Ann" });
      const createClassroom = () =>
        storage.classrooms.create("7B", [{ name: "Group 1", students: [{ name: "Bo" }] }]);
      const listIds = async () => {
        const rows = await query(
          "select id from classrooms union select id from projects where classroom_id is null",
        );
        return rows.map(({ id }) => id).sort();
      };
      await startOnDay(0);
      const unused = [await createProject(), await createClassroom()];
      const used = [await createProject(), await createClassroom(), await createClassroom()];
      const [card] = await storage.classrooms.listCards(used[2].id);
      await runForHours(1);
      await startOnDay(3650);
      await startOnDay(1);
      await runForHours(364 * 24);
      expect(await listIds()).toEqual([...unused, ...used].map(({ id }) => id).sort());
      await storage.links.findMember(used[0].secret);
      await storage.links.findTeacher(used[1].secret);
      await storage.links.findMember(card.credentials.secret);
      await runForHours(2 * 24);
      expect(await listIds()).toEqual(used.map(({ id }) => id).sort());
      expect(await query("select id from project_members")).toHaveLength(used.length);
      await runForHours(366 * 24);
      expect([await listIds(), await query("select revision from file_revisions")]).toEqual([[], []]);
    });

    it("deletes each kind of data after its own period on a server that keeps running, and logs the counts", async () => {
      await startOnDay(0);
      await writeData();
      await runForHours(1);
      await runForHours(23);
      expect(await countRows()).toEqual(ALL_DATA);
      await runForHours(2);
      expect(await countRows()).toEqual({ ...ALL_DATA, rooms: 0, room_journal: 0 });
      expect(await storage.rooms.has("BBBBB")).toBe(false);
      await runForHours(30 * 24 - 26);
      expect(await countRows()).toEqual({ ...NO_DATA, replays: 1 });
      await runForHours(2);
      expect(await countRows()).toEqual(NO_DATA);
      expect(logLines.filter((line) => "keepDays" in line)).toMatchObject([
        { msg: "Deleted expired data", rooms: 1, replays: 0 },
        { rooms: 0, dailySeeds: 1, dailyTries: 2 },
        { replays: 1, keepDays: 30 },
      ]);
      expect(await query("select id from sweeps where id < 3")).toEqual([]);
    });

    it("deletes expired data on a server that runs for an hour a week", async () => {
      await startOnDay(0);
      await writeData();
      for (let week = 1; week <= 7; week++) {
        await runForHours(1);
        await startOnDay(7 * week);
        if (week === 4) expect(await countRows()).toEqual({ ...NO_DATA, replays: 1 });
      }
      expect(await countRows()).toEqual(NO_DATA);
    });

    it.each([8, 40, 3650, -40, -3650])(
      "loses nothing to a clock that is off by %i days for a sweep, and then for a run with a restart",
      async (errorDays) => {
        await startOnDay(0);
        const id = await writeData();
        for (const sign of [1, -1]) {
          vi.setSystemTime(Date.now() + sign * errorDays * DAY_MS);
          await runForHours(1);
        }
        await startOnDay(errorDays + 0.1);
        await runForHours(3);
        await startOnDay(errorDays + 0.3);
        await startOnDay(0.4);
        expect(await countRows()).toEqual(ALL_DATA);
        expect([await storage.replays.find(id), await storage.rooms.load("BBBBB")]).toEqual([FILE, ROOM]);
      },
    );

    it.each([3650, -3650])(
      "gives data its normal period if it was written with the clock off by %i days",
      async (errorDays) => {
        await startOnDay(errorDays);
        const id = await writeData();
        await startOnDay(0);
        expect([await storage.replays.find(id), await storage.rooms.load("BBBBB")]).toEqual([FILE, ROOM]);
        for (let week = 1; week <= 7; week++) {
          await startOnDay(7 * week);
          if (week === 4) expect(await countRows()).toMatchObject({ replays: 1, rooms: 0 });
        }
        expect(await countRows()).toMatchObject({ replays: 0 });
      },
    );

    it("remembers keepDays at a start without it, until a start gives another", async () => {
      await startOnDay(0, 365);
      await writeData();
      await open();
      expect(storage.replays.keepDays).toBe(365);
      await storage.startSweeping();
      await runForHours(364 * 24);
      expect(await countRows()).toMatchObject({ replays: 1 });
      await startOnDay(364, 300);
      expect(await countRows()).toMatchObject({ replays: 0 });
    });

    it("neither deletes nor stores keepDays at a start that fails before it sweeps", async () => {
      await startOnDay(0, 365);
      await writeData();
      await runForHours(1);
      await runForHours(40 * 24);
      await open(1);
      await startOnDay(41);
      expect(await countRows()).toMatchObject({ replays: 1 });
    });

    it.each([
      [undefined, 365],
      [7, 7],
    ])("with keepDays %s, keeps an earlier release's replay for %i days", async (keepDays, expectedDays) => {
      await open();
      await query("insert into replays (id, saved_at, file) values ('old', 0, 'bytes')");
      await startOnDay(0, keepDays);
      await runForHours(1);
      await runForHours(expectedDays * 24 - 1);
      expect(await countRows()).toMatchObject({ replays: 1 });
      await runForHours(2);
      expect(await countRows()).toMatchObject({ replays: 0 });
    });
  });
}
