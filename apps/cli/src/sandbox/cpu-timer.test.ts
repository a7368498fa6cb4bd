import { expect, it } from "vitest";
import { CpuTimer, POLL_INTERVAL_MS } from "./cpu-timer";

/** Polls for `wallSeconds` a process that gets `cpuShare` of a core, against a limit of 1 second. */
function getMessageAfter(wallSeconds, cpuShare) {
  const timer = new CpuTimer(7000);
  for (let wallMs = POLL_INTERVAL_MS; wallMs <= wallSeconds * 1000; wallMs += POLL_INTERVAL_MS)
    timer.poll(7000 + wallMs * cpuShare);
  return timer.getTimeoutMessage(1, "decide");
}

it.each([
  [0.9, 1, undefined],
  [1.1, 1, expect.stringContaining("Does it loop for ever?")],
  [40, 0.02, undefined],
  [51, 0.02, expect.stringContaining("Does it loop for ever?")],
  [59, 0, undefined],
  [60, 0, expect.stringContaining("did not decide within 60 seconds")],
])("after %d s at a CPU share of %d", (wallSeconds, cpuShare, expected) => {
  expect(getMessageAfter(wallSeconds, cpuShare)).toEqual(expected);
});

it("does not charge a task for a late sample", () => {
  const timer = new CpuTimer(0);
  timer.poll(5000);
  expect(timer.getTimeoutMessage(1, "decide")).toBeUndefined();
});
