import { type CancelTimer, type Clock, Timer } from "../clock";
import { drainMicrotasks } from "../microtasks";
import type { LoadMeter } from "./load-meter";

/** After this much work the scheduler pauses, so that people's moves and rounds run first. */
const SLICE_MS = 5;
/** The minimum fraction of time for deferrable work, so that bot games never stop on a full server. */
const MIN_SHARE = 0.05;
/** Bounds the pause after a task during which the process stalled. */
const MAX_PAUSE_MS = 500;

/** A clock for deferrable work. Due tasks run in FIFO order in the time that the load leaves free. */
export class IdleScheduler implements Clock {
  private readonly dueTasks = new Set<() => void>();
  private readonly pauseTimer: Timer;
  private sliceStart: number;
  private workedMs = 0;
  private isRunning = false;

  constructor(
    private readonly clock: Clock,
    private readonly meter: LoadMeter,
    /** The load, from 0 to 1, up to which deferrable work may fill the process. */
    private readonly maxLoad: number,
  ) {
    this.pauseTimer = new Timer(clock);
    this.sliceStart = clock.now();
  }

  get dueTaskCount(): number {
    return this.dueTasks.size;
  }

  now(): number {
    return this.clock.now();
  }

  schedule(ms: number, task: () => void): CancelTimer {
    const cancelTimer = this.clock.schedule(ms, () => {
      this.dueTasks.add(task);
      void this.runDueTasks();
    });
    return () => {
      cancelTimer();
      this.dueTasks.delete(task);
    };
  }

  private async runDueTasks(): Promise<void> {
    if (this.isRunning) return;
    this.isRunning = true;
    try {
      for (const task of this.dueTasks) {
        if (this.pauseTimer.isSet) return;
        this.dueTasks.delete(task);
        const start = this.now();
        task();
        // The rest of a round, including its publication, runs in promise continuations.
        await drainMicrotasks();
        this.recordWork(this.now() - start);
      }
    } finally {
      this.isRunning = false;
    }
  }

  private recordWork(ms: number): void {
    this.meter.excludeWork(ms);
    const { sandboxUsage } = this.meter;
    // A sandbox works after its task has returned, so its time is charged with the next task.
    this.workedMs += ms + sandboxUsage.takeCoreMs("deferrable") / sandboxUsage.coreCount;
    if (this.workedMs < SLICE_MS) return;
    const share = Math.max(MIN_SHARE, this.maxLoad - this.meter.load);
    const pauseMs = Math.min(this.sliceStart + this.workedMs / share - this.now(), MAX_PAUSE_MS);
    if (pauseMs > 0) this.pauseTimer.set(pauseMs, () => void this.runDueTasks());
    this.sliceStart = this.now() + Math.max(0, pauseMs);
    this.workedMs = 0;
  }
}
