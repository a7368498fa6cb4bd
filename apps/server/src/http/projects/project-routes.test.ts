import { randomBytes } from "node:crypto";
import { SKELETONS } from "@peaches/checker/skeletons";
import { PROJECT_LIMITS } from "@peaches/protocol/projects";
import { strToU8, unzipSync, zipSync } from "fflate";
import { sql } from "kysely";
import { describe, expect, it } from "vitest";
import { createApiClient, HOME_AND_HELPER } from "../../testing/api-client";
import { useServer } from "../../testing/test-server";

const server = useServer();
const api = createApiClient(server);

const createRefusal = (status: number, pattern: RegExp) => ({
  status,
  body: { error: expect.stringMatching(pattern) },
});

describe("members", () => {
  it("each get the skeletons of their classes, and a repeated name gets a number", async () => {
    const ann = await api.createProject();
    await ann.invite("ann", HOME_AND_HELPER);
    const { members, files, memberId } = await ann.getProject();
    expect(members).toMatchObject([
      { id: memberId, name: "Ann", isCreator: true, isOnline: true },
      { name: "ann (2)", isCreator: false, isOnline: false },
    ]);
    expect(files.map(({ name, ownerId, text }) => [name, ownerId === memberId, text])).toEqual([
      ["helper-2.ts", false, SKELETONS.helper],
      ["helper.ts", true, SKELETONS.helper],
      ["home-2.ts", false, SKELETONS.home],
      ["home.ts", true, SKELETONS.home],
    ]);
  });

  it("keep their files when they change classes, and get them back when they return", async () => {
    const ann = await api.createProject();
    const listFiles = async () =>
      (await ann.getProject()).files.map(({ name, classId, isExcluded }) => [name, classId, isExcluded]);
    await ann.edit("home.ts", { text: "// mine" });
    await ann.call("PUT /projects/current/classes", { locationClass: "pit", playerClass: "helper" });
    await ann.call("PUT /projects/current/classes", HOME_AND_HELPER);
    expect(await listFiles()).toEqual([
      ["helper.ts", "helper", false],
      ["home.ts", "home", false],
      ["pit.ts", undefined, true],
    ]);
    expect((await ann.getFile("home.ts")).text).toBe("// mine");
  });

  it("leave their files to the creator when removed", async () => {
    const ann = await api.createProject();
    const bob = await ann.invite("Bob");
    await bob.edit("pit.ts", { text: "// Bob's" });
    await ann.call(`DELETE /projects/current/members/${(await bob.getProject()).memberId}`);
    const { memberId } = await ann.getProject();
    expect(await ann.getFile("pit.ts")).toMatchObject({
      ownerId: memberId,
      text: "// Bob's",
      isExcluded: false,
    });
    expect(await ann.request(`DELETE /projects/current/members/${memberId}`)).toMatchObject({ status: 400 });
  });
});

describe("a save", () => {
  it("is sent to a poll once, with any character intact", async () => {
    const ann = await api.createProject();
    const { version } = await ann.getProject();
    const text = "\uFEFF// é 🍑 \0 \r\n<script>";
    await ann.edit("home.ts", { text });
    const next = await ann.getProject(version);
    expect(next.files.map((file) => file.text)).toEqual([undefined, text]);
    expect((await ann.getProject(next.version)).files.map((file) => file.text)).toEqual([
      undefined,
      undefined,
    ]);
  });

  it("from each of several tabs is either current or a conflict in the history", async () => {
    const ann = await api.createProject();
    const file = await ann.getFile("home.ts");
    const texts = ["a", "b", "c"];
    const responses = await Promise.all(texts.map((text) => ann.save(file, { text })));
    const winner = texts[responses.findIndex(({ status }) => status === 200)];
    const conflict = { status: 409, body: { code: "conflict", current: { text: winner, revision: 2 } } };
    expect(responses.filter(({ status }) => status !== 200)).toMatchObject([conflict, conflict]);
    const history = (await ann.readHistory(file)).slice(1);
    expect(history.sort((a, b) => a.text.localeCompare(b.text))).toEqual(
      texts.map((text) => ({ text, isConflict: text !== winner })),
    );
  });

  it("is idempotent for one editId, unless its text differs", async () => {
    const ann = await api.createProject();
    const file = await ann.getFile("home.ts");
    const edit = { text: "first", editId: "one edit" };
    await ann.save(file, edit);
    await ann.edit("home.ts", { text: "second" });
    expect(await ann.save(file, edit)).toEqual({ status: 200, body: { revision: 2 } });
    for (let attempt = 0; attempt < 2; attempt++)
      expect((await ann.save(file, { ...edit, text: "other" })).status).toBe(409);
    expect((await ann.readHistory(file)).map(({ text }) => text).slice(1)).toEqual([
      "first",
      "second",
      "other",
    ]);
    expect((await ann.getFile("home.ts")).text).toBe("second");
  });

  it("answers 503 on a full disk, changes nothing, and succeeds once there is space", async () => {
    const ann = await api.createProject();
    const file = await ann.getFile("home.ts");
    const { database } = server.running.storage.files;
    const edit = { text: randomBytes(30_000).toString("hex"), editId: "one edit" };
    await sql`vacuum`.execute(database);
    await sql`pragma max_page_count = 1`.execute(database);
    expect(await ann.save(file, edit)).toMatchObject(
      createRefusal(503, /disk is full, so this was not saved/),
    );
    expect(await ann.getFile("home.ts")).toEqual(file);
    expect(server.errorLogs.splice(0)).toEqual([expect.stringContaining("SQLITE_FULL")]);
    await sql`pragma max_page_count = 1000000`.execute(database);
    expect(await ann.save(file, edit)).toEqual({ status: 200, body: { revision: 2 } });
  });

  it("thins out a long history, keeping the skeleton, a conflict and the latest edits", async () => {
    const ann = await api.createProject();
    const file = await ann.getFile("home.ts");
    await ann.edit("home.ts", { text: "edit" });
    await ann.save(file, { text: "conflict" });
    let { revision } = await ann.getFile("home.ts");
    for (let index = 0; index < PROJECT_LIMITS.revisionsPerFile; index++)
      ({ revision } = (await ann.save({ ...file, revision }, { text: `edit ${index}` })).body);
    const texts = (await ann.readHistory(file)).map(({ text }) => text);
    expect(texts.length).toBeLessThan(PROJECT_LIMITS.revisionsPerFile);
    expect(texts.slice(0, 3)).toEqual([SKELETONS.home, "edit", "conflict"]);
    expect(texts.slice(-3)).toEqual(["edit 197", "edit 198", "edit 199"]);
  });

  it("can delete and restore a file, and a new file of that name takes over its class", async () => {
    const ann = await api.createProject();
    const file = await ann.getFile("home.ts");
    await ann.save(file, { isDeleted: true });
    await ann.save({ name: "home.ts" });
    expect((await ann.getFile("home.ts")).classId).toBe("home");
    const deleted = { ...file, revision: 2 };
    expect(await ann.save(deleted)).toMatchObject(createRefusal(400, /already has a file named home\.ts/));
    await ann.save(deleted, { name: "old.ts" });
    expect((await ann.getFile("old.ts")).text).toBe(SKELETONS.home);
  });
});

it("keeps a failed rule's errorSince across load errors", async () => {
  const ann = await api.createProject();
  const { id } = await ann.getFile("home.ts");
  const sendReport = async (message: string, rules: object[] = []) => {
    await ann.call(`PUT /projects/current/files/${id}/check`, { revision: 1, rules, error: { message } });
    return (await ann.getFile("home.ts")).check.errorSince;
  };
  const failedRules = [{ rule: "H2", status: "failed" }];
  const since = await sendReport("H2", failedRules);
  await expect.poll(() => Date.now()).toBeGreaterThan(since);
  expect(await sendReport("Unexpected token")).toBeGreaterThan(since);
  expect(await sendReport("Unterminated string")).toBeGreaterThan(since);
  expect(await sendReport("H2", failedRules)).toBe(since);
});

it("reports since when a check has had the same error, and changes no version", async () => {
  const ann = await api.createProject();
  const { id } = await ann.getFile("home.ts");
  const { version } = await ann.getProject();
  const report = async (error?: object) => {
    await ann.call(`PUT /projects/current/files/${id}/check`, { revision: 1, rules: [], error });
    return (await ann.getFile("home.ts")).check.errorSince;
  };
  const since = await report({ message: "H2", line: 3 });
  await expect.poll(() => Date.now()).toBeGreaterThan(since);
  expect(await report({ message: "H2", line: 4 })).toBe(since);
  expect(await report({ message: "H3" })).toBeGreaterThan(since);
  expect([await report(), (await ann.getProject()).version]).toEqual([undefined, version]);
});

describe("limits", () => {
  it.each(["../a.ts", "a/b.ts", "a\\b.ts", ".a.ts", "C:a.ts", "a.exe", "HOME.ts"])(
    "refuse the file name %s",
    async (name) => {
      expect(await (await api.createProject()).save({ name })).toMatchObject(createRefusal(400, /name/));
    },
  );

  it("refuse a large file, too many bytes, files or members, and keep a bounded number of deleted files", async () => {
    const { fileBytes, projectBytes, files, members, deletedFiles } = PROJECT_LIMITS;
    const ann = await api.createProject();
    for (const text of ["é".repeat(fileBytes / 2 + 1), "a".repeat(10 * fileBytes)])
      expect(await ann.save({ name: "a.ts", text })).toMatchObject(createRefusal(413, /at most 64 KB/));
    for (let index = 1; index < members; index++) await ann.invite("Bob");
    await expect(ann.invite("Cy")).rejects.toThrow("at most 12 members");

    const large = { text: "\0".repeat(fileBytes) };
    for (let index = 1; index < projectBytes / fileBytes; index++)
      await ann.save({ name: `${index}.ts` }, large);
    expect(await ann.save({ name: "a.ts" }, large)).toMatchObject(createRefusal(413, /at most 1 MB/));
    for (let index = (await ann.getProject()).files.length; index < files; index++)
      await ann.save({ name: `${index}.ts` });
    expect(await ann.save({ name: "a.ts" })).toMatchObject(createRefusal(413, /at most 60 files/));
    for (let index = 0; index <= deletedFiles; index++) await ann.save({ name: "a.ts", isDeleted: true });
    expect((await ann.getProject()).files).toHaveLength(files + deletedFiles);
  });

  it.each([
    ["POST /projects", "{", 400],
    ["POST /projects", "null", 400],
    ["POST /projects", { name: " ", memberName: "Ann", ...HOME_AND_HELPER }, 400],
    ["POST /projects", "x".repeat(9000), 413],
    ["GET /projects/current/files/%00/revisions", undefined, 400],
    ["GET /projects/current/files/%E0/revisions", undefined, 400],
    ["GET /projects/current/files/a/revisions/99999999999", undefined, 404],
    ["GET /projects/other", undefined, 404],
  ])("answer the malformed request %s (%#) with a reason", async (route, body, status) => {
    expect(await (await api.createProject()).request(route, body)).toMatchObject(createRefusal(status, /\w/));
  });
});

describe("a zip file", () => {
  const importZip = async (bytes: Uint8Array) =>
    (await api.createProject()).request("POST /projects/current/zip", bytes);

  it("carries a project's files into another project", async () => {
    const ann = await api.createProject("../../=Pêches\\:");
    await ann.edit("home.ts", { text: "// é\n" });
    await (await ann.invite("Bob")).edit("pit.ts", { text: "// pit\n" });
    await ann.save({ name: "draft.ts", text: "// draft\n", isExcluded: true });
    await ann.save({ name: "gone.ts", isDeleted: true });
    const zip = await ann.call("GET /projects/current/zip");
    expect(Object.keys(unzipSync(zip))).toEqual([
      "project.json",
      ...["draft", "helper", "home", "pit", "thief"].map((name) => `Pêches/${name}.ts`),
    ]);

    const cy = await api.createProject();
    await cy.invite("Di", { locationClass: "pit", playerClass: "hunter" });
    expect(await cy.call("POST /projects/current/zip", zip)).toEqual({
      importedNames: ["draft.ts", "home.ts", "thief.ts"],
      skipped: [
        { name: "helper.ts", reason: "The project already has it." },
        { name: "pit.ts", reason: expect.stringContaining("belongs to another member") },
      ],
    });
    expect((await cy.getFile("draft.ts")).isExcluded).toBe(true);
    const history = await cy.readHistory(await cy.getFile("home.ts"));
    expect(history.map(({ text }) => text)).toEqual([SKELETONS.home, "// é\n"]);
  });

  it("from Windows or macOS is read, and what is left out is listed", async () => {
    const ann = await api.createProject();
    const zip = zipSync({
      "work\\den.ts": Buffer.from("\uFEFF// é\r\n", "utf16le"),
      "__MACOSX/._den.ts": strToU8("x"),
      "copy/den.ts": strToU8("x"),
      "Den.java": strToU8("x"),
      "large.ts": new Uint8Array(2 ** 20),
    });
    const { importedNames, skipped } = await ann.call("POST /projects/current/zip", zip);
    expect([importedNames, skipped.map(({ name }) => name)]).toEqual([
      ["den.ts"],
      ["copy/den.ts", "Den.java", "large.ts"],
    ]);
    expect((await ann.getFile("den.ts")).text).toBe("// é\n");
  });

  it("is refused if it understates a size, is damaged, or passes a limit", async () => {
    const UNCOMPRESSED_SIZE_OFFSET = 24;
    const bomb = Buffer.from(zipSync({ "a.ts": new Uint8Array(2 ** 24) }));
    bomb.writeUInt32LE(100, bomb.lastIndexOf("PK\x01\x02") + UNCOMPRESSED_SIZE_OFFSET);
    expect(await importZip(bomb)).toMatchObject(createRefusal(400, /too many bytes/));
    const damaged = Buffer.from(zipSync({ "a.ts": strToU8("intact") }, { level: 0 }));
    damaged.write("broken", damaged.indexOf("intact"));
    for (const bytes of [damaged, strToU8("text"), zipSync({ "../a.ts": strToU8("") })])
      expect(await importZip(bytes)).toMatchObject(createRefusal(400, /cannot be unpacked/));
    const entries = Array.from({ length: PROJECT_LIMITS.zipEntries + 1 }, (_, index) => [
      `${index}.ts`,
      strToU8(""),
    ]);
    expect(await importZip(zipSync(Object.fromEntries(entries), { level: 0 }))).toMatchObject(
      createRefusal(413, /entries/),
    );
    expect(await importZip(new Uint8Array(PROJECT_LIMITS.zipBytes + 1))).toMatchObject(
      createRefusal(413, /5 MB/),
    );
  });
});
