import { mkdtempSync, rmSync, statSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { afterAll, afterEach, expect, it, vi } from "vitest";
import { DEFAULT_CAPACITY } from "../../capacity";
import { MIN_FREE_DISK_BYTES } from "../../limits/fixed-limits";
import { PROJECT_PROBLEM_TTL_MS } from "../../storage/projects/project-health";
import { createApiClient } from "../../testing/api-client";
import { useServer } from "../../testing/test-server";

const dataDirectory = mkdtempSync(join(tmpdir(), "peaches-"));
afterAll(() => rmSync(dataDirectory, { recursive: true }));
const server = useServer({ dataDirectory });
const api = createApiClient(server);
const MAX_DATABASE_BYTES = DEFAULT_CAPACITY.maxDatabaseMb * 2 ** 20;

const getHealth = async () => (await fetch(`${server.running.url}/healthz`)).json();

/** Advances the monotonic clock until the cached usage and any recorded problem have expired. */
const expireCaches = (() => {
  const readClock = performance.now.bind(performance);
  let offsetMs = 0;
  return () => {
    offsetMs += PROJECT_PROBLEM_TTL_MS;
    vi.spyOn(performance, "now").mockImplementation(() => readClock() + offsetMs);
  };
})();

afterEach(() => {
  if (vi.isMockFunction(server.running.storage.readUsage)) server.running.storage.readUsage.mockRestore();
  expireCaches();
});
afterAll(() => vi.restoreAllMocks());

it("confirms a save only once the log is on the disk, and reports a failure at /healthz", async () => {
  const ann = await api.createProject();
  const file = await ann.getFile("home.ts");
  await using handle = await open(import.meta.filename);
  const syncedInodes: number[] = [];
  using datasync = vi.spyOn(Object.getPrototypeOf(handle), "datasync");
  datasync.mockImplementation(async function (this: FileHandle) {
    syncedInodes.push((await this.stat()).ino);
    throw Object.assign(new Error("I/O error"), { code: "EIO" });
  });
  const edit = { text: "// durable", editId: "one edit" };
  expect(await getHealth()).toEqual({ status: "ok" });
  expect((await ann.save(file, edit)).status).toBe(503);
  expect(syncedInodes).toEqual([statSync(join(dataDirectory, "peaches.sqlite-wal")).ino]);
  expect(await getHealth()).toEqual({ status: "degraded", projects: "failing" });
  expect(server.errorLogs.splice(0)).toEqual([expect.stringContaining("EIO")]);

  datasync.mockRestore();
  expect(await ann.save(file, edit)).toEqual({ status: 200, body: { revision: 2 } });
  expireCaches();
  expect(await getHealth()).toEqual({ status: "ok" });
});

it("measures the database's used pages and the free disk", async () => {
  const { storage } = server.running;
  const before = await storage.readUsage();
  const { teacher } = await api.createClassroom("Ann\n".repeat(100));
  const { usedBytes, freeBytes } = await storage.readUsage();
  expect(usedBytes - before.usedBytes).toBeGreaterThan(100_000);
  expect(freeBytes).toSatisfy((bytes) => bytes > MIN_FREE_DISK_BYTES && bytes < Infinity);
  await teacher.call("DELETE /classrooms/current");
  expect((await storage.readUsage()).usedBytes).toBeLessThan(usedBytes - 100_000);
});

it.each([
  [
    "the database's limit",
    (bytes: number) => ({ usedBytes: MAX_DATABASE_BYTES - bytes, freeBytes: Infinity }),
  ],
  ["the disk's reserve", (bytes: number) => ({ usedBytes: 0, freeBytes: MIN_FREE_DISK_BYTES + bytes })],
])("refuses new projects near %s, and edits beyond it, but no read or deletion", async (_name, getUsage) => {
  const ann = await api.createProject();
  const { teacher } = await api.createClassroom("Bob");
  const setRemainingBytes = (bytes: number) => {
    vi.spyOn(server.running.storage, "readUsage").mockResolvedValue(getUsage(bytes));
    expireCaches();
  };
  setRemainingBytes(1);
  await expect(api.createProject()).rejects.toThrow("no space for more projects");
  await expect(api.createClassroom("Cy")).rejects.toThrow("no space for more projects");
  await ann.edit("home.ts", { text: "// fits" });

  setRemainingBytes(-1);
  const responses = [
    await ann.save(await ann.getFile("home.ts"), { text: "// does not fit" }),
    await ann.request("POST /projects/current/zip", zipSync({})),
    await teacher.request("POST /classrooms/current/wall"),
  ];
  const refusal = { status: 503, body: { error: expect.stringContaining("space for projects is full") } };
  expect(responses).toMatchObject([refusal, refusal, refusal]);
  expect(await getHealth()).toEqual({ status: "degraded", projects: "full" });
  expect((await ann.getFile("home.ts")).text).toBe("// fits");
  await ann.call("DELETE /projects/current");
});
