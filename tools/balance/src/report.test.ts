import { describe, expect, it } from "vitest";
import { ExperimentRunner } from "./experiment-runner";
import { EXPERIMENTS } from "./experiments";
import { playGame } from "./measure";
import { printReport } from "./report";
import { type Target, TARGETS } from "./targets";

const createRunner = (gameCount: number) =>
  new ExperimentRunner(gameCount, 1, async (name, seeds) =>
    seeds.map((seed) => playGame(EXPERIMENTS[name], seed)),
  );

async function runReport(targets: Target[], runner = createRunner(1)) {
  const lines: string[] = [];
  const met = await printReport(targets, runner, (line) => lines.push(line.replace(/ +/g, " ")));
  return { met, lines };
}

const createWinTarget = (value: number | undefined): Target => ({
  label: "Won",
  unit: { suffix: "%", scale: 100 },
  min: 57,
  max: 85,
  measure: () => value,
});

describe("the balance report", () => {
  it.each([
    [0.569, false],
    [0.57, true],
    [0.85, true],
    [0.851, false],
    [undefined, false],
  ])("a value of %s meets the target: %s", async (value, met) => {
    expect(await runReport([createWinTarget(value)])).toMatchObject({ met });
  });

  it("prints each metric beside its target, and fails if any target is missed", async () => {
    expect(await runReport([createWinTarget(0.9), createWinTarget(0.7)])).toEqual({
      met: false,
      lines: ["Won 90.0% 57 to 85% MISSED", "Won 70.0% 57 to 85% ok"],
    });
  });

  it("plays a game once, also if experiments with different `worldKind` values share it", async () => {
    const game = playGame(EXPERIMENTS.classic, 1);
    let gameCount = 0;
    const runner = new ExperimentRunner(10, 1, async (_, seeds) => {
      gameCount += seeds.length;
      return seeds.map(() => game);
    });
    for (const name of ["people", "people-rings", "people-river", "people-hills", "people"] as const)
      await runner.measure(name);
    expect(gameCount).toBe(30);
    await runner.measure("people-nearest");
    expect(gameCount).toBe(40);
  });

  it("Classic and Droppy meet their targets", async () => {
    expect(await runReport([...TARGETS.classic, ...TARGETS.droppy], createRunner(40))).toMatchObject({
      met: true,
    });
  });
});
