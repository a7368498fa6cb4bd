// Downloading and starting a worker is about half of a Check, so one is started while the user edits.
import { CpuProbe } from "./cpu-probe";
import { WorkerClient } from "./worker-client";

interface StartedWorker {
  readonly client: WorkerClient;
  /** The result of the call of `start`. */
  readonly starting: Promise<void>;
}

/** It has run no user's code. */
let spare: StartedWorker | undefined;

function startWorker(): StartedWorker {
  const client = new WorkerClient(undefined, new CpuProbe());
  return { client, starting: client.call("start") };
}

/** Starts the worker that `takeWorker` returns next, unless there is one. */
export function startSpareWorker(): void {
  if (spare?.client.isOpen) return;
  spare = startWorker();
  // Only the caller of `takeWorker` reports a failure.
  spare.starting.catch(() => undefined);
}

export function closeSpareWorker(): void {
  spare?.client.close();
  spare = undefined;
}

/** Returns the spare worker, or else a new one. The caller must close it. */
export function takeWorker(): StartedWorker {
  const worker = spare?.client.isOpen ? spare : startWorker();
  spare = undefined;
  return worker;
}
