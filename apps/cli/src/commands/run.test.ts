import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { SCENARIO_LIMITS } from "@peaches/scenario";
import { afterAll, describe, expect, it } from "vitest";
import { parseJsonLines } from "../testing/cli-fixture";
import { UserError } from "../user-error";
import { createRunCommand } from "./run";

const MAIN = fileURLToPath(new URL("../main.ts", import.meta.url));
const resolveFromRoot = (path: string) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
const REPLAY = resolveFromRoot("e2e/release/9b23c29/stored/droppy.peaches");
const directory = mkdtempSync(join(tmpdir(), "peaches-run-"));
afterAll(() => rmSync(directory, { recursive: true }));

const THEFT = {
  description: "Zoë meets a thief.",
  seed: 10,
  map: ["H..", "...", "..."],
  players: [
    { id: "zoe", name: "Zoë", role: "hunter", peaches: 9, script: ["up", "drop 2", "right"] },
    { id: "tom", role: "thief", at: [0, 1], script: [] },
  ],
};

function writeScenario(contents: object | string) {
  const file = join(mkdtempSync(join(directory, "case-")), "scenario.json");
  writeFileSync(
    file,
    typeof contents === "string" || Buffer.isBuffer(contents) ? contents : JSON.stringify(contents),
  );
  return file;
}

async function run(file: string, ...flags: string[]) {
  const stdout = new PassThrough();
  const printed = text(stdout);
  await createRunCommand(stdout)
    .exitOverride()
    .configureOutput({ writeErr: () => {} })
    .parseAsync([file, ...flags], { from: "user" });
  stdout.end();
  return printed;
}

async function runJson(file: string, ...flags: string[]) {
  return parseJsonLines(await run(file, "--json", ...flags));
}

describe("peaches run", () => {
  it("prints the log, including refusals, and the final state", async () => {
    expect((await run(writeScenario({ ...THEFT, rounds: 2 }))).split("\n")).toEqual([
      "Zoë meets a thief.",
      "",
      "Round 1  Zoë was refused: That is the edge of the world.",
      "Round 2  Zoë deposited 2 peaches, making 2.",
      "",
      "Still playing after 2 rounds, with 2 in the stockpile.",
      "",
      "  Player  Role    Status  At      Health  Peaches  Deposited  Score",
      "  Zoë     hunter  active  [0, 0]  100     7        2          2",
      "  tom     thief   active  [0, 1]  100     0        0          0",
      "",
      "  Place  At      Peaches",
      "  home   [0, 0]  2",
      "",
    ]);
  });

  it("draws a Droppy board", async () => {
    const board = [
      [null, "star prize"],
      ["eggs food", null],
    ];
    expect(
      await run(writeScenario({ game: "droppy", board, column: 0, turnsLeft: 1, script: ["shift"] })),
    ).toContain(
      "0 points and 11 turns left, under column 0.\n\n  ·         ·\n  ·         star prize\n  ^ player\n",
    );
  });

  it("plays trial i on seed + i, from the file's seed or the flag's", async () => {
    const file = writeScenario(THEFT);
    const trials = await runJson(file, "--trials", "8");
    expect(trials.map(({ seed }) => seed)).toEqual([10, 11, 12, 13, 14, 15, 16, 17]);
    expect(await runJson(file, "--seed", "13", "--trials", "2")).toEqual(trials.slice(3, 5));
    expect(new Set(trials.map(({ players }) => players[0].peaches)).size).toBeGreaterThan(1);
  });

  it("summarises each of several trials in one line, for any seed", async () => {
    expect(await run(writeScenario({ ...THEFT, seed: "plum" }), "--trials", "2")).toMatch(
      /^Zoë meets a thief\.\n\nSeed plum: Still playing .*\nSeed plum\+1: Still playing .*\n$/,
    );
  });

  it("lets the bots play a file with no script to its end", async () => {
    const file = writeScenario({
      rules: { target: 5 },
      map: ["H..", "...", "..G"],
      places: [{ at: [2, 2], peaches: 9 }],
      players: [{ id: "ann", role: "hunter" }],
    });
    expect(await runJson(file)).toMatchObject([{ outcome: "won" }]);
  });

  it.each([
    ["UTF-8 with a byte order mark", Buffer.from(`\uFEFF${JSON.stringify(THEFT)}`)],
    ["UTF-16 with a byte order mark", Buffer.from(`\uFEFF${JSON.stringify(THEFT)}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(JSON.stringify(THEFT), "utf16le").swap16()],
    ["Windows-1252", Buffer.from(JSON.stringify(THEFT), "latin1")],
  ])("reads %s", async (_encoding, bytes) => {
    expect(await run(writeScenario(bytes))).toBe(await run(writeScenario(THEFT)));
  });

  it.each([
    ["There is no such file.", join(directory, "missing.json")],
    ["That is a folder.", directory],
    ["This file is not a scenario file. It is a picture.", resolveFromRoot("docs/images/hunter.jpg")],
    ["This file is not a scenario file. It is a compressed file, such as a replay.", REPLAY],
    ["This file is not a scenario file. It is a replay.", writeScenario(gunzipSync(readFileSync(REPLAY)))],
    ["This file is not a scenario file. It is a document", writeScenario("{\\rtf1\\ansi \\{ \\}}")],
    ["A scenario file has at most", writeScenario(" ".repeat(SCENARIO_LIMITS.fileSize + 1))],
  ])("names the file and reports: %s", async (cause, file) => {
    const error = await run(file).catch((error: unknown) => error);
    expect(error).toBeInstanceOf(UserError);
    expect(String(error)).toContain(`${file}: ${cause}`);
  });

  it.each(["--trials=0", "--trials=1.5", "--seed=x"])("rejects %s", async (flag) => {
    await expect(run(writeScenario(THEFT), flag)).rejects.toThrow("whole number");
  });
});

describe("peaches run, as a process", () => {
  function spawnRun(...args: string[]) {
    const child = spawn(process.execPath, ["--import", "tsx", MAIN, "run", ...args]);
    const ended = Promise.all([once(child, "exit").then(([code]) => code), text(child.stderr)]);
    return { stdout: child.stdout, ended };
  }

  it("exits 1 on invalid input, with exactly one line on stderr", async () => {
    const file = writeScenario('{\n  "map": 3 }');
    const { stdout, ended } = spawnRun(file);
    expect(await text(stdout)).toBe("");
    expect(await ended).toEqual([
      1,
      `${file}, line 2, column 10 (map): Expected a list in [ ], but found 3.\n`,
    ]);
  });

  it("exits silently when stdout is closed", async () => {
    const { stdout, ended } = spawnRun(
      writeScenario(THEFT),
      "--json",
      "--trials",
      String(SCENARIO_LIMITS.trials),
    );
    await once(stdout, "data");
    stdout.destroy();
    expect(await ended).toEqual([0, ""]);
  });
});
