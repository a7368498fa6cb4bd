import type { Writable } from "node:stream";
import { escapeControls, pluralize } from "@peaches/rules";
import { formatCommands } from "@peaches/scenario";
import {
  findSolverPlayer,
  getSolveFailureMessage,
  type SearchProgress,
  solvePuzzle,
} from "@peaches/scenario/puzzles";
import { Command } from "commander";
import { type OutputStream, toJson } from "../output";
import { ProgressReporter } from "../progress";
import { loadScenario } from "../scenario";
import { UserError } from "../user-error";

export function createSolveCommand(
  stdout: Writable = process.stdout,
  stderr: OutputStream = process.stderr,
): Command {
  return new Command("solve")
    .description("find the fewest turns that solve a small scenario")
    .argument("<file>", "a scenario, such as one of those in examples/puzzles/")
    .option("--json", 'print { "par", "script" } on one line')
    .action(async (file: string, { json }: { readonly json?: boolean }) => {
      const scenario = await loadScenario(file);
      if (scenario.game !== "peaches")
        throw new UserError(escapeControls(`${file}: This is a game of Droppy. Only Peaches has puzzles.`));
      const progress = new ProgressReporter(stderr);
      const answer = solvePuzzle(scenario, {
        getTimeMs: getCpuTimeMs,
        onProgress: (search) => progress.update(search.budgetUsed, describeProgress(search)),
      });
      progress.stop();
      if (answer.kind !== "solved")
        throw new UserError(escapeControls(`${file}: ${getSolveFailureMessage(answer)}`));
      const { par } = answer;
      const script = answer.script.flatMap(formatCommands);
      const message = `Par is ${pluralize(par, "turn")}, for ${findSolverPlayer(scenario)?.name}: ${script.join(", ")}`;
      stdout.write(`${json ? toJson({ par, script }) : escapeControls(message)}\n`);
    });
}

function getCpuTimeMs(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

function describeProgress({ positionCount, budgetUsed }: SearchProgress): string {
  return `Searched ${pluralize(positionCount, "position")}, ${Math.floor(100 * budgetUsed)}% of the limit`;
}
