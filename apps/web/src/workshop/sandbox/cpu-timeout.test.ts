import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { CPU_SAMPLE_MS, MAX_SLOWDOWN, measureCpuMs, startCpuTimeout, TICK_MS } from "./cpu-timeout";

const TIMEOUT_MS = 2000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function createProbe(cpuShare) {
  return {
    measureSample: vi.fn(
      () => new Promise((resolve) => setTimeout(resolve, CPU_SAMPLE_MS, CPU_SAMPLE_MS * cpuShare)),
    ),
  };
}

/** The clock of a thread that runs for 4 ms, and is then descheduled for `gapMs`. */
function createClock(resolutionMs, gapMs) {
  let readCount = 0;
  return () => {
    const cpuMs = readCount++ / 100;
    return Math.floor((cpuMs + Math.floor(cpuMs / 4) * gapMs) / resolutionMs) * resolutionMs;
  };
}

it.each([
  [0.1, 0, 100],
  [1, 0, 100],
  [50 / 3, 0, 100],
  [0.1, 4, 50],
  [0.1, 16, 20],
  [1, 16, 20],
  [0.1, 200, 4],
])(
  "a clock with steps of %d ms and gaps of %d ms shows %d ms of CPU time",
  (resolutionMs, gapMs, expectedMs) => {
    expect(measureCpuMs(CPU_SAMPLE_MS, createClock(resolutionMs, gapMs))).toBeCloseTo(expectedMs, -0.7);
  },
);

it.each([1, 0.5, 0.05])("with a CPU share of %d, a timeout is longer in proportion", async (cpuShare) => {
  const onTimeout = vi.fn();
  startCpuTimeout(TIMEOUT_MS, createProbe(cpuShare), onTimeout);
  await vi.advanceTimersByTimeAsync(TICK_MS + TIMEOUT_MS / cpuShare - 1);
  expect(onTimeout).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect([onTimeout.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});

it.each([
  [TICK_MS - 1, 0],
  [TICK_MS + 1, 1],
])("an answer after %d ms costs %d samples, and no timeout", async (answerMs, expectedSampleCount) => {
  const [probe, onTimeout] = [createProbe(1), vi.fn()];
  const cancelTimeout = startCpuTimeout(TIMEOUT_MS, probe, onTimeout);
  await vi.advanceTimersByTimeAsync(answerMs);
  cancelTimeout();
  await vi.runAllTimersAsync();
  expect([probe.measureSample.mock.calls.length, onTimeout.mock.calls]).toEqual([expectedSampleCount, []]);
});

it("an endless loop is stopped even if the probe never answers", async () => {
  const onTimeout = vi.fn();
  startCpuTimeout(TIMEOUT_MS, { measureSample: () => new Promise(() => undefined) }, onTimeout);
  await vi.advanceTimersByTimeAsync(TIMEOUT_MS * MAX_SLOWDOWN);
  expect(onTimeout).toHaveBeenCalledOnce();
});
