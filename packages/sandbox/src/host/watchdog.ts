import type { Worker } from "node:worker_threads";
import { type CpuExpiry, OVERHEAD_LIMIT_MS, toCpuMs } from "../messages/cpu-expiry";

export const WATCHDOG_INTERVAL_MS = 250;
/** CPU time past the expiry, in which the interrupt handler can stop the job first and report its line. */
export const WATCHDOG_GRACE_MS = 150;
/** A thread that reports no CPU time for this many polls in a row is blocked, and not merely starved. */
export const MAX_UNANSWERED_POLLS = 240;

/**
 * Polls the CPU time of a worker that has a request, and calls `onExpired` once with the limit that its job exceeded,
 * or with 0 if no mod's code was running. Returns a function that stops the polling.
 */
export function startThreadWatchdog(
  worker: Pick<Worker, "cpuUsage">,
  expiry: CpuExpiry,
  onExpired: (limitMs: number) => void,
): () => void {
  let isStopped = false;
  let unansweredPollCount = 0;

  function stopPolling(): void {
    isStopped = true;
    clearInterval(timer);
  }

  function reportExpiry(limitMs: number): void {
    if (isStopped) return;
    stopPolling();
    onExpired(limitMs);
  }

  function checkUsage(usage: NodeJS.CpuUsage): void {
    unansweredPollCount = 0;
    // The expiry is read after the usage, so a job that began in between is not charged for the previous one.
    if (toCpuMs(usage) > (expiry.expiryMs || OVERHEAD_LIMIT_MS) + WATCHDOG_GRACE_MS)
      reportExpiry(expiry.limitMs);
  }

  const timer = setInterval(() => {
    if (unansweredPollCount >= MAX_UNANSWERED_POLLS) return reportExpiry(0);
    if (unansweredPollCount++ > 0) return;
    // It rejects while the thread is not running. The sandbox handles a thread that exits.
    worker.cpuUsage().then(checkUsage, () => (unansweredPollCount = 0));
  }, WATCHDOG_INTERVAL_MS);
  return stopPolling;
}
