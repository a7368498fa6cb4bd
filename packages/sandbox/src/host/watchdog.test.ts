import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { CpuExpiry, OVERHEAD_LIMIT_MS } from "../messages/cpu-expiry";
import { Deadline } from "../worker/deadline";
import {
  MAX_UNANSWERED_POLLS,
  startThreadWatchdog,
  WATCHDOG_GRACE_MS,
  WATCHDOG_INTERVAL_MS,
} from "./watchdog";

const LIMIT_MS = 500;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function watchFakeThread() {
  const thread = { cpuMs: 0, cpuUsage: vi.fn(async () => ({ user: thread.cpuMs * 1000, system: 0 })) };
  const [expiry, onExpired] = [new CpuExpiry(), vi.fn()];
  const stopWatchdog = startThreadWatchdog(thread, expiry, onExpired);
  return { thread, expiry, onExpired, stopWatchdog, deadline: new Deadline(expiry, () => thread.cpuMs) };
}

it("a job is not stopped by wall time, however little CPU time it gets", async () => {
  const { thread, expiry, onExpired } = watchFakeThread();
  expiry.write(LIMIT_MS, LIMIT_MS);
  for (; thread.cpuMs < LIMIT_MS; thread.cpuMs++) await vi.advanceTimersByTimeAsync(1000);
  expect(onExpired).not.toHaveBeenCalled();
});

it("a job is stopped once, when its CPU time passes the expiry and the grace period", async () => {
  const { thread, expiry, onExpired } = watchFakeThread();
  expiry.write(20_000 + LIMIT_MS, LIMIT_MS);
  thread.cpuMs = 20_000 + LIMIT_MS + WATCHDOG_GRACE_MS;
  await vi.advanceTimersByTimeAsync(WATCHDOG_INTERVAL_MS);
  expect(onExpired).not.toHaveBeenCalled();
  thread.cpuMs++;
  await vi.advanceTimersByTimeAsync(5 * WATCHDOG_INTERVAL_MS);
  expect(onExpired.mock.calls).toEqual([[LIMIT_MS]]);
});

it("a reading that arrives after the reply stops nothing", async () => {
  const { thread, onExpired, stopWatchdog } = watchFakeThread();
  thread.cpuMs = 2 * OVERHEAD_LIMIT_MS;
  vi.advanceTimersByTime(WATCHDOG_INTERVAL_MS);
  stopWatchdog();
  await vi.advanceTimersByTimeAsync(WATCHDOG_INTERVAL_MS);
  expect([thread.cpuUsage.mock.calls.length, onExpired.mock.calls]).toEqual([1, []]);
});

it("a thread that reports no CPU time expires with a limit of 0", async () => {
  const { thread, expiry, onExpired } = watchFakeThread();
  expiry.write(LIMIT_MS, LIMIT_MS);
  thread.cpuUsage.mockReturnValue(new Promise(() => undefined));
  await vi.advanceTimersByTimeAsync(MAX_UNANSWERED_POLLS * WATCHDOG_INTERVAL_MS);
  expect(onExpired).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(WATCHDOG_INTERVAL_MS);
  expect([thread.cpuUsage.mock.calls.length, onExpired.mock.calls]).toEqual([1, [[0]]]);
});

it("the interrupt handler counts only the job's CPU time, and the watchdog gets the same expiry", () => {
  const { thread, expiry, deadline, stopWatchdog } = watchFakeThread();
  stopWatchdog();
  thread.cpuMs = 7000;
  const observed = deadline.run(LIMIT_MS, () => {
    vi.advanceTimersByTime(3_600_000);
    thread.cpuMs += LIMIT_MS;
    const isExpiredAtLimit = deadline.checkExpired();
    thread.cpuMs++;
    return [isExpiredAtLimit, deadline.checkExpired(), expiry.expiryMs, expiry.limitMs];
  });
  expect(observed).toEqual([false, true, 7000 + LIMIT_MS, LIMIT_MS]);
  expect([expiry.expiryMs, expiry.limitMs]).toEqual([thread.cpuMs + OVERHEAD_LIMIT_MS, 0]);
});
