import { chmod, mkdtemp, readdir, rm, stat, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { beforeEach, describe, expect, it } from "vitest";
import { openStorage } from "../storage";

const OWN_FILES = ["peaches.lock", "peaches.sqlite", "peaches.sqlite-shm", "peaches.sqlite-wal"];
const PRIVATE_MODES = { ".": "700", ...Object.fromEntries(OWN_FILES.map((name) => [name, "600"])) };

let directory: string;

beforeEach(async () => {
  directory = await mkdtemp(join(tmpdir(), "peaches-"));
  await chmod(directory, 0o755);
  return () => rm(directory, { recursive: true });
});

const openDirectory = () => openStorage({ dataDirectory: directory }, pino({ level: "silent" }));

async function readModesWhileOpen() {
  const storage = await openDirectory();
  try {
    const modes = {};
    for (const name of [".", ...(await readdir(directory))])
      modes[name] = ((await stat(join(directory, name))).mode & 0o777).toString(8);
    return modes;
  } finally {
    await storage.close();
  }
}

async function writePublicFile(name: string) {
  await writeFile(join(directory, name), "", { flag: "a" });
  await chmod(join(directory, name), 0o644);
}

describe.skipIf(process.platform === "win32")("only the owner has access to", () => {
  it("a new database", async () => {
    expect(await readModesWhileOpen()).toEqual(PRIVATE_MODES);
  });

  it("an existing database with mode 0644, its log and its copies", async () => {
    await (await openDirectory()).close();
    const copies = ["backup.sqlite", "peaches.rescued-1.sqlite"];
    for (const name of [...OWN_FILES, ...copies]) await writePublicFile(name);
    await chmod(directory, 0o755);
    expect(await readModesWhileOpen()).toEqual({ ...PRIVATE_MODES, [copies[0]]: "600", [copies[1]]: "600" });
  });

  it("a rebuilt database and its damaged original", async () => {
    await (await openDirectory()).close();
    const file = join(directory, "peaches.sqlite");
    await chmod(file, 0o644);
    await truncate(file, (await stat(file)).size - 100);
    const modes = await readModesWhileOpen();
    const original = Object.keys(modes).find((name) => name.includes("damaged"));
    expect(modes).toEqual({ ...PRIVATE_MODES, [original]: "600" });
  });

  it("the database in a directory with other uses, whose own mode stays", async () => {
    await writePublicFile("notes.txt");
    expect(await readModesWhileOpen()).toEqual({ ...PRIVATE_MODES, ".": "755", "notes.txt": "644" });
  });
});
