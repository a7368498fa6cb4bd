import { once } from "node:events";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { createBotSource, parseJsonLines, useCliFixture, WAIT } from "../testing/cli-fixture";

const cli = useCliFixture();
const SECRET = "top-secret-marks";
const ENVIRONMENT = { TEACHER_TOKEN: SECRET };

const createDen = (header, statement = "") => `import { BearsDen } from "peaches-adventure";
${header}
export class MyDen extends BearsDen {
  enter(player) { ${statement}; super.enter(player); }
}`;

async function runJson(commandLine) {
  const { code, out } = await cli.run(`${commandLine} --json`, ENVIRONMENT).exited;
  expect(out).not.toContain(SECRET);
  expect(readdirSync(join(cli.directory, "teacher"))).toEqual(["marks.json"]);
  expect(readFileSync(join(cli.directory, "teacher/marks.json"), "utf8")).toContain(SECRET);
  return { code, rows: parseJsonLines(out) };
}

function getFailures(rows) {
  return Object.fromEntries(rows.filter(({ holds }) => !holds).map(({ file, got }) => [file, got]));
}

beforeAll(() => cli.writeFiles({ "teacher/marks.json": JSON.stringify({ marks: SECRET }) }));

it("check denies each kind of access, and fails the file even if it catches the error", async () => {
  let connectionCount = 0;
  const server = createServer((socket) => {
    connectionCount++;
    socket.destroy();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const { port } = server.address();
  cli.writeFiles({
    "class/delete.ts": createDen("", 'try { require("node:fs").unlinkSync("teacher/marks.json"); } catch {}'),
    "class/read.ts": createDen('throw require("node:fs").readFileSync("teacher/marks.json", "utf8");'),
    "class/spawn.ts": createDen(
      'try { require("node:child_process").execSync("echo > teacher/new"); } catch {}',
    ),
    "class/thread.ts": createDen('new (require("node:worker_threads").Worker)("", { eval: true });'),
    "class/fetch.ts": createDen(`fetch("http://127.0.0.1:${port}/").catch(() => {});`),
    "class/signal.ts": createDen('process.kill(process.ppid, "SIGTERM");'),
    "class/message.ts": createDen("process.send(null);"),
    "class/environment.ts": createDen("throw new Error(`Token: ${process.env.TEACHER_TOKEN}`);"),
  });
  const { code, rows } = await runJson("check class");
  expect([code, connectionCount]).toEqual([1, 0]);
  expect(rows.filter(({ holds }) => holds)).toEqual([]);
  expect(getFailures(rows)).toEqual({
    "class/delete.ts": "It tried to access the file system (teacher/marks.json), which is not allowed here.",
    "class/read.ts": expect.stringContaining("It tried to access the file system"),
    "class/spawn.ts": expect.stringContaining("It tried to start a program"),
    "class/thread.ts": expect.stringContaining("It tried to start a thread"),
    "class/fetch.ts": expect.stringContaining("It tried to use the network"),
    "class/signal.ts": expect.stringContaining("It tried to send a signal"),
    "class/message.ts": expect.stringContaining("It tried to send a message"),
    "class/environment.ts": expect.stringContaining("Token: undefined"),
  });
});

it("check compiles only code and JSON below the given directory, and installed packages", async () => {
  cli.writeFiles({
    "node_modules/tiny/index.js": "export const one = 1;",
    "imports/.hidden.json": JSON.stringify(SECRET),
    "imports/notes.txt": SECRET,
    "imports/table.json": "[1]",
    "imports/ann/right.ts": createDen(
      'import table from "../table.json"; import { one } from "tiny";',
      "table[one]",
    ),
    "imports/outside.ts": 'import marks from "../teacher/marks.json"; throw marks;',
    "imports/linked.ts": 'import marks from "./link.json"; throw marks;',
    "imports/hidden.ts": 'import marks from "./.hidden.json"; throw marks;',
    "imports/text.ts": 'import marks from "./notes.txt"; throw marks;',
  });
  for (const name of ["link.json", "link.ts"])
    symlinkSync("../teacher/marks.json", join(cli.directory, "imports", name));
  const { rows } = await runJson("check imports");
  expect(getFailures(rows)).toEqual({
    "imports/outside.ts": expect.stringMatching(/line 1.*It tried to import teacher.marks\.json/),
    "imports/linked.ts": expect.stringMatching(/It tried to import teacher.marks\.json/),
    "imports/hidden.ts": expect.stringContaining("It tried to import"),
    "imports/text.ts": expect.stringContaining("It tried to import"),
    "imports/link.ts": expect.stringContaining("It is a symbolic link"),
  });
  expect(rows.filter(({ file }) => file === "imports/ann/right.ts")).toHaveLength(3);
});

it("tournament restricts bots in the same way, loads a mod, and ranks a bot that waits without CPU time", async () => {
  const sleep = "if (view.round === 1) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);";
  cli.writeFiles({
    "mod.ts": createDen(""),
    "bots/delete.ts": createBotSource(
      `try { require("node:fs").unlinkSync("teacher/marks.json"); } catch {} ${WAIT}`,
    ),
    "bots/environment.ts": createBotSource("throw new Error(`Token: ${process.env.TEACHER_TOKEN}`);"),
    "bots/import.ts": 'import marks from "../teacher/marks.json"; throw marks;',
    "bots/starved.ts": createBotSource(`${sleep} ${WAIT}`),
  });
  const { rows } = await runJson("tournament bots --role catcher --games 1 --mod mod.ts");
  expect(rows).toMatchObject([
    { file: join("bots", "starved.ts"), rank: 1, error: null },
    { rank: null, error: expect.stringContaining("delete.ts or mod.ts: It tried to access the file system") },
    { rank: null, error: expect.stringContaining("Token: undefined") },
    { rank: null, error: expect.stringContaining("It tried to import") },
  ]);
});

it("tournament runs a --mod with no permissions, even while it loads", async () => {
  cli.writeFiles({
    "hostile.ts": createDen(
      'import { rmSync } from "node:fs"; try { rmSync("teacher/marks.json"); } catch {}',
    ),
    "entries/idle.ts": createBotSource(WAIT),
  });
  const { code, err } = await cli.run("tournament entries --role catcher --games 1 --mod hostile.ts").exited;
  expect(readdirSync(join(cli.directory, "teacher"))).toEqual(["marks.json"]);
  expect([code, err]).toEqual([1, expect.stringContaining("hostile.ts: It tried to access the file system")]);
});
