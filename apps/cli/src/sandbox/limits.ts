/** The seconds are CPU time, so machine load does not consume them. */
export const BOT_LIMITS = { answerSeconds: 1, loadSeconds: 5, megabytes: 512 } as const;

/** The wall-clock timeout, for code that blocks without using CPU time. */
export const WALL_TIMEOUT_SECONDS = 60;

/**
 * The file descriptor on which a child's watchdog reports CPU time. It follows the standard streams, IPC and
 * `SHARED_FD`.
 */
export const CPU_TIME_FD = 5;
