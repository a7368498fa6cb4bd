import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { startServerWithFactory, useClientFactory } from "../testing/client-factory";
import { ServerProcess } from "../testing/server-process";
import { createRoom, rejoinRoom } from "../testing/connect";

const getFactory = useClientFactory({ env: { METRICS: "1", LOG_LEVEL: "Debug" } });

function getRoomLog(room: string): object[] {
  const lines = getFactory().server.log.split("\n");
  return lines.filter((line) => line.includes(`"room":"${room}"`)).map((line) => JSON.parse(line) as object);
}

it("the log and the metrics record a game, and neither they nor any route leak a secret", async () => {
  const ann = await getFactory().create({ name: "Annabel", mode: "droppy", roundMs: 50 });
  const code = ann.room.roomId;
  await ann.send("configure", { listed: true });
  await ann.send("chat", { text: "Private remark" });
  await ann.send("speed", { factor: 8 });
  await ann.send("start", { after: "countdown" });
  await ann.send("pause", { paused: true });
  const malformed = { method: "POST", body: `{"token":"${ann.token}"` };
  const responses = [await getFactory().get(`/matchmake/joinById/${code}`, malformed)];
  for (const path of [
    "/healthz",
    "/metrics",
    "/api/rooms",
    "/api/server",
    "/api/lan",
    `/api/replays/${code}`,
  ])
    responses.push(await getFactory().get(path));
  const served = (await Promise.all(responses.map((response) => response.text()))).join();
  expect(served).toMatch(/peaches_rooms 1\n[^]*peaches_games 1\n[^]*peaches_clients 1\n[^]*process_cpu/);

  await ann.send("pause", { paused: false });
  await expect.poll(() => ann.state.phase).toBe("ended");
  const { seed, replay = "", outcome, rounds } = ann.results;
  expect(await getFactory().readMetric(`peaches_games_ended_total{mode="droppy",outcome="${outcome}"}`)).toBe(
    1,
  );
  const metrics = await (await getFactory().get("/metrics")).text();
  await getFactory().server.restart();
  expect(getRoomLog(code)).toMatchObject([
    { msg: "A room opened" },
    { msg: "A game ended", mode: "droppy", outcome, rounds },
    { msg: "A room closed" },
  ]);

  const hash = createHash("sha256").update(ann.token).digest("base64");
  for (const secret of [ann.token, hash, seed, replay, "Private remark"])
    expect(served + metrics + getFactory().server.log).not.toContain(secret);
  expect(metrics + getFactory().server.log).not.toContain(ann.name);
  expect(metrics).not.toContain(code);
});

it.each([
  ["GET", "/healthz"],
  ["GET", "/metrics"],
  ["GET", "/api/replays/none"],
  ["GET", "/api/replays/%E0"],
  ["DELETE", "/nowhere"],
  ["OPTIONS", "/matchmake/create/game"],
  ["POST", "/matchmake/create/game"],
])("%s %s has the security headers", async (method, path) => {
  const { headers } = await getFactory().get(path, { method });
  expect(Object.fromEntries(headers)).toMatchObject({
    "content-security-policy": expect.stringContaining("frame-ancestors 'self'"),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
  });
  expect(headers.has("x-powered-by")).toBe(false);
});

describe("peaches serve", () => {
  it("serves no metrics by default, treats an empty variable as unset, and honours --log-level", async () => {
    const quiet = await startServerWithFactory({
      flags: ["--log-level", "warn"],
      env: { METRICS: "", MAX_ROOMS: "" },
    });
    expect((await quiet.get("/metrics")).status).toBe(404);
    await quiet.create();
    await quiet.server.stop();
    expect(quiet.server.log).toBe(`Peaches is ready at ${quiet.server.url}\n`);
  });

  it.each(["SIGINT", "SIGHUP"] as const)(
    "saves its rooms on %s, even if the signal repeats",
    async (signal) => {
      const server = await ServerProcess.start();
      onTestFinished(() => server.dispose());
      const ann = await createRoom(server);
      await ann.send("chat", { text: "Last words" });
      const again = setInterval(() => void server.signal(signal), 1);
      expect(await server.signal(signal).finally(() => clearInterval(again))).toBe(0);
      await server.restart();
      const back = await rejoinRoom(server, ann);
      await back.waitForSync();
      expect(back.getReceived("chat").flat()).toMatchObject([{ text: "Last words" }]);
    },
  );

  it("keeps its libraries' use of url.parse out of the log", async () => {
    const server = await ServerProcess.start();
    onTestFinished(() => server.dispose());
    await new Promise((resolve) => get(server.url, { path: `${server.url}/healthz` }, resolve));
    await server.stop();
    expect(server.log).not.toContain("DEP0169");
  });

  it("explains the fix when its port is in use", async () => {
    const { port } = getFactory().server;
    await expect(ServerProcess.start({ port })).rejects.toThrow(
      new RegExp(`exited with 1: Port ${port} is taken\\. .* --port\\.\n$`),
    );
  });
});

describe("on an unsupported Node version", () => {
  const resolveFromRoot = (path: string) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

  function runWithNodeVersion(version: string, ...command: string[]) {
    const versionOverride = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"${version}"})`;
    return spawnSync(process.execPath, ["--import", versionOverride, ...command], { encoding: "utf8" });
  }

  it.each(["18.20.8", "26.2.0"])("such as %s, the install exits with the reason", (version) => {
    expect(runWithNodeVersion(version, resolveFromRoot("scripts/install.js"))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Node 26.3 or later. This is Node ${version}`),
    });
  });

  it("the command exits with the reason, and is silent on the oldest version that package.json allows", () => {
    const help = [getFactory().server.command, "--help"];
    expect(runWithNodeVersion("25.9.0", ...help)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("needs Node"),
    });
    const { engines } = JSON.parse(readFileSync(resolveFromRoot("package.json"), "utf8"));
    expect(runWithNodeVersion(`${engines.node.match(/[\d.]+/)}.0`, ...help)).toMatchObject({
      status: 0,
      stderr: "",
    });
  });
});
