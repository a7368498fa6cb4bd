import { pluralize } from "@peaches/rules";
import { WALL_TIMEOUT_SECONDS } from "./limits";

export const POLL_INTERVAL_MS = 100;
/** A larger step between two polls is a late sample, and may include CPU time from before the last reset. */
const MAX_CPU_MS_PER_POLL = 2 * POLL_INTERVAL_MS;

/**
 * Measures one task of a child process. Its owner calls `poll` every `POLL_INTERVAL_MS`. Wall time is counted in
 * polls, so suspending the command or the computer adds none.
 */
export class CpuTimer {
  private cpuMs = 0;
  private pollCount = 0;

  constructor(private lastSampleMs: number) {}

  /** `sampleMs` is the child's total CPU time. */
  poll(sampleMs: number): void {
    this.cpuMs += Math.min(sampleMs - this.lastSampleMs, MAX_CPU_MS_PER_POLL);
    this.lastSampleMs = sampleMs;
    this.pollCount++;
  }

  /** Returns the message for the code's author once `task` has exceeded `cpuSeconds` or the wall-clock timeout. */
  getTimeoutMessage(cpuSeconds: number, task: string): string | undefined {
    if (this.cpuMs > cpuSeconds * 1000)
      return `It took more than ${pluralize(cpuSeconds, "second")} to ${task}. Does it loop for ever?`;
    if (this.pollCount * POLL_INTERVAL_MS >= WALL_TIMEOUT_SECONDS * 1000)
      return `It did not ${task} within ${WALL_TIMEOUT_SECONDS} seconds, and used little CPU time. Does it wait for ever?`;
    return undefined;
  }
}
