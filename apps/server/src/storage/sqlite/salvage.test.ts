import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { pino } from "pino";
import { expect, it, onTestFinished } from "vitest";
import { querySqlite } from "../../testing/database";
import { DATABASE_FILE } from "../database";
import { DAY_MS } from "../retention";
import { withConnection } from "./sqlite";
import { openStorage } from "../storage";

const REPLAY = { id: "a".repeat(32), file: gzipSync("replay") };

async function createDirectory() {
  const directory = await mkdtemp(join(tmpdir(), "peaches-"));
  onTestFinished(() => rm(directory, { recursive: true }));
  await querySqlite(
    directory,
    `insert into replays values ('${REPLAY.id}', 0, x'${REPLAY.file.toString("hex")}', 0)`,
  );
  return directory;
}

/** A size that is no multiple of a page counts as damage. */
const damageDatabase = (directory: string) => writeFile(join(directory, DATABASE_FILE), "x", { flag: "a" });
const openDirectory = (dataDirectory: string, keepDays?: number) =>
  openStorage({ dataDirectory, keepDays }, pino({ level: "silent" }));

it("salvages the rows of a database that is damaged before migration 005", async () => {
  const directory = await createDirectory();
  withConnection(join(directory, DATABASE_FILE), (connection) =>
    connection.exec(
      "DROP TABLE sweeps; DROP INDEX replays_by_sweep; ALTER TABLE replays DROP COLUMN sweep_id",
    ),
  );
  await damageDatabase(directory);
  const storage = await openDirectory(directory);
  onTestFinished(() => storage.close());
  expect([storage.problem, await storage.replays.find(REPLAY.id)]).toEqual(["repaired", REPLAY.file]);
});

it("salvages a classroom, reverts a file whose text is damaged, and drops rows whose project is lost", async () => {
  const directory = await createDirectory();
  const first = await openDirectory(directory);
  const groups = ["Ann", "Bob"].map((name) => ({ name, students: [{ name }] }));
  const { id } = await first.classrooms.create("7B", groups);
  const [card] = await first.classrooms.listCards(id);
  const member = await first.links.findMember(card.credentials.secret);
  const [file] = (await first.projectReader.getProject(member.projectId)).files;
  for (const [index, text] of ["intact", "damaged"].entries())
    await first.files.save(member, file.id, { ...file, baseRevision: index + 1, editId: text, text });
  await first.classrooms.freeze(id);
  await first.close();
  withConnection(join(directory, DATABASE_FILE), (connection) =>
    connection.exec(
      "PRAGMA foreign_keys = OFF; DELETE FROM projects WHERE name = 'Bob'; UPDATE file_revisions SET content = x'00' WHERE revision = 3",
    ),
  );
  await damageDatabase(directory);
  const storage = await openDirectory(directory);
  onTestFinished(() => storage.close());
  expect([storage.problem, await storage.classrooms.listCards(id)]).toEqual(["repaired", [card]]);
  const { files } = await storage.projectReader.getProject(member.projectId);
  expect(files).toMatchObject([{ revision: 2, text: "intact" }, { revision: 1 }]);
  expect(await storage.submissions.listFiles(member.projectId)).toHaveLength(2);
});

it("salvages the stored keepDays", async () => {
  const directory = await createDirectory();
  const first = await openDirectory(directory, 365);
  await first.startSweeping();
  await first.close();
  await damageDatabase(directory);
  const storage = await openDirectory(directory);
  onTestFinished(() => storage.close());
  expect([storage.problem, storage.replays.keepDays]).toEqual(["repaired", 365]);
});

it("keeps replays beyond the default period if damage has destroyed the stored keepDays", async () => {
  const directory = await createDirectory();
  await querySqlite(directory, "update replays set sweep_id = 1");
  await damageDatabase(directory);
  const repaired = await openDirectory(directory);
  await repaired.close();
  // The records of 60 days of uptime since the repair.
  const now = Date.now();
  const uptimeMs = 60 * DAY_MS;
  await querySqlite(
    directory,
    `insert into sweeps values (1, ${now - uptimeMs}, 0, null), (2, ${now - uptimeMs}, 0, null), (3, ${now}, ${uptimeMs}, null)`,
  );
  const storage = await openDirectory(directory);
  onTestFinished(() => storage.close());
  await storage.startSweeping();
  expect(await storage.replays.find(REPLAY.id)).toEqual(REPLAY.file);
});
