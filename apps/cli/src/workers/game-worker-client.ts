import { type ClassRegistry, createStubRegistry } from "@peaches/rules";
import { BOT_LIMITS } from "../sandbox/limits";
import {
  OUT_OF_MEMORY_MESSAGE,
  PermissionViolationError,
  ProcessStoppedError,
  type ProcessTimeout,
  SandboxProcess,
} from "../sandbox/sandbox-process";
import type { Entrant } from "../simulation/entrants";
import type { SimulationSetup } from "../simulation/simulation";
import { compileMods } from "../user-code/load-mods";
import { UserError } from "../user-error";
import type { GameEffect } from "./effects";
import type { GameWorkerApi } from "./game-worker";
import { type JournalEntry, JournalReader } from "./journal";
import type { GameJob } from "./journalled-drivers";

/** The number of retries of a game after a crash that cannot be attributed to a bot's turn. */
const MAX_RETRIES = 2;

type WorkerProcess = SandboxProcess<GameWorkerApi, GameEffect>;

/**
 * The parent's handle on a process that plays whole games and hosts users' bots. If a bot loops, exits or
 * exceeds the memory limit, a new process resumes the game from the journal, and the bot loses that turn.
 */
export class GameWorkerClient {
  private readonly journal: JournalReader | undefined;
  private process: WorkerProcess | undefined;
  private starting: Promise<WorkerProcess> | undefined;
  private onEffect: (effect: GameEffect) => void = () => {};
  private isClosed = false;
  /** In a tournament, the entrant if it is a Player class and not a bot. */
  private classEntrant: Entrant | undefined;

  constructor(
    private readonly setup: SimulationSetup,
    private readonly entrants: readonly Entrant[],
  ) {
    this.journal = entrants.length > 0 ? new JournalReader() : undefined;
  }

  /** Throws a UserError unless every bot loads. `onEffect` receives what they log while loading. */
  async start(onEffect: (effect: GameEffect) => void): Promise<void> {
    this.onEffect = onEffect;
    await (this.starting = this.startProcess());
  }

  /**
   * Loads the mods in the worker only, and returns a registry with their descriptions and none of their code.
   */
  async loadStubRegistry(): Promise<ClassRegistry> {
    await this.start(() => {});
    const { groveIds, ...catalogue } = await (this.process as WorkerProcess).call("describe");
    return createStubRegistry(catalogue, groveIds);
  }

  /** Calls must not overlap. */
  async play(seed: number, onEffect: (effect: GameEffect) => void): Promise<object> {
    await this.starting;
    this.onEffect = onEffect;
    let job: GameJob = { seed, pastEntries: [], skipCounts: this.entrants.map(() => 0) };
    for (let retryCount = 0; ;) {
      try {
        return await this.runJob(job);
      } catch (error) {
        if (!(error instanceof ProcessStoppedError) || this.isClosed) throw error;
        if (error instanceof PermissionViolationError) {
          const files = [...this.entrants.map(({ code }) => code.file), ...(this.setup.mod ?? [])];
          throw new UserError(error.formatMessage(files.join(" or ")));
        }
        if (this.classEntrant)
          throw new UserError(`${error.formatMessage(this.classEntrant.code.file)} (seed ${seed})`);
        const entries = this.journal?.read() ?? [];
        const resumed = this.createResumeJob(job, entries, error);
        if (!resumed && (!this.journal || ++retryCount > MAX_RETRIES))
          throw new UserError(`${this.crashSubject} ended the process that was playing seed ${seed}.`);
        job = resumed ?? createResetJob(job, entries);
        this.starting = this.startProcess();
      }
    }
  }

  close(): void {
    this.isClosed = true;
    this.process?.close();
    this.journal?.close();
  }

  private get crashSubject(): string {
    return this.journal ? "A class or a bot" : "A class";
  }

  private async startProcess(): Promise<WorkerProcess> {
    const { setup, entrants, journal } = this;
    const process: WorkerProcess = new SandboxProcess({
      worker: "game-worker",
      sharedFd: journal?.fd,
      isRestricted: setup.isTournament,
      timeouts: {
        load: { cpuSeconds: BOT_LIMITS.loadSeconds },
        play: journal && createAnswerTimeout(journal),
      },
      onOutput: (effect) => this.onEffect(effect),
    });
    this.process = process;
    const megabytes = entrants.length * BOT_LIMITS.megabytes || Infinity;
    // A restricted process cannot start the compiler.
    const compiledMods = await compileMods(setup);
    await process
      .call("start", { setup, compiledMods, megabytes })
      .catch(createErrorHandler(setup.mod?.join(" or ") ?? this.crashSubject));
    for (const entrant of entrants) {
      const loadedAs = await process.call("load", entrant).catch(createErrorHandler(entrant.code.file));
      if (loadedAs === "class") this.classEntrant = entrant;
    }
    return process;
  }

  private async runJob(job: GameJob): Promise<object> {
    const process = (await this.starting) as WorkerProcess;
    if (this.isClosed) throw new ProcessStoppedError();
    this.journal?.clear();
    return process.call("play", job, this.setup);
  }

  /** The job that resumes after `stop`, if it can be attributed to the bot that was asked last. */
  private createResumeJob(
    job: GameJob,
    entries: readonly JournalEntry[],
    stop: ProcessStoppedError,
  ): GameJob | undefined {
    const last = entries.at(-1);
    // The watchdog polls, so it may detect excess memory after the turn that allocated it.
    const isOutOfMemory = stop.message === OUT_OF_MEMORY_MESSAGE;
    if (!last || entries.length <= job.pastEntries.length || (last.answer && !isOutOfMemory))
      return undefined;
    // Memory cannot be attributed to one bot, so every bot in the process is named and reset.
    const stopped = this.entrants.map((_, bot) => isOutOfMemory || bot === last.bot);
    const files = this.entrants.filter((_, bot) => stopped[bot]).map(({ code }) => code.file);
    const problem = stop.formatMessage(files.join(" or "));
    return {
      seed: job.seed,
      pastEntries: entries.with(-1, { bot: last.bot, answer: { problem, isStop: true } }),
      skipCounts: job.skipCounts.map((count, bot) => (stopped[bot] ? entries.length : count)),
    };
  }
}

/** For a crash between turns, or while a bot was rebuilding its memory. Resets every bot. */
function createResetJob(job: GameJob, entries: readonly JournalEntry[]): GameJob {
  const pastEntries = entries.length > job.pastEntries.length ? entries : job.pastEntries;
  return { seed: job.seed, pastEntries, skipCounts: job.skipCounts.map(() => pastEntries.length) };
}

/** Limits each answer within a game, by restarting whenever `journal` grows. */
function createAnswerTimeout(journal: JournalReader): ProcessTimeout {
  return {
    cpuSeconds: BOT_LIMITS.answerSeconds,
    task: "decide",
    getProgress: () => journal.size,
    // Between bots' turns the rules or a mod are running.
    isCpuLimited: () => isAwaitingAnswer(journal.read()),
  };
}

function isAwaitingAnswer(entries: readonly JournalEntry[]): boolean {
  return entries.length > 0 && !entries.at(-1)?.answer;
}

function createErrorHandler(fileName: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof ProcessStoppedError ? new UserError(error.formatMessage(fileName)) : error;
  };
}
