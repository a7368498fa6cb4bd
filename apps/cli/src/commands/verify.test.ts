import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import {
  decodeReplay,
  encodeReplay,
  Recorder,
  type Replay,
  type ReplayStep,
  unpackIntent,
} from "@peaches/replay";
import { createRunner, type GameRunner, restoreGame } from "@peaches/rules";
import { afterAll, describe, expect, it } from "vitest";
import { UserError } from "../user-error";
import { createSimulateCommand } from "./simulate";
import { createVerifyCommand, findMismatch } from "./verify";

const temporaryDirectory = await mkdtemp(join(tmpdir(), "peaches-"));
const directory = join(temporaryDirectory, "my replays");
afterAll(() => rm(temporaryDirectory, { recursive: true }));

async function simulate(flags: string, ...more: string[]): Promise<string> {
  const stdout = new PassThrough({ encoding: "utf8" });
  const command = createSimulateCommand({ stdout, stderr: new PassThrough() });
  await command.parseAsync([...flags.split(" "), "--json", ...more], { from: "user" });
  return stdout.read();
}

async function runVerify(file: string): Promise<string> {
  const stdout = new PassThrough({ encoding: "utf8" });
  await createVerifyCommand(stdout).parseAsync([file], { from: "user" });
  return stdout.read();
}

async function getVerifyError(file: string): Promise<string> {
  const outcome = await runVerify(file).catch((error: unknown) => error);
  expect(outcome).toBeInstanceOf(UserError);
  return (outcome as UserError).message;
}

await simulate("--games 1 --seed 3", "--replays", directory);
await simulate("--games 2 --mode droppy", "--replays", directory);
const classicLine = await simulate("--games 1 --preset classic", "--replays", directory);
const classic = await decodeReplay(await readFile(join(directory, "classic-normal-1.peaches")));

describe("peaches simulate --replays", () => {
  it("writes a file for each game, and every one verifies", async () => {
    const files = await readdir(directory);
    expect(files.map((file) => file.replace(".peaches", ""))).toEqual([
      "adventure-normal-3",
      "classic-normal-1",
      "droppy-1",
      "droppy-2",
    ]);
    for (const file of files) {
      expect(await runVerify(join(directory, file))).toMatch(
        /: \d+ intents in \d+ rounds came out as recorded\.\n$/,
      );
    }
  });

  it("plays the same game as without --replays", async () => {
    expect(classicLine).toBe(await simulate("--games 1 --preset classic"));
    expect(classic.results.rounds).toBe(JSON.parse(classicLine).rounds);
  });

  it("reports why it cannot save", async () => {
    const saving = simulate("--games 1 --mode droppy", "--replays", join(directory, "droppy-1.peaches"));
    await expect(saving).rejects.toThrow("The replay cannot be saved: a file is in the way of that folder.");
  });
});

it("a format 1 game that is restored halfway through its journal ends with a replay that verifies", async () => {
  const file = await readFile(
    new URL("../../../../e2e/release/9b23c29/stored/adventure.peaches", import.meta.url),
  );
  const { header, steps, results } = await decodeReplay(file);
  const half = Math.floor(steps.length / 2);
  const play = (runner: GameRunner, some: readonly ReplayStep[]) => {
    for (const { act } of some) void (act ? runner.act(act[0], unpackIntent(act[1])) : runner.closeRound());
  };
  const before = createRunner(restoreGame(header.start));
  play(before, steps.slice(0, half));

  const lines = gunzipSync(file)
    .toString()
    .split("\n", half + 1);
  const after = createRunner(restoreGame(before.game.save()));
  const opening = after.onStep((step) => recorder.record(step));
  const recorder = new Recorder(after.game, opening, header, (line) => lines.push(line), {
    lines: lines.length,
    bytes: 0,
  });
  play(after, steps.slice(half));
  recorder.finish(results);
  const replay = await decodeReplay(Buffer.from(lines.join("\n")));
  expect([replay.header.format, findMismatch(replay)]).toEqual([1, undefined]);
});

describe("peaches verify reports where a replay differs", () => {
  const { header, steps, results } = classic;
  const withFirstStep = (step: ReplayStep): Partial<Replay> => ({
    steps: steps.with(0, { ...steps[0], ...step }),
  });

  it.each<[string, Partial<Replay>, RegExp]>([
    [
      "an outcome was changed",
      withFirstStep({ home: { stockpile: 999 } }),
      /in round 1, at [\w-]+'s ".+" \(line 2\): for home the file has {"stockpile":999}, and the rules give nothing\.$/,
    ],
    [
      "an intent is not allowed",
      withFirstStep({ act: ["intruder", "left"] }),
      /in round 1, at intruder's "step left" \(line 2\): the rules refuse it \(There is no such seat/,
    ],
    [
      "the opening was changed",
      { header: { ...header, opening: { ...header.opening, home: { stockpile: 999 } } } },
      /at the start: for home\.stockpile the file has 999, and the rules give \d+\.$/,
    ],
    [
      "a score was changed",
      { results: { ...results, seats: results.seats.map((seat) => ({ ...seat, score: -1 })) } },
      /in the results: for scores\.hunter-1 the file has -1, and the rules give \d+\.$/,
    ],
    [
      "the last round never closed",
      { steps: steps.slice(0, -1) },
      /in the results: for outcome .* give "playing"/,
    ],
    [
      "play goes on after the end",
      { steps: [...steps, {}] },
      /at its close \(line \d+\): the game is already over/,
    ],
    [
      "its saved game asks for a mod that it never had",
      { header: { ...header, start: { mode: "peaches", world: { mods: [{}] } } } },
      /at the start: the saved game that it starts from is damaged/,
    ],
    [
      "its saved game is from other rules",
      { header: { ...header, rules: 99, start: { mode: "chess" } } },
      /at the start: the saved game that it starts from is damaged, so the rules cannot play it\. It was played under rules version 99, and this is \d+\.$/,
    ],
  ])("when %s", async (_how, change, expected) => {
    const file = join(temporaryDirectory, "changed.peaches");
    await writeFile(file, await encodeReplay({ ...classic, ...change }));
    const message = await getVerifyError(file);
    expect(message).toContain(`${file}: The replay differs `);
    expect(message).toMatch(expected);
  });
});

it("peaches verify names a file that it cannot read, and the cause", async () => {
  const file = join(temporaryDirectory, "cut.peaches");
  expect(await getVerifyError(file)).toBe(`${file}: There is no such file.`);
  await writeFile(file, (await encodeReplay(classic)).subarray(0, 500));
  expect(await getVerifyError(file)).toContain(`${file}: This replay is cut short.`);
  await writeFile(file, await encodeReplay({ ...classic, header: { ...classic.header, start: null } }));
  expect(await getVerifyError(file)).toBe(
    `${file}: This replay is damaged: the saved game that it starts from, on line 1, cannot be read.`,
  );
});

it("peaches verify explains that a daily game's replay cannot be verified", async () => {
  const file = join(temporaryDirectory, "daily.peaches");
  const [header, results] = [
    { ...classic.header, start: {} },
    { ...classic.results, seed: "" },
  ];
  await writeFile(file, await encodeReplay({ ...classic, header, results }));
  expect(await getVerifyError(file)).toContain("omits its secret seed");
});

it("peaches verify names the mods that a replay needs", async () => {
  const file = fileURLToPath(new URL("../../../../e2e/release/9b23c29/stored/mods.peaches", import.meta.url));
  expect(await getVerifyError(file)).toMatch(/It needs a class with .*"Medic"/);
});
