import { setTimeout as sleep } from "node:timers/promises";

const POLL_INTERVAL_MS = 10;

/**
 * Polls `condition` without a test framework, and with no timer pending during the check. Returns false on
 * timeout.
 */
export async function waitUntil(
  condition: () => boolean | Promise<boolean>,
  timeoutMs = 15_000,
): Promise<boolean> {
  const deadline = performance.now() + timeoutMs;
  while (!(await condition())) {
    if (performance.now() > deadline) return false;
    await sleep(POLL_INTERVAL_MS);
  }
  return true;
}
