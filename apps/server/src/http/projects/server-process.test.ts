import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, expect, it } from "vitest";
import { ApiClient, readSolution } from "../../testing/api-client";
import { ServerProcess } from "../../testing/server-process";

const server = await ServerProcess.start({ flags: ["--log-level", "debug", "--metrics"] });
afterAll(() => server.dispose());
const api = new ApiClient(server);

/** The rows of `peaches check --summary` for a zip file. */
function checkZip(bytes: Uint8Array): object[] {
  const path = join(server.dataDirectory, "..", "download.zip");
  writeFileSync(path, bytes);
  const { stdout } = spawnSync(process.execPath, [server.command, "check", "--summary", "--json", path]);
  return String(stdout)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

it("keeps every acknowledged edit through kill -9, and freezes at a deadline that passed meanwhile", async () => {
  const { teacher, students } = await api.createClassroom("Zoë Quill");
  const [student] = students;
  const file = await student.getFile("home.ts");
  let revision = file.revision;
  const typing = (async () => {
    for (;;)
      ({ revision } = (await student.save({ ...file, revision }, { text: `// ${revision + 1}` })).body);
  })().catch(() => undefined);
  await expect.poll(() => revision).toBeGreaterThan(20);
  const deadline = Date.now() + 2000;
  await teacher.call("PUT /classrooms/current/deadline", { deadline });
  await server.kill();
  await typing;
  await expect.poll(() => Date.now()).toBeGreaterThan(deadline);
  await server.restart();

  // The request that was in flight is repeated, and succeeds whether or not it had been committed.
  const inFlight = await student.save({ ...file, revision }, { text: `// ${revision + 1}` });
  expect(inFlight).toEqual({ status: 200, body: { revision: revision + 1 } });
  await student.edit("home.ts", { text: "// late" });
  const submitted = unzipSync(await teacher.call("GET /classrooms/current/submissions.zip"));
  expect([`// ${revision}`, `// ${revision + 1}`]).toContain(strFromU8(submitted["Zoë Quill/home.ts"]));
  expect((await teacher.call("GET /classrooms/current")).frozenAt).toBe(deadline);
  expect(server.log + (await (await fetch(`${server.url}/metrics`)).text())).not.toMatch(
    /Quill|[0-9a-f]{32}/,
  );
});

it("writes zip files that peaches check reads, with no marks for a group-mate's imported class", async () => {
  const { teacher, students } = await api.createClassroom("Ann\nBob");
  const [ann, bob] = students;
  await ann.edit("home.ts", { text: `import "./grove";\n${readSolution("home")}` });
  await ann.edit("helper.ts", { isDeleted: true });
  await bob.edit("grove.ts", { text: readSolution("grove") });
  await bob.edit("hunter.ts", { isDeleted: true });
  await teacher.call("POST /classrooms/current/freeze");
  expect(checkZip(await ann.call("GET /projects/current/zip"))).toMatchObject([
    { student: "Group 1", classes: "grove 3/3, home 2/2", problems: "" },
  ]);
  expect(checkZip(await teacher.call("GET /classrooms/current/submissions.zip"))).toMatchObject([
    { student: "Ann", classes: "home 2/2", problems: "" },
    { student: "Bob", classes: "grove 3/3", problems: "" },
  ]);
});
