import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { Logger } from "pino";
import { getErrorCode, isOutage } from "./errors";

/** Must be idempotent, because it may be retried. */
export type Write = () => Promise<void>;

/** The number of writes that still failed at shutdown, and the last error message. */
interface UnsavedWrites {
  readonly count: number;
  readonly cause: string;
}

const RETRY_INTERVAL_MS = 1000;
/**
 * SQLite waits for a lock on the event loop. After a failure this slow, all writes back off, or play would
 * stall.
 */
const SLOW_FAILURE_MS = 200;
const BACKOFF_MS = 3000;

/**
 * Runs writes in order per key, and retries a failed write until it succeeds. It does not block writes under
 * other keys.
 */
export class RetryingWriter {
  private readonly failedWrites = new Map<string, Write>();
  private readonly inFlight = new Map<string, Promise<boolean>>();
  private readonly maintenanceWrites = new WeakSet<Write>();
  private lastFailure = "";
  private retryTimer: NodeJS.Timeout | undefined;
  private backoffUntil = 0;

  constructor(private readonly log: Logger) {}

  /** True from a failure until every failed write has succeeded. */
  get isFailing(): boolean {
    return this.retryTimer !== undefined;
  }

  /**
   * Runs after any earlier write under `key`, and supersedes a failed one. Returns whether the first attempt
   * succeeded.
   */
  write(key: string, write: Write): Promise<boolean> {
    const attempt = this.waitForKey(key)
      .then(() => this.attempt(key, write))
      .finally(() => {
        if (this.inFlight.get(key) === attempt) this.inFlight.delete(key);
      });
    this.inFlight.set(key, attempt);
    return attempt;
  }

  /** Like `write`, for a task that holds no game data and so does not count as unsaved at shutdown. */
  runMaintenance(key: string, task: Write): Promise<boolean> {
    this.maintenanceWrites.add(task);
    return this.write(key, task);
  }

  /** Waits until the write in flight under `key` has succeeded or failed. */
  async waitForKey(key: string): Promise<void> {
    await this.inFlight.get(key);
  }

  abandon(key: string): void {
    this.failedWrites.delete(key);
  }

  /** Awaits the writes in flight, and retries each failed write once more. */
  async close(): Promise<UnsavedWrites | undefined> {
    await Promise.all(this.inFlight.values());
    this.backoffUntil = 0;
    await this.retry();
    clearInterval(this.retryTimer);
    const count = [...this.failedWrites.values()].filter(
      (write) => !this.maintenanceWrites.has(write),
    ).length;
    this.failedWrites.clear();
    if (count === 0) return undefined;
    this.log.error({ writes: count }, "Stopping with changes unsaved");
    return { count, cause: this.lastFailure };
  }

  private async attempt(key: string, write: Write): Promise<boolean> {
    const start = performance.now();
    if (start < this.backoffUntil) {
      this.failedWrites.set(key, write);
      return false;
    }
    try {
      await write();
    } catch (error) {
      this.lastFailure = (error as Error).message || getErrorCode(error);
      if (isOutage(error) && performance.now() - start >= SLOW_FAILURE_MS)
        this.backoffUntil = performance.now() + BACKOFF_MS;
      if (!this.isFailing)
        this.log.error(
          { err: error },
          "Storage is failing. Play goes on, and saving will resume when it can",
        );
      this.retryTimer ??= setInterval(() => void this.retry(), RETRY_INTERVAL_MS).unref();
      // Moves it to the end of the queue, so that the others are retried before the next backoff.
      this.failedWrites.delete(key);
      this.failedWrites.set(key, write);
      return false;
    }
    this.failedWrites.delete(key);
    if (this.isFailing && this.failedWrites.size === 0) {
      clearInterval(this.retryTimer);
      this.retryTimer = undefined;
      this.backoffUntil = 0;
      this.log.info("Storage works again, and everything is saved");
    }
    return true;
  }

  private async retry(): Promise<void> {
    for (const key of [...this.failedWrites.keys()]) {
      const write = this.failedWrites.get(key);
      if (write && !this.inFlight.has(key)) await this.write(key, write);
      // Yields, so that rounds can close between writes.
      await yieldToEventLoop();
    }
  }
}
