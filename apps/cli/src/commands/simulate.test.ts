import { Writable } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import { CROP_MULTIPLE, PRESETS } from "@peaches/rules";
import { describe, expect, it } from "vitest";
import { parseJsonLines } from "../testing/cli-fixture";
import { createSimulateCommand } from "./simulate";

function createRecordingStream({ isTTY = false, closesAfter = Infinity } = {}) {
  const chunks: string[] = [];
  const stream = new Writable({
    write(chunk, _encoding, done) {
      if (chunks.length >= closesAfter) return done(Object.assign(new Error("closed"), { code: "EPIPE" }));
      chunks.push(String(chunk));
      done();
    },
  });
  return Object.assign(stream, { isTTY, text: () => chunks.join("") });
}

/** Runs in this process, where a worker has no entry file to fork. */
async function simulate(
  flags: string,
  { stdout = createRecordingStream(), stderr = createRecordingStream() } = {},
) {
  await createSimulateCommand({ stdout, stderr })
    .exitOverride()
    .configureOutput({ writeErr: (text) => stderr.write(text) })
    .parseAsync(["--jobs", "1", ...flags.split(" ")], { from: "user" });
  return { out: stdout.text(), err: stderr.text() };
}

async function simulateJson(flags: string) {
  const { out } = await simulate(`${flags} --json`);
  return parseJsonLines(out);
}

describe("peaches simulate", () => {
  it("prints every statistic of a game of Peaches", async () => {
    const [game] = await simulateJson("--games 1 --seed 5");
    const count = expect.any(Number);
    expect(game).toMatchObject({ seed: 5, rounds: count, stockpile: count, calls: count, rescues: count });
    expect(game).toMatchObject({
      firstCallRound: count,
      helperSeatBusyRounds: count,
      thefts: count,
      sales: count,
    });
    expect(game.outcome).toBe(game.stockpile > game.target ? "won" : "lost");
    expect([game.crop, game.stars > 0]).toEqual([(game.target + 1) * CROP_MULTIPLE, game.outcome === "won"]);
    expect(game.roundLimit).toBeGreaterThanOrEqual(Math.max(game.rounds, PRESETS.adventure.roundLimit));
    expect(game.turns).toBeGreaterThan(game.rounds);
    expect(game.rescues).toBeLessThanOrEqual(game.calls);
  });

  it("gives null as the first call of a game with none", async () => {
    const quiet = (await simulateJson("--games 5 --preset classic")).find(({ calls }) => calls === 0);
    expect(quiet).toMatchObject({ firstCallRound: null, helperSeatBusyRounds: 0 });
  });

  it("gives Classic's own target and round limit", async () => {
    expect(await simulateJson("--games 1 --preset classic")).toMatchObject([
      { target: 100, roundLimit: 2000 },
    ]);
  });

  it("plays game i with seed + i, the same every time", async () => {
    const batch = await simulateJson("--games 3 --seed 7 --preset classic");
    expect(batch.map(({ seed }) => seed)).toEqual([7, 8, 9]);
    expect(await simulateJson("--games 1 --seed 9 --preset classic")).toEqual([batch[2]]);
  });

  it("sets a lower target on easy", async () => {
    const [[easy], [normal]] = [
      await simulateJson("--games 1 --difficulty easy"),
      await simulateJson("--games 1"),
    ];
    expect(easy.target).toBeLessThan(normal.target);
  });

  it("prints a Droppy score with the perfect score", async () => {
    for (const game of await simulateJson("--games 5 --mode droppy")) {
      expect(Object.keys(game)).toEqual(["seed", "points", "turns", "perfect"]);
      expect(game.points).toBeLessThanOrEqual(game.perfect);
    }
  });

  it.each([
    ["--preset classic", /^Games +3\nWon by the team +100\.0%\n/],
    ["--mode droppy", /^Share of perfect +\d+\.\d%$/m],
  ])("summarises %s in a table, and prints nothing else", async (flags, table) => {
    expect(await simulate(`--games 3 ${flags}`)).toEqual({ out: expect.stringMatching(table), err: "" });
  });

  it("shows progress on a terminal", async () => {
    const { out, err } = await simulate("--games 2 --preset classic", {
      stderr: createRecordingStream({ isTTY: true }),
    });
    expect(stripVTControlCharacters(err)).toContain("/2 games");
    expect(out).not.toContain("/2 games");
  });

  it("exits silently when stdout is closed", async () => {
    const stdout = createRecordingStream({ closesAfter: 1 });
    const { out, err } = await simulate("--games 1000000 --preset classic --json", { stdout });
    expect(JSON.parse(out).seed).toBe(1);
    expect(err).toBe("");
  });

  it.each([
    "--games 0",
    "--games 1.5",
    "--jobs 0",
    "--seed pear",
    "--mode chess",
    "--preset modern",
    "--difficulty brutal",
  ])("rejects %s in one line", async (flags) => {
    const stderr = createRecordingStream();
    await expect(simulate(flags, { stderr })).rejects.toMatchObject({ exitCode: 1 });
    const [flag, value] = flags.split(" ");
    expect(stderr.text()).toMatch(new RegExp(`^error: option '${flag} .*'${value}' is invalid\\. .+\\n$`));
  });
});
