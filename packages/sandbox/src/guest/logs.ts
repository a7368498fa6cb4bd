import { formatValue } from "@peaches/compiler/runtime";
import { SANDBOX_LIMITS } from "../limits";
import type { RawLog } from "../messages/envelope";

const logs: RawLog[] = [];

/** Keeps one line more than the limit, so that the worker can detect truncation. */
export function recordLog(values: readonly unknown[]): void {
  if (logs.length > SANDBOX_LIMITS.log.lines) return;
  const text = values.map(formatValue).join(" ").slice(0, SANDBOX_LIMITS.log.lineLength);
  logs.push({ text, stack: String(new Error().stack).slice(0, SANDBOX_LIMITS.log.lineLength) });
}

export function takeLogs(): RawLog[] {
  return logs.splice(0);
}
