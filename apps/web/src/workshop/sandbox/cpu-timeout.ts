// A browser has no CPU clock. While the user's code runs, a second thread spins and sums the time for which it is
// scheduled. The system gives the two about the same share, so that sum stands for the CPU time of the user's code.

/** Long enough to span several scheduler time slices. */
export const CPU_SAMPLE_MS = 100;
export const TICK_MS = 100;
/** A CPU timeout expires after this many times its length on the wall clock, even if the probe never answers. */
export const MAX_SLOWDOWN = 30;

/** The coarsest clock that a browser has is rounded to one frame. */
const MAX_RESOLUTION_MS = 17;
/** A scheduler gives no other thread less time than this. */
const MIN_GAP_MS = 0.5;

export interface Probe {
  /** Spins for `CPU_SAMPLE_MS`, and returns the CPU time that it received. */
  measureSample(): Promise<number>;
}

/** Spins for `wallMs`. A jump of the clock by more than two of its steps is time in which this thread did not run. */
export function measureCpuMs(wallMs: number, readClockMs: () => number): number {
  let previousMs = readClockMs();
  const endMs = previousMs + wallMs;
  const steps: number[] = [];
  while (previousMs < endMs) {
    const nowMs = readClockMs();
    if (nowMs > previousMs) steps.push(nowMs - previousMs);
    previousMs = nowMs;
  }
  const resolutionMs = steps.reduce((min, step) => Math.min(min, step), MAX_RESOLUTION_MS);
  const maxStepMs = Math.max(2 * resolutionMs, MIN_GAP_MS);
  return steps.reduce((sum, step) => sum + (step <= maxStepMs ? step : resolutionMs), 0);
}

/** It counts ticks, so a page that was suspended or busy is charged one tick. Returns a function that cancels it. */
export function startWallTimeout(timeoutMs: number, onTimeout: () => void): () => void {
  let remainingMs = timeoutMs;
  const timer = setInterval(() => {
    remainingMs -= TICK_MS;
    if (remainingMs > 0) return;
    clearInterval(timer);
    onTimeout();
  }, TICK_MS);
  return () => clearInterval(timer);
}

/** The probe starts after `delayMs`, so a quick answer costs nothing. Returns a function that cancels the timeout. */
export function startCpuTimeout(
  timeoutMs: number,
  probe: Probe,
  onTimeout: () => void,
  delayMs = TICK_MS,
): () => void {
  let isPending = true;

  function cancelTimeout(): void {
    isPending = false;
    cancelDelay();
    cancelBackstop();
  }

  function expireTimeout(): void {
    if (!isPending) return;
    cancelTimeout();
    onTimeout();
  }

  async function countCpuTime(): Promise<void> {
    let cpuMs = 0;
    while (isPending && cpuMs < timeoutMs) cpuMs += await probe.measureSample();
    expireTimeout();
  }

  const cancelDelay = startWallTimeout(delayMs, () => void countCpuTime());
  const cancelBackstop = startWallTimeout(timeoutMs * MAX_SLOWDOWN, expireTimeout);
  return cancelTimeout;
}
