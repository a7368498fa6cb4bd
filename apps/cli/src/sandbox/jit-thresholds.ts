import { setFlagsFromString } from "node:v8";

/** The calls after which V8 optimizes a function. Its defaults are 400 for Maglev and 3,000 for TurboFan. */
const THRESHOLDS = {
  check: "--invocation-count-for-maglev=8000 --invocation-count-for-turbofan=30000",
  tournament: "--invocation-count-for-turbofan=30000",
} as const;

/**
 * For a process that ends before optimizing most functions has paid off, while others use the remaining cores. Call it
 * after start-up, since V8 then rejects the stored bytecode of each Node module that is still to load.
 */
export function raiseJitThresholds(workload: keyof typeof THRESHOLDS): void {
  setFlagsFromString(THRESHOLDS[workload]);
}
