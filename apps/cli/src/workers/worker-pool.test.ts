import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { createBotSource, useCliFixture } from "../testing/cli-fixture";
import { getWorkerCount } from "./worker-pool";

const cli = useCliFixture();
const CLASSIC = "--games 20 --preset classic --json";

/** The source of a mod that runs `body` once in each game, with `seed` in scope. */
const createModSource = (body: string) => `import { PeachHunter } from "peaches-adventure";
console.log("Loaded");
export class Crier extends PeachHunter {
  static role = { id: "crier", name: "Crier", side: "team", glyph: "C", colour: "#112233", help: "Cries." };
  begin() {
    const { seed } = this.world;
    ${body}
  }
}`;

const simulate = (flags: string) => cli.run(`simulate ${flags}`).exited;

/** Runs the command with 1 and 2 jobs, asserts identical output, and returns it. */
async function runWithAndWithoutWorkers(flags: (jobs: number) => string) {
  const [serial, parallel] = await Promise.all(
    [1, 2].map((jobs) => simulate(`${flags(jobs)} --jobs ${jobs}`)),
  );
  expect(parallel).toEqual(serial);
  return serial;
}

function readReplays(directory: string) {
  const path = join(cli.directory, directory);
  return readdirSync(path).map((name) => [name, gunzipSync(readFileSync(join(path, name))).toString()]);
}

describe("peaches simulate --jobs", () => {
  it.each([
    [{ games: 20, jobs: 2 }, 2],
    [{ games: 20, jobs: 1 }, 0],
    [{ games: 19, jobs: 2 }, 0],
    [{ games: 35, jobs: 8 }, 3],
    [{ games: 199, jobs: 2, mode: "droppy" }, 0],
    [{ games: 1, jobs: 2, bot: new Map() }, 1],
  ])("starts workers only for enough games and jobs, or for a user's bot: %j", (workload, workers) => {
    expect(getWorkerCount({ mode: "peaches", ...workload })).toBe(workers);
  });

  it("stops at a mod's error in a worker, after printing the earlier games", async () => {
    cli.writeFile("faulty.ts", createModSource('if (process.send && seed === 3) throw "Enough";'));
    const { code, out, err } = await simulate(`${CLASSIC} --jobs 2 --mod faulty.ts`);
    expect([code, out.match(/"seed"/g).length]).toEqual([1, 2]);
    expect(err).toMatch(/^Loaded\nfaulty.ts.*Enough.*\n$/);
  });

  it("prints the same games, and a mod's log, in order, and saves the same replays", async () => {
    cli.writeFile("crier.ts", createModSource("console.log(seed);"));
    const { code, err } = await runWithAndWithoutWorkers(
      (jobs) => `${CLASSIC} --mod crier.ts --replays kept-${jobs}`,
    );
    const seeds = Array.from({ length: 20 }, (_, game) => game + 1);
    expect(code).toBe(0);
    expect(err).toContain(`\n${seeds.join("\n")}\n`);
    expect(readReplays("kept-2")).toEqual(readReplays("kept-1"));
  });

  it("reports a bot's log and lost turns in order, and each cause once", async () => {
    const body = `if (view.round === 0) console.log(random.fraction());
      if (view.round === 1) throw new Error(String(random.between(1, 9)));
      return { intent: { type: "wait" } };`;
    cli.writeFile("noisy.ts", createBotSource(body));
    const { code, out, err } = await runWithAndWithoutWorkers(() => "--games 20 --bot catcher=noisy.ts");
    expect(code).toBe(0);
    expect(out).toMatch(/^20 games /);
    expect(err.match(/^0\.\d+$/gm)).toHaveLength(20);
    expect(err).toContain("lost its turn");
  });

  it("stops at a replay that cannot be saved, and saves none after it", async () => {
    mkdirSync(join(cli.directory, "blocked", "classic-normal-6.peaches"), { recursive: true });
    const { code, out, err } = await simulate(`${CLASSIC} --jobs 2 --replays blocked`);
    expect(code).toBe(1);
    expect(out.match(/"seed"/g)).toHaveLength(5);
    expect(err).toMatch(/^\S+-6.peaches: The replay cannot be saved.*\n$/);
    expect(readdirSync(join(cli.directory, "blocked"))).toHaveLength(6);
  });

  it("reports a mod that exits a worker", async () => {
    cli.writeFile("quitter.ts", createModSource("if (process.send && seed === 3) process.exit();"));
    const { code, err } = await simulate(`${CLASSIC} --jobs 2 --mod quitter.ts`);
    expect({ code, err }).toEqual({
      code: 1,
      err: expect.stringContaining("A class ended the process that was playing seed 3."),
    });
  });

  it("exits silently when stdout is closed", async () => {
    const run = cli.run("simulate --mode droppy --games 1000000 --json --jobs 2");
    await expect.poll(() => run.out, { timeout: 40_000 }).toContain('"seed":60,');
    run.child.stdout?.destroy();
    expect(await run.exited).toMatchObject({ code: 0, err: "" });
  });
});
