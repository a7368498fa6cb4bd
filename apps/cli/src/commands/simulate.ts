import { CATCHER, escapeControls, MODES } from "@peaches/rules";
import { Command, Option } from "commander";
import type { OutputStreams } from "../output";
import { runBatch } from "../simulation/batch";
import { BotLogger, MOD_BOT_LOST_TURN } from "../simulation/bot-logger";
import { addBotFile, compileEntrants } from "../simulation/entrants";
import { addGameFlags } from "../simulation/game-flags";
import { createSimulation, loadMapFlag } from "../simulation/simulation";
import { loadMods } from "../user-code/load-mods";
import { getWorkerCount, WorkerPool, type Workload } from "../workers/worker-pool";

interface SimulateOptions extends Workload {
  readonly json: boolean;
}

export function createSimulateCommand(streams: OutputStreams = process): Command {
  const command = new Command("simulate").description("let bots play whole games, and report how they went");
  return addGameFlags(command)
    .addOption(new Option("--mode <mode>", "which game to play").choices(MODES).default("peaches"))
    .option("--json", "print one line of JSON for each game instead of a summary", false)
    .option("--replays <directory>", "save each game's replay there")
    .option(
      "--bot <role=file>",
      "play your own bot in that role or seat, and compare it with the built-in one",
      addBotFile,
    )
    .hook("preAction", (command) => {
      const hasCatcher = command.opts<SimulateOptions>().bot?.has(CATCHER.id);
      if (hasCatcher && command.getOptionValueSource("mode") === "default")
        command.setOptionValue("mode", "droppy");
    })
    .action((options: SimulateOptions) => runSimulation(options, streams));
}

async function runSimulation(flags: SimulateOptions, streams: OutputStreams): Promise<void> {
  const logger = new BotLogger(streams.stderr);
  const registry = await loadMods(flags, undefined, (cause) =>
    logger.logLostTurn(MOD_BOT_LOST_TURN, escapeControls(cause)),
  );
  const options = await loadMapFlag(flags, registry);
  const { seats, play, summarise } = createSimulation(options, registry);
  const entrants = await compileEntrants(options.bot ?? new Map(), seats);
  if (getWorkerCount(options) === 0)
    return runBatch({ ...options, play: (seed) => play(seed, { ...options, registry }), summarise }, streams);
  const pool = new WorkerPool(options, entrants, logger);
  try {
    await pool.start();
    await runBatch({ ...options, play: () => pool.getNextResult(), summarise }, streams);
  } finally {
    pool.close();
  }
}
