// Entry point of `npm run balance`, a developer tool that is not part of the `peaches` command.
import { availableParallelism } from "node:os";
import { isMainThread } from "node:worker_threads";
import { Command, InvalidArgumentError, Option } from "commander";
import { ExperimentRunner } from "./experiment-runner";
import { type ExperimentName, EXPERIMENTS } from "./experiments";
import { printExperiments, printReport } from "./report";
import { type Target, type TargetGroup, TARGETS } from "./targets";
import { createWorkerPool, handleGameRequests } from "./worker-pool";

const DEFAULT_GAME_COUNT = 300;
const GROUPS = Object.keys(TARGETS);
const DEFAULT_GROUPS: readonly TargetGroup[] = [
  "choices",
  "fairness",
  "helper",
  "meetings",
  "rivals",
  "endings",
];

interface BalanceOptions {
  readonly games: number;
  readonly seed: number;
  readonly jobs: number;
  readonly only: readonly TargetGroup[];
  readonly rows?: readonly string[];
  readonly experiments?: readonly ExperimentName[];
}

async function runBalance({ games, seed, jobs, only, rows, experiments }: BalanceOptions): Promise<void> {
  const runner = new ExperimentRunner(games, seed, createWorkerPool(process.argv[1] ?? "", jobs));
  if (experiments) return printExperiments(experiments, runner, console.log);
  const targets = rows ? rows.flatMap(findTargets) : only.flatMap((group): Target[] => TARGETS[group]);
  if (!(await printReport(targets, runner, console.log))) process.exitCode = 1;
}

function findTargets(text: string): Target[] {
  const targets = Object.values(TARGETS)
    .flat()
    .filter(({ label }) => label.toLowerCase().includes(text.toLowerCase()));
  return targets.length > 0 ? targets : command.error(`error: no row's label contains "${text}"`);
}

function createIntegerParser(min: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (Number.isSafeInteger(value) && value >= min) return value;
    throw new InvalidArgumentError(`It must be a whole number of ${min} or more.`);
  };
}

const command: Command = new Command("balance")
  .description("measure the game's balance, and fail if a figure misses its target")
  .option("--games <n>", "how many games each experiment plays", createIntegerParser(1), DEFAULT_GAME_COUNT)
  .option("--seed <n>", "the first game's seed", createIntegerParser(0), 1)
  .addOption(
    new Option("--only <groups...>", "which figures to measure").choices(GROUPS).default(DEFAULT_GROUPS),
  )
  .addOption(
    new Option("--rows <texts...>", "measure the figures whose labels contain these texts").conflicts("only"),
  )
  .addOption(
    new Option("--experiments <names...>", "print these experiments' measurements, with no targets")
      .choices(Object.keys(EXPERIMENTS))
      .conflicts(["only", "rows"]),
  )
  .option("--jobs <n>", "how many games to play at once", createIntegerParser(1), availableParallelism())
  .action(runBalance);

if (isMainThread) void command.parseAsync();
else handleGameRequests();
