import { JoinError } from "@peaches/protocol";
import { describe, expect, it } from "vitest";
import { LEASE_TTL_MS, RENEWAL_INTERVAL_MS } from "../storage/postgres/heartbeat";
import { ApiClient, readSolution } from "../testing/api-client";
import { allocatePort } from "../testing/cluster/daemon";
import { PASSWORD } from "../testing/cluster/postgres";
import { getJson, getPort, startGame, useCluster, waitForRounds } from "../testing/cluster/use-cluster";
import { ServerProcess } from "../testing/server-process";
import { createRoom, joinRoom, rejoinRoom } from "../testing/connect";

const cluster = await useCluster();

it("joins a room through either process, and lists the rooms of both", async () => {
  const [one, two] = await cluster.addPair();
  const ann = await createRoom(one);
  const bob = await createRoom(two, { name: "Bob" });
  for (const host of [ann, bob]) await host.send("configure", { listed: true });
  await createRoom(two, { name: "Shy" });
  const cy = await joinRoom(two, ann.room.roomId.toLowerCase(), "Cy");
  const di = await joinRoom(one, bob.room.roomId, "Di");
  expect([ann, cy, bob, di].map(getPort)).toEqual([one.port, one.port, two.port, two.port]);
  await cy.send("chat", { text: "Hello" });
  await expect.poll(() => ann.getReceived("chat").flat()).toMatchObject([{ name: "Cy", text: "Hello" }]);

  for (const server of [one, two]) {
    const rooms = (await getJson(server, "/api/rooms")) as { host: string }[];
    expect(rooms.sort((a, b) => a.host.localeCompare(b.host))).toMatchObject([
      { code: ann.room.roomId, host: "Ann", people: 2 },
      { code: bob.room.roomId, host: "Bob", people: 2 },
    ]);
    expect(await getJson(server, "/healthz")).toEqual({ status: "ok" });
    expect(server.log).not.toMatch(/"level":(40|50)/);
  }
});

it("shares a classroom: presence, concurrent saves, the deadline, marks and deletion", async () => {
  const [one, two] = await cluster.addPair();
  const { teacher, cards, students } = await new ApiClient(one).createClassroom("Zoë\nBob");
  const tabs = [students[0], new ApiClient(two, students[0].secret)];
  const file = await tabs[1].getFile("home.ts");
  const { groups } = await teacher.call("GET /classrooms/current");
  expect(groups[0].students.map(({ isOnline }) => isOnline)).toEqual([true, false]);

  const texts = Array.from({ length: 8 }, (_, index) => `// \0 ${index}`);
  const saves = await Promise.all(
    texts.map((text, index) => tabs[index % 2].save(file, { text, editId: `\0${text}\0` })),
  );
  expect(saves.map(({ status }) => status).sort()).toEqual([200, ...Array(7).fill(409)]);
  expect((await tabs[0].readHistory(file)).map(({ text }) => text).sort()).toEqual(
    [...texts, file.text].sort(),
  );

  await tabs[1].edit("home.ts", { text: readSolution("home") });
  await tabs[1].edit("helper.ts", { isDeleted: true });
  await teacher.call(`DELETE /classrooms/current/students/${cards[1].id}`);
  const deadline = Date.now() + 1500;
  await teacher.call("PUT /classrooms/current/deadline", { deadline });
  await expect.poll(() => Date.now()).toBeGreaterThan(deadline);
  await Promise.all(tabs.map((tab) => tab.save({ ...file, revision: 10 }, { text: "// late" })));
  expect((await tabs[0].getFile("home.ts")).text).toBe("// late");
  const marks = await new ApiClient(two, teacher.secret).waitForMarks();
  expect([marks.frozenAt, marks.students[0].marks[0].passedCount]).toEqual([deadline, 2]);

  await teacher.call("DELETE /classrooms/current");
  expect((await tabs[1].request("GET /projects/current")).status).toBe(401);
  expect(await cluster.query("select 1 from file_revisions union select 1 from marks")).toEqual([]);
  expect(one.log + two.log).not.toMatch(/"level":(40|50)|Zoë/);
});

it("applies the matchmaking checks to a room in another process", async () => {
  const [one, two] = await cluster.addPair({ flags: ["--wrong-codes-per-address", "2"] });
  const ann = await createRoom(one);
  const code = ann.room.roomId;
  const bob = await joinRoom(two, code, "Bob");
  await ann.send("remove", { person: bob.me.id });
  await ann.send("configure", { locked: true });
  await expect(rejoinRoom(two, bob)).rejects.toMatchObject({ code: JoinError.removed });
  await expect(joinRoom(two, code, "Cy")).rejects.toMatchObject({ code: JoinError.locked });
  await expect(joinRoom(two, code, "Cy", "short")).rejects.toMatchObject({ code: JoinError.badOptions });

  for (const wrong of ["%00", code === "BBBBB" ? "CCCCC" : "BBBBB"])
    await expect(joinRoom(two, wrong, "Cy")).rejects.toMatchObject({ code: JoinError.noSuchRoom });
  await expect(joinRoom(two, code, "Cy")).rejects.toMatchObject({ code: JoinError.tooMany });
  expect((await rejoinRoom(two, ann)).me.id).toBe("person-1");
});

it("enforces --max-rooms under concurrent requests", async () => {
  const one = await cluster.add({ flags: ["--max-rooms", "3"] });
  const results = await Promise.allSettled(Array.from({ length: 12 }, () => createRoom(one)));
  expect(results.filter(({ status }) => status === "fulfilled")).toHaveLength(3);
  await expect.poll(() => cluster.query("select code from leases")).toHaveLength(3);
});

it("resumes a game from a backup, in one process with no Redis", async () => {
  const one = await cluster.add();
  const ann = await startGame(one);
  await waitForRounds(ann, 3);
  await one.stop();
  const copy = await cluster.postgres.backUpAndRestore(cluster.database);
  const alone = await cluster.add({ database: copy, env: { REDIS: "", PUBLIC_ADDRESS: "" } });
  const back = await rejoinRoom(alone, ann);
  expect(back.state.round).toBeGreaterThanOrEqual(ann.state.round);
  await waitForRounds(back, 3);
});

describe("a public address", () => {
  const WARNING = "Another process has the same --public-address";

  it("shared by two processes is logged once by each", async () => {
    const pair = await cluster.addPair({ publicAddress: "127.0.0.1/p1" });
    for (const server of pair) await expect.poll(() => server.log).toContain(WARNING);
    const [{ now }] = await cluster.query("select now()::text");
    const twoRenewalsOn = `timestamptz '${now}' + interval '${LEASE_TTL_MS + 2 * RENEWAL_INTERVAL_MS} ms'`;
    const renewedSince = `select id from processes where expires_at > ${twoRenewalsOn}`;
    await expect.poll(() => cluster.query(renewedSince)).toHaveLength(2);
    for (const { log } of pair) {
      const warnings = log.split("\n").filter((line) => line.includes(WARNING));
      expect(warnings.map((line) => JSON.parse(line))).toMatchObject([{ address: "127.0.0.1/p1" }]);
    }
  });

  it("of a killed process is reused without a warning", async () => {
    const one = await cluster.add();
    await one.kill();
    await one.restart();
    const living = "select id from processes where expires_at > now()";
    await expect.poll(() => cluster.query(living)).toHaveLength(1);
    expect(one.log).not.toContain(WARNING);
  });
});

describe("a process exits with a one-line error that omits the password when", () => {
  const withClosedPort = async (url: string) => url.replace(/:\d+(\/|$)/, `:${await allocatePort()}$1`);
  it.each([
    [
      "Redis is not there",
      "REDIS",
      withClosedPort,
      /^Redis at 127.0.0.1:\d+ cannot be used: nothing is listening there/,
    ],
    ["Redis refuses the password", "REDIS", (url) => url.replace(PASSWORD, `${PASSWORD}!`), /WRONGPASS/],
    ["Redis wants a password", "REDIS", (url) => url.replace(`:${PASSWORD}@`, ""), /NOAUTH/],
    [
      "PostgreSQL is not there",
      "DATABASE",
      withClosedPort,
      /^PostgreSQL at 127.0.0.1:\d+ cannot be used: nothing is/,
    ],
    [
      "PostgreSQL refuses the password",
      "DATABASE",
      (url) => url.replace(PASSWORD, `${PASSWORD}!`),
      /authentication failed/,
    ],
    [
      "PostgreSQL wants a password",
      "DATABASE",
      (url) => url.replace(`:${PASSWORD}`, ""),
      /it asks for a password/,
    ],
    ["the database does not exist", "DATABASE", (url) => `${url}_typo`, /"peaches_\d+_typo" does not exist/],
  ])("%s", async (_what, variable, corrupt, cause) => {
    const env = { REDIS: cluster.redisUrl, DATABASE: cluster.database, PUBLIC_ADDRESS: "127.0.0.1" };
    env[variable] = await corrupt(env[variable]);
    const failure = await ServerProcess.start({ env }).catch((error: Error) => error.message);
    const [, errorMessage] = /^The server exited with 1: (.*)\n$/.exec(String(failure)) ?? [];
    expect(errorMessage, String(failure)).toMatch(cause);
    expect(errorMessage).toContain(`Check --${variable.toLowerCase()}.`);
    expect(errorMessage).not.toContain(PASSWORD);
  });
});
