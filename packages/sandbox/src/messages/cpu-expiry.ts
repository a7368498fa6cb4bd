export function toCpuMs({ user, system }: NodeJS.CpuUsage): number {
  return (user + system) / 1000;
}

/**
 * The CPU time of a worker thread at which its current job expires. It is in shared memory, because a thread that is
 * inside a built-in call cannot send messages. The worker writes it, and the host's watchdog reads it.
 */
export class CpuExpiry {
  private readonly cells: BigInt64Array;

  constructor(readonly buffer = new SharedArrayBuffer(2 * BigInt64Array.BYTES_PER_ELEMENT)) {
    this.cells = new BigInt64Array(buffer);
  }

  /** The thread's total CPU time at expiry, or 0 before the thread has written one. */
  get expiryMs(): number {
    return Number(Atomics.load(this.cells, 0));
  }

  /** The job's limit, or 0 while the thread runs none of a mod's code. */
  get limitMs(): number {
    return Number(Atomics.load(this.cells, 1));
  }

  write(expiryMs: number, limitMs: number): void {
    Atomics.store(this.cells, 1, BigInt(limitMs));
    Atomics.store(this.cells, 0, BigInt(Math.ceil(expiryMs)));
  }
}

/** The CPU time for the worker's own code between jobs: starting the engine, and checking a reply. */
export const OVERHEAD_LIMIT_MS = 10_000;

export function describeTimeout(limitMs: number): string {
  return `It was still running after ${limitMs / 1000} s. Is there an endless loop?`;
}
