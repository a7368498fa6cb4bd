import { PassThrough } from "node:stream";
import { GAMES } from "@peaches/rules";
import type { BotLogger } from "../simulation/bot-logger";
import type { Entrant } from "../simulation/entrants";
import type { SimulationSetup } from "../simulation/simulation";
import { applyEffect } from "./effects";
import { GameWorkerClient } from "./game-worker-client";

/** How far a worker may run ahead of the output, so that one long game does not stall the others. */
const MAX_QUEUED_GAMES_PER_WORKER = 8;

export interface Workload extends SimulationSetup {
  readonly games: number;
  readonly seed: number;
  readonly jobs: number;
}

/** A dispatched game. The `effects` stream ends when the game does. */
interface PendingGame {
  readonly effects: PassThrough;
  readonly result: Promise<object>;
}

/**
 * A worker has start-up and warm-up costs. With 0 workers the main process plays, which it never does with a
 * user's bot.
 */
export function getWorkerCount({ games, jobs, mode, bot }: Workload): number {
  const minGamesPerWorker = GAMES[mode].hasWorld || bot ? 10 : 100;
  const workerCount = Math.min(jobs, Math.floor(games / minGamesPerWorker));
  if (workerCount > 1) return workerCount;
  return bot ? 1 : 0;
}

/**
 * Dispatches each seed to the next idle worker. Results and effects are returned in seed order, so output
 * does not depend on the worker count.
 */
export class WorkerPool {
  private readonly workers: readonly GameWorkerClient[];
  private readonly idleWorkers: GameWorkerClient[];
  /** In seed order, until `getNextResult` takes them. */
  private readonly pendingGames: PendingGame[] = [];
  private dispatchedCount = 0;

  constructor(
    private readonly workload: Workload,
    entrants: readonly Entrant[],
    /** Without one, every effect is discarded, so a worker cannot make this process write anything. */
    private readonly logger?: BotLogger,
  ) {
    this.workers = Array.from(
      { length: getWorkerCount(workload) },
      () => new GameWorkerClient(workload, entrants),
    );
    this.idleWorkers = [...this.workers];
  }

  /** Throws a UserError unless every bot loads. Only the first worker's output and errors are reported. */
  async start(): Promise<void> {
    const [first, ...others] = this.workers;
    // A start-up error is thrown again by the worker's first game.
    for (const worker of others) worker.start(() => {}).catch(() => {});
    await first?.start((effect) => void (this.logger && applyEffect(effect, this.logger)));
  }

  /** Applies the next game's effects in this process, and then returns its result or throws its error. */
  async getNextResult(): Promise<object> {
    this.dispatchGames();
    const { effects, result } = this.pendingGames.shift() as PendingGame;
    for await (const effect of effects) if (this.logger) await applyEffect(effect, this.logger);
    return result;
  }

  close(): void {
    this.dispatchedCount = Infinity;
    for (const worker of this.workers) worker.close();
  }

  private dispatchGames(): void {
    const { workload, workers, idleWorkers, pendingGames } = this;
    while (
      this.dispatchedCount < workload.games &&
      pendingGames.length < workers.length * MAX_QUEUED_GAMES_PER_WORKER
    ) {
      const worker = idleWorkers.shift();
      if (!worker) return;
      const seed = workload.seed + this.dispatchedCount++;
      const effects = new PassThrough({ objectMode: true });
      // A bot's timer may still log after its game has ended.
      const result = worker.play(seed, (effect) => effects.writableEnded || effects.write(effect));
      pendingGames.push({ effects, result });
      // A rejection is not handled until the earlier games have been printed.
      void Promise.allSettled([result]).then(() => {
        effects.end();
        idleWorkers.push(worker);
        this.dispatchGames();
      });
    }
  }
}
