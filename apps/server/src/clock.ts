export type CancelTimer = () => void;

/** Injected, so that tests can control time. */
export interface Clock {
  /** Monotonic milliseconds from an arbitrary origin. */
  now(): number;
  schedule(delayMs: number, task: () => void): CancelTimer;
}

export const SYSTEM_CLOCK: Clock = {
  now: () => performance.now(),
  schedule(delayMs, task) {
    const timer = setTimeout(task, delayMs);
    return () => clearTimeout(timer);
  },
};

/** Passes a task's exception to `onError`, because an exception in a timer would end the process. */
export function withErrorHandler(clock: Clock, onError: (error: unknown) => void): Clock {
  return {
    now: () => clock.now(),
    schedule: (delayMs, task) =>
      clock.schedule(delayMs, () => {
        try {
          task();
        } catch (error) {
          onError(error);
        }
      }),
  };
}

/** Skips a task if `condition` is false when it is due. */
export function withCondition(condition: () => boolean, clock: Clock): Clock {
  return {
    now: () => clock.now(),
    schedule: (delayMs, task) => clock.schedule(delayMs, () => condition() && task()),
  };
}

/** Holds at most one pending task: `set` replaces the previous one. */
export class Timer {
  private cancelTask: CancelTimer | undefined;

  constructor(private readonly clock: Clock) {}

  get isSet(): boolean {
    return this.cancelTask !== undefined;
  }

  set(delayMs: number, task: () => void): void {
    this.cancel();
    this.cancelTask = this.clock.schedule(Math.max(0, delayMs), () => {
      this.cancelTask = undefined;
      task();
    });
  }

  cancel(): void {
    this.cancelTask?.();
    this.cancelTask = undefined;
  }
}
