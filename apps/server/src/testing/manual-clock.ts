import type { CancelTimer, Clock } from "../clock";
import { drainMicrotasks } from "../microtasks";

interface PendingTimer {
  readonly due: number;
  readonly task: () => void;
}

/** A clock that advances only when a test calls `advance` or `stall`. */
export class ManualClock implements Clock {
  /** The total time passed in `stall`. */
  busyMs = 0;
  private time = 0;
  private readCount = 0;
  private readonly timers = new Set<PendingTimer>();

  get pendingTimerCount(): number {
    return this.timers.size;
  }

  now(): number {
    this.readCount++;
    return this.time;
  }

  schedule(ms: number, task: () => void): CancelTimer {
    const timer = { due: this.time + ms, task };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  /** Advances by `ms`, running each due timer at its own due time. As in Node, the promise continuations of one timer run before the next. */
  async advance(ms: number): Promise<void> {
    const end = this.time + ms;
    for (let timer = this.findNextDue(end); timer; timer = this.findNextDue(end)) {
      this.timers.delete(timer);
      this.time = Math.max(this.time, timer.due);
      timer.task();
      await this.drainContinuations();
    }
    this.time = Math.max(this.time, end);
  }

  /**
   * Advances by `ms` without running timers, as when the process is busy. They run late, at the next
   * `advance`.
   */
  stall(ms: number): void {
    this.time += ms;
    this.busyMs += ms;
  }

  /**
   * Never yields to I/O, so that tests stay deterministic. The schedulers also await `drainMicrotasks`, and read
   * the clock after each wait, so they have finished once two drains pass without a read.
   */
  private async drainContinuations(): Promise<void> {
    let previousCount;
    do {
      previousCount = this.readCount;
      await drainMicrotasks();
      await drainMicrotasks();
    } while (this.readCount !== previousCount);
  }

  private findNextDue(end: number): PendingTimer | undefined {
    return [...this.timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due)[0];
  }
}
