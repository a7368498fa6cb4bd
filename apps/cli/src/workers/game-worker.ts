// Runs in the child process of a GameWorkerClient.
import { BUILT_IN_REGISTRY, type Catalogue, escapeControls, isClassOfKind, PeachGrove } from "@peaches/rules";
import { BotSupervisor } from "../sandbox/bot-supervisor";
import { raiseJitThresholds } from "../sandbox/jit-thresholds";
import { ClassFileError } from "../sandbox/loaded-bot";
import { dropPermissions } from "../sandbox/permissions";
import { serveParent } from "../sandbox/serve-parent";
import { startProcessWatchdog } from "../sandbox/watchdog";
import { MOD_BOT_LOST_TURN } from "../simulation/bot-logger";
import type { PairedResult } from "../simulation/comparison";
import type { Entrant } from "../simulation/entrants";
import { createSimulation, type SimulationSetup } from "../simulation/simulation";
import type { CompiledCode } from "../user-code/compile";
import { loadMods } from "../user-code/load-mods";
import { HeartbeatDrivers, loadClassEntrant } from "./class-entrant";
import { OutputForwarder } from "./effects";
import { type BotAssignment, type GameJob, JournalledDrivers } from "./journalled-drivers";

export type GameWorkerApi = {
  start(request: {
    setup: SimulationSetup;
    compiledMods: readonly CompiledCode[];
    megabytes: number;
  }): Promise<void>;
  /** The locations and roles that the mods add. */
  describe(): Promise<Catalogue & { groveIds: string[] }>;
  load(entrant: Entrant): Promise<"bot" | "class">;
  play(job: GameJob, setup: SimulationSetup): Promise<object>;
};

/** Plays the requested games, one at a time, until the process is killed. */
function serveGames(): void {
  serveParent((): GameWorkerApi => {
    const forwarder = new OutputForwarder();
    const supervisor = new BotSupervisor(forwarder);
    const assignments: BotAssignment[] = [];
    let registry = BUILT_IN_REGISTRY;
    let startRequest: Parameters<GameWorkerApi["start"]>[0];
    let hasClassEntrant = false;
    let drivers: JournalledDrivers | undefined;
    // Flushing the last answer prevents a mod's exit from being attributed to a bot.
    process.on("exit", () => drivers?.journal.flush());
    process.on("uncaughtExceptionMonitor", (thrown) => assignments.length === 0 && console.error(thrown));

    return {
      async start(request) {
        const { setup, compiledMods, megabytes } = (startRequest = request);
        const onWarning = (cause: string): void =>
          forwarder.logLostTurn(MOD_BOT_LOST_TURN, escapeControls(cause));
        // The parent has already printed what mods log while loading.
        forwarder.isMuted = true;
        await startProcessWatchdog(megabytes);
        if (setup.isTournament) {
          dropPermissions();
          raiseJitThresholds("tournament");
        }
        registry = await loadMods({ ...setup, compiledMods }, undefined, onWarning);
        forwarder.isMuted = false;
      },

      describe: async () => ({
        locations: registry.addedLocationClasses.map(({ kind }) => kind),
        roles: registry.addedPlayerClasses.map(({ role }) => role),
        groveIds: registry.addedLocationClasses
          .filter((Class) => isClassOfKind(Class, PeachGrove))
          .map(({ kind }) => kind.id),
      }),

      async load(entrant) {
        const { roleOrSeat, code } = entrant;
        try {
          await supervisor.load(code);
          assignments.push({ roleOrSeat, file: code.file });
          return "bot";
        } catch (error) {
          if (!(error instanceof ClassFileError && startRequest.setup.isTournament)) throw error;
          // A tournament prints no logs, and nothing else bounds those of a class.
          forwarder.isMuted = hasClassEntrant = true;
          registry = await loadClassEntrant(entrant, startRequest.compiledMods);
          return "class";
        }
      },

      async play(job, setup) {
        const { play, seats } = createSimulation(setup, registry);
        const options = { ...setup, registry, saveReplay: forwarder.saveReplay };
        if (hasClassEntrant)
          return { ...(await play(job.seed, options, new HeartbeatDrivers(job.seed))), lostTurns: 0 };
        if (assignments.length === 0) return play(job.seed, options);
        drivers = new JournalledDrivers(
          job,
          { assignments, seats, isTournament: setup.isTournament },
          supervisor,
          forwarder,
        );
        const yours = await play(job.seed, options, drivers);
        if (setup.isTournament) return { ...yours, lostTurns: drivers.lostTurns };
        const builtIn = await play(job.seed, { ...options, replays: undefined });
        return { ...yours, lostTurns: drivers.lostTurns, builtIn } satisfies PairedResult<object>;
      },
    };
  });
}

serveGames();
