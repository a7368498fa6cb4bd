// A row's age, without trusting the system clock. Uptime is measured by the monotonic clock, and always counts.
// Downtime is known only from the system clock, so it counts once a later reading has confirmed it.
import { sql } from "kysely";
import type { Tables } from "./migrations";
import { DAY_MS, SWEEP_INTERVAL_MS } from "./retention";

type Sweep = Pick<Tables["sweeps"], "id" | "swept_at" | "uptime_ms">;

/** The `sweep_id` of a row that is written now. */
export const CURRENT_SWEEP_ID = sql<number>`(select coalesce(max(id), 1) from sweeps)`;

/** Less than any `sweep_id`. */
export const NO_SWEEP_ID = -1;

/** How much further downtime confirms a reading. Under a week, so that a weekly run confirms the previous one. */
const CONFIRMATION_MS = 6 * DAY_MS;

/** A smaller change of the offset between two sweeps is drift. */
const MAX_DRIFT_MS = 60_000;

/** With a correct clock this is constant while a server runs, and grows by the length of each downtime. */
function getClockOffset({ swept_at, uptime_ms }: Sweep): number {
  return swept_at - uptime_ms;
}

/**
 * Returns the highest `sweep_id` whose rows are certainly older than `retentionMs`, or `NO_SWEEP_ID`.
 * `sweeps` is in order of `id`, and ends with the current one.
 *
 * Downtime counts from the first `CONFIRMATION_MS` after the row was written, when the clock may have been behind,
 * to the last `CONFIRMATION_MS` before now, when it may be ahead. A single jump of any size therefore adds nothing.
 */
export function findExpiredSweepId(sweeps: readonly Sweep[], retentionMs: number): number {
  const current = sweeps.at(-1);
  if (!current) return NO_SWEEP_ID;
  const confirmed = sweeps.findLast(
    (sweep) => getClockOffset(sweep) <= getClockOffset(current) - CONFIRMATION_MS,
  );
  const jumps = sweeps.filter(
    (sweep, index) => getClockOffset(sweep) - getClockOffset(sweeps[index - 1] ?? sweep) > MAX_DRIFT_MS,
  );

  const getDowntimeSince = (sweep: Sweep): number => {
    const minOffset = getClockOffset(sweep) + CONFIRMATION_MS;
    const start = jumps.find((jump) => jump.id > sweep.id && getClockOffset(jump) >= minOffset);
    return start && confirmed && start.id < confirmed.id
      ? Math.max(0, getClockOffset(confirmed) - getClockOffset(start))
      : 0;
  };
  const expired = sweeps.findLast((sweep, index) => {
    // A row was written at some time before the next sweep.
    const uptimeMs = current.uptime_ms - (sweeps[index + 1] ?? current).uptime_ms;
    // In a cluster, a process may record an `uptime_ms` that is up to one interval out of date.
    return uptimeMs + getDowntimeSince(sweep) >= retentionMs + SWEEP_INTERVAL_MS;
  });
  return expired?.id ?? NO_SWEEP_ID;
}
