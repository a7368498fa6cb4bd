import { pino } from "pino";
import { expect, it, onTestFinished } from "vitest";
import { openStorage } from "../storage/storage";
import { ClassroomMarker } from "./classroom-marker";

const log = pino({ level: "silent" });

/** A frozen classroom of two students. Each marker's checks complete only when the test resolves them. */
async function createFrozenClassroom() {
  const storage = await openStorage({}, log);
  onTestFinished(() => storage.close());
  const students = ["Ann", "Bo"].map((name) => ({ name }));
  const { id } = await storage.classrooms.create("Year 9", [{ name: "Group 1", students }]);
  await storage.classrooms.freeze(id);

  function createMarker(markerLog = log) {
    const checks = [];
    const pool = {
      size: 1,
      checkClass: () => {
        checks.push(Promise.withResolvers());
        return checks.at(-1).promise;
      },
      close: () => checks.forEach(({ reject }) => reject(new Error("Closed."))),
    };
    const marker = new ClassroomMarker(storage.submissions, pool, markerLog);
    onTestFinished(() => marker.close());
    const waitForCheck = async (index: number) => {
      await expect.poll(() => checks.length, { interval: 1 }).toBeGreaterThan(index);
      return checks[index];
    };
    return { marker, checks, waitForCheck };
  }

  const listPassedCounts = async () =>
    (await storage.submissions.listStudents(id)).flatMap(({ marks }) =>
      marks.map((mark) => mark.passedCount),
    );
  return { storage, id, createMarker, listPassedCounts };
}

const ONE_PASSED = { statuses: { a: "passed", b: "inherited", c: "failed", d: "blocked" } };

it("reports progress, and another process checks only the files that a stopped one left", async () => {
  const { id, createMarker, listPassedCounts } = await createFrozenClassroom();
  const first = createMarker();
  first.marker.startMarking(id);
  (await first.waitForCheck(0)).resolve(ONE_PASSED);
  await first.waitForCheck(1);
  await first.marker.close();

  const second = createMarker();
  expect(await second.marker.getMarks(id)).toMatchObject({ markedFileCount: 1, fileCount: 4 });
  for (const index of [0, 1, 2]) (await second.waitForCheck(index)).resolve(ONE_PASSED);
  await expect.poll(listPassedCounts).toEqual([1, 1, 1, 1]);
  expect((await second.marker.getMarks(id)).students.map(({ marks }) => marks?.length)).toEqual([2, 2]);
  expect(second.checks).toHaveLength(3);
});

it("stores one mark for a file that two processes check", async () => {
  const { id, createMarker, listPassedCounts } = await createFrozenClassroom();
  const processes = [createMarker(), createMarker()];
  for (const { marker } of processes) marker.startMarking(id);
  for (const check of await Promise.all(processes.map(({ waitForCheck }) => waitForCheck(0))))
    check.resolve(ONE_PASSED);
  await Promise.all(processes.map(({ waitForCheck }) => waitForCheck(1)));
  expect(await listPassedCounts()).toEqual([1]);
});

it("discards a result from before a new freeze, and reports a failure of the sandbox with no mark", async () => {
  const { storage, id, createMarker, listPassedCounts } = await createFrozenClassroom();
  const { marker, checks, waitForCheck } = createMarker();
  marker.startMarking(id);
  const outdated = await waitForCheck(0);
  await storage.classrooms.freeze(id);
  outdated.resolve(ONE_PASSED);
  (await waitForCheck(1)).reject(new Error("The sandbox failed."));
  await expect.poll(async () => (await marker.getMarks(id)) && checks.length).toBe(3);
  expect(await listPassedCounts()).toEqual([]);
  expect(await marker.getMarks(id)).toMatchObject({ isFailing: true });

  checks[2].resolve(ONE_PASSED);
  await waitForCheck(3);
  expect(await marker.getMarks(id)).toMatchObject({ isFailing: false, markedFileCount: 1 });
});

it("logs a failure's code, and not its message or detail, which may quote a name", async () => {
  const { id, createMarker } = await createFrozenClassroom();
  const lines: string[] = [];
  const { marker, waitForCheck } = createMarker(pino({}, { write: (line) => lines.push(line) }));
  marker.startMarking(id);
  (await waitForCheck(0)).reject(Object.assign(new Error("Siobhan"), { code: "23505", detail: "Siobhan" }));
  await expect.poll(() => lines.join()).toContain("23505");
  expect(lines.join()).not.toContain("Siobhan");
});
