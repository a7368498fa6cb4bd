import { BUILT_IN_REGISTRY, type ClassRegistry, escapeControls, getRoleMode } from "@peaches/rules";
import { Command, Option } from "commander";
import { listCodeFiles } from "../../files";
import { parseNonBlank } from "../../flags";
import { type OutputStreams, writeText } from "../../output";
import { createProgressBar } from "../../progress";
import { listRoleIds } from "../../simulation/entrants";
import { addGameFlags } from "../../simulation/game-flags";
import { createSimulation, loadMapFlag } from "../../simulation/simulation";
import { UserError } from "../../user-error";
import { GameWorkerClient } from "../../workers/game-worker-client";
import type { Workload } from "../../workers/worker-pool";
import { createScoring, playEntries } from "./play-entries";
import { formatRankingCsv, formatRankingJson, formatRankingTable, rankEntries } from "./ranking";

interface TournamentOptions extends Omit<Workload, "mode"> {
  readonly role: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function createTournamentCommand(streams: OutputStreams = process): Command {
  const command = new Command("tournament")
    .description("rank a folder of bots or Player classes on the same seeds")
    .argument("<folder>", "a folder with one bot or Player class in each file")
    .requiredOption("--role <role>", "the role that they play", (text) => parseNonBlank(text).toLowerCase());
  return addGameFlags(command)
    .option("--json", "print one line of JSON for each file, best first")
    .addOption(new Option("--csv", "print a table for a spreadsheet").conflicts("json"))
    .action((directory: string, options: TournamentOptions) => runTournament(directory, options, streams));
}

/** A `--mod` may be untrusted too, so its code never runs in this process. */
async function describeMods(options: TournamentOptions): Promise<ClassRegistry> {
  if (!options.mod) return BUILT_IN_REGISTRY;
  const worker = new GameWorkerClient({ ...options, mode: "peaches", isTournament: true }, []);
  return worker.loadStubRegistry().finally(() => worker.close());
}

async function runTournament(
  directory: string,
  options: TournamentOptions,
  streams: OutputStreams,
): Promise<void> {
  const { role, games, json, csv } = options;
  const { stdout, stderr } = streams;
  const files = await listCodeFiles(directory);
  const registry = await describeMods(options);
  const workload = await loadMapFlag({ ...options, mode: getRoleMode(role) }, registry);
  const { seats } = createSimulation(workload, registry);
  const roles = listRoleIds(seats);
  if (!roles.includes(role))
    throw new UserError(
      escapeControls(`--role: This game has no role "${role}". It has ${roles.join(", ")}.`),
    );

  const scoring = createScoring(role, seats, registry);
  const bar = stderr.isTTY ? createProgressBar(stderr) : undefined;
  bar?.start(files.length * games, 0);
  const tournament = { workload, role, scoring, onProgress: (count: number) => bar?.increment(count) };
  const ranking = rankEntries(await playEntries(files, tournament).finally(() => bar?.stop()));
  if (csv) await writeText(stdout, formatRankingCsv(ranking));
  else if (json) await writeText(stdout, formatRankingJson(ranking));
  else await writeText(stdout, `${formatRankingTable(ranking, games, scoring)}\n`);
}
