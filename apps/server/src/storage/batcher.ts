import { setImmediate as yieldToEventLoop, setTimeout as sleep } from "node:timers/promises";
import { isOutage } from "./errors";

/** Long enough for writes that were due together to finish compressing. */
const BATCH_DELAY_MS = 10;
/** SQLite writes on the event loop, so a batch must be small. */
const MAX_BATCH_SIZE = 32;

interface PendingWrite<Write, Outcome> {
  readonly write: Write;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/** Commits concurrent writes together, one batch at a time. An invalid write fails alone. */
export class Batcher<Write, Outcome> {
  private readonly pendingWrites: PendingWrite<Write, Outcome>[] = [];
  private isFlushing = false;

  /** `commit` applies all the writes atomically, and returns their outcomes in order. */
  constructor(private readonly commit: (writes: readonly Write[]) => Promise<Outcome[]>) {}

  add(write: Write): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      this.pendingWrites.push({ write, resolve, reject });
      if (!this.isFlushing) void this.flush();
    });
  }

  private async flush(): Promise<void> {
    this.isFlushing = true;
    while (this.pendingWrites.length > 0) {
      await sleep(BATCH_DELAY_MS);
      const batch = this.pendingWrites.splice(0, MAX_BATCH_SIZE);
      await this.commitOrBisect(batch).catch((outage: unknown) => {
        // During an outage, each further attempt would only wait for the same failure.
        for (const { reject } of [...batch, ...this.pendingWrites.splice(0)]) reject(outage);
      });
    }
    this.isFlushing = false;
  }

  /** Bisects a failed batch until the failing write is isolated. */
  private async commitOrBisect(batch: readonly PendingWrite<Write, Outcome>[]): Promise<void> {
    try {
      const outcomes = await this.commit(batch.map(({ write }) => write));
      outcomes.forEach((outcome, index) => batch[index]?.resolve(outcome));
    } catch (error) {
      if (isOutage(error)) throw error;
      if (batch.length === 1) return batch[0]?.reject(error);
      const middle = Math.ceil(batch.length / 2);
      for (const half of [batch.slice(0, middle), batch.slice(middle)]) {
        await yieldToEventLoop();
        await this.commitOrBisect(half);
      }
    }
  }
}
