/** How many days a replay is kept. */
export const KEEP_DAYS = { min: 1, max: 36_500, default: 30 } as const;

/** Releases before migration 005 did not store `--keep-days`. Until the host gives it, their replays get this many. */
export const UNKNOWN_KEEP_DAYS = 365;

/** The minimum time for which a room can be resumed after it was last saved. */
export const ROOM_KEEP_HOURS = 24;

/** Only two days are shown, but a repeatedly resumed game may end days late and complete a streak. */
export const DAILY_KEEP_DAYS = 7;

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

export const SWEEP_INTERVAL_MS = HOUR_MS;
