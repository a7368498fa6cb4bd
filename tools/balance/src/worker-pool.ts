import { once } from "node:events";
import { parentPort, Worker } from "node:worker_threads";
import type { BatchPlayer } from "./experiment-runner";
import { type ExperimentName, EXPERIMENTS } from "./experiments";
import { type PlayedGame, playGame } from "./measure";

interface GameRequest {
  readonly name: ExperimentName;
  readonly seed: number;
}

/**
 * Distributes games over `workerCount` worker threads. Each worker runs `script`, which must call
 * `handleGameRequests`.
 */
export function createWorkerPool(script: string, workerCount: number): BatchPlayer {
  const workers = Array.from({ length: workerCount }, () => new Worker(script));
  for (const worker of workers) worker.unref();
  return async (name, seeds) => {
    const played: PlayedGame[] = [];
    const pendingSeeds = seeds.entries();
    const drainQueue = async (worker: Worker): Promise<void> => {
      for (const [index, seed] of pendingSeeds) {
        worker.postMessage({ name, seed } satisfies GameRequest);
        [played[index]] = (await once(worker, "message")) as [PlayedGame];
      }
    };
    await Promise.all(workers.map(drainQueue));
    return played;
  };
}

export function handleGameRequests(): void {
  parentPort?.on("message", ({ name, seed }: GameRequest) =>
    parentPort?.postMessage(playGame(EXPERIMENTS[name], seed)),
  );
}
