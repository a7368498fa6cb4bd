import { gzipSync } from "node:zlib";
import { PROJECT_LIMITS } from "@peaches/protocol/projects";
import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { expect, it, onTestFinished, vi } from "vitest";
import { getProjectRoomCode } from "../../project-rooms/tickets";
import { PROJECT_TABLE_NAMES } from "../../storage/projects/tables";
import { type ApiClient, createApiClient, createRoster, readSolution } from "../../testing/api-client";
import { createFakeLease } from "../../testing/database";
import { ROOM } from "../../testing/storage-contract";
import { useServer } from "../../testing/test-server";

const server = useServer();
const api = createApiClient(server);

async function readSubmissions(teacher: ApiClient): Promise<Record<string, string>> {
  const entries = Object.entries(unzipSync(await teacher.call("GET /classrooms/current/submissions.zip")));
  return Object.fromEntries(entries.map(([path, bytes]) => [path, strFromU8(bytes)]));
}

it("creates the previewed groups, whose members have different classes", async () => {
  const roster = createRoster(10);
  const { groups } = await api.call("POST /classrooms/roster", { roster, groupSize: 4 });
  const { teacher, cards } = await api.createClassroom(roster, 4);
  const state = await teacher.call("GET /classrooms/current");
  expect(state.groups.map(({ students }) => students.map(({ name }) => name))).toEqual(groups);
  expect(groups.map(({ length }) => length)).toEqual([4, 3, 3]);

  await teacher.call(`DELETE /classrooms/current/students/${cards[1].id}`);
  for (const name of ["Student 9", "Zed", "Yan"])
    await teacher.call("POST /classrooms/current/students", { name, projectId: cards[0].credentials.id });
  const [{ students }] = (await teacher.call("GET /classrooms/current")).groups;
  expect(
    students.map(({ name, locationClass, playerClass, files }) => [
      name,
      locationClass,
      playerClass,
      files.length,
    ]),
  ).toEqual([
    ["Student 1", "home", "helper", 2],
    ["Student 3", "pit", "finder", 2],
    ["Student 4", "den", "smarty", 2],
    ["Student 9 (2)", "grove", "hunter", 2],
    ["Zed", "home", "thief", 2],
    ["Yan", "grove", "helper", 2],
  ]);
});

it("shows an edit, a check and presence in the next poll of the grid, with no text", async () => {
  const { teacher, students } = await api.createClassroom("Ann\nBob");
  await students[0].edit("home.ts", { text: "// edited" });
  const check = { revision: 2, rules: [{ rule: "H2", status: "failed" }], error: { message: "No tally" } };
  await students[0].call(
    `PUT /projects/current/files/${(await students[0].getFile("home.ts")).id}/check`,
    check,
  );
  const { groups } = await teacher.call("GET /classrooms/current");
  expect(groups[0].students).toMatchObject([
    { isOnline: true, files: [{ revision: 1 }, { revision: 2, check }] },
    { isOnline: false },
  ]);
  expect(JSON.stringify(groups)).not.toContain('"text"');
});

it("replaces a student's link and short code together", async () => {
  const { teacher, cards } = await api.createClassroom("Ann");
  const card = await teacher.call(`POST /classrooms/current/students/${cards[0].id}/key`);
  expect((await api.request("POST /projects/codes", { code: cards[0].shortCode })).status).toBe(404);
  expect(await api.call("POST /projects/codes", { code: card.shortCode })).toEqual(card.credentials);
});

it("freezes the files as they were at the deadline, and again at a later one", async () => {
  const { teacher, students } = await api.createClassroom("Ann");
  const deadline = Date.now() + 60_000;
  const now = vi.spyOn(Date, "now");
  onTestFinished(() => now.mockRestore());
  const setDeadline = (time: number | null) =>
    teacher.request("PUT /classrooms/current/deadline", { deadline: time });
  expect((await setDeadline(1)).body.error).toContain("That time has passed");
  await setDeadline(deadline);
  now.mockReturnValue(deadline - 1);
  await students[0].edit("home.ts", { text: "in time" });
  const file = await students[0].getFile("home.ts");
  now.mockReturnValue(deadline);
  expect((await students[0].save(file, { text: "late" })).status).toBe(200);
  expect((await students[0].getProject()).classroom).toMatchObject({ deadline, frozenAt: deadline });
  expect((await readSubmissions(teacher))["Ann/home.ts"]).toBe("in time");

  await setDeadline(deadline + 1000);
  now.mockReturnValue(deadline + 5000);
  await setDeadline(null);
  expect((await readSubmissions(teacher))["Ann/home.ts"]).toBe("late");
  expect((await teacher.call("GET /classrooms/current")).frozenAt).toBe(deadline + 1000);
});

it("exports a row and a directory for each student, with names as text", async () => {
  const { teacher, students } = await api.createClassroom(
    'No,Name,Student ID\n1,=cmd+x,007A\n2,../Zoë/\n3,"Zoë"\n4,CON',
    1,
  );
  expect(JSON.stringify(await students[0].getProject())).not.toContain("007A");
  for (const name of ["home", "helper"]) {
    await students[0].edit(`${name}.ts`, { text: name === "home" ? readSolution(name) : "let x = ;" });
    for (const student of students.slice(1)) await student.edit(`${name}.ts`, { isDeleted: true });
  }
  await teacher.call("POST /classrooms/current/freeze");
  await teacher.waitForMarks();
  const nothing = { passed: "0", rules: "6", problems: expect.stringContaining("Nothing was handed in.") };
  expect(
    parse(await teacher.call("GET /classrooms/current/marks.csv"), { bom: true, columns: true }),
  ).toMatchObject([
    {
      student: "'=cmd+x",
      "student number": "007A",
      group: "Group 1",
      passed: "2",
      "location passed": "2",
      problems: expect.stringMatching(/^helper: /),
    },
    ...["../Zoë/", "Zoë", "CON"].map((student) => ({ student, "student number": "", ...nothing })),
  ]);
  expect(Object.keys(await readSubmissions(teacher))).toEqual([
    "cmd x/",
    "cmd x/helper.ts",
    "cmd x/home.ts",
    "Zoë/",
    "Zoë (2)/",
    "(CON)/",
    "students.csv",
  ]);
});

it("deletes everything in a classroom, and nothing else", async () => {
  const { replays, rooms, files } = server.running.storage;
  const countRows = () =>
    Promise.all(
      [...PROJECT_TABLE_NAMES, "replays", "rooms", "room_journal"].map(
        async (table) => (await files.database.selectFrom(table).selectAll().execute()).length,
      ),
    );
  const countsBefore = await countRows();
  const { teacher, cards } = await api.createClassroom("Ann");
  const projectId = cards[0].credentials.id;
  await teacher.call("POST /classrooms/current/freeze");
  await teacher.waitForMarks();
  await server.running.storage.walls.createRun((await teacher.call("GET /classrooms/current")).id, "seed");
  await replays.waitForWrite(replays.store(Promise.resolve(gzipSync("replay")), projectId));
  await rooms.replace(createFakeLease(getProjectRoomCode(projectId)), ROOM);
  expect((await countRows()).filter((count, index) => count === countsBefore[index])).toEqual([]);
  await teacher.call("DELETE /classrooms/current");
  expect(await countRows()).toEqual(countsBefore);
});

it("refuses too many students, and too long a roster", async () => {
  const { students, rosterBytes } = PROJECT_LIMITS;
  const create = (roster: string) => api.request("POST /classrooms", { name: "7B", roster, groupSize: 6 });
  const tooMany = { status: 413, body: { code: "limit", error: "A classroom has at most 400 students." } };
  expect(await create(createRoster(students + 1))).toEqual(tooMany);
  expect((await create("a".repeat(rosterBytes + 1))).body.error).toContain("at most 128 KB");
  const { teacher, cards } = await api.createClassroom(createRoster(students), 6);
  const student = { name: "Ann", projectId: cards[0].credentials.id };
  expect(await teacher.request("POST /classrooms/current/students", student)).toEqual(tooMany);
});

it("finds a submission's imports without parsing it", async () => {
  const { teacher, students } = await api.createClassroom("Ann\nBob");
  // Each repeat doubles the time that the compiler takes to reject this file, in which it then finds no import.
  await students[0].edit("home.ts", { text: `import "./grove";\n${"<T>(a = ".repeat(16)}` });
  await teacher.call("POST /classrooms/current/freeze");
  expect((await readSubmissions(teacher))["Ann/group-files.json"]).toBe('["grove.ts"]');
});
