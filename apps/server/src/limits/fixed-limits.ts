const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;

/** Well above the longest message, a chat line of emoji. */
export const MAX_FRAME_BYTES = 16 * 1024;
export const MAX_BODY_BYTES = 8 * 1024;
/** Several times the whole state of the largest world. */
export const MAX_BUFFERED_BYTES = 4 * 1024 * 1024;

/**
 * Timeout for each step of joining: the HTTP request, consuming the reservation, and acknowledging the join.
 */
export const JOIN_TIMEOUT_MS = 15 * SECOND_MS;

/** Maximum time that a game waits to start while the load of earlier games is measured. */
export const START_TIMEOUT_MS = 15 * SECOND_MS;

/** The time in which each quota of an address refills completely. */
export const REFILL_MS = { rooms: 10 * MINUTE_MS, joins: MINUTE_MS, wrongCodes: 10 * MINUTE_MS } as const;
/** By address. Each group of a classroom is a project. */
export const NEW_PROJECT_LIMIT = { count: 1000, ms: 60 * MINUTE_MS } as const;
/**
 * By address: the requests that read a roster, freeze a classroom, read or write a zip file, or read
 * more than `BULK_READ_BYTES` of a project.
 */
export const BULK_REQUEST_LIMIT = { count: 600, ms: 5 * MINUTE_MS } as const;
/** Several times all the files of a real project. */
export const BULK_READ_BYTES = 256 * 1024;
/** The space on the data directory's disk that projects leave for rooms and replays. */
export const MIN_FREE_DISK_BYTES = 100 * 1024 * 1024;
/** New projects are refused this far before either limit on storage. */
export const NEW_PROJECT_HEADROOM_BYTES = 100 * 1024 * 1024;
/** Beyond this count, the least recently seen address is evicted. */
export const MAX_TRACKED_ADDRESSES = 20_000;

/** The burst window of the message limit. A stalled connection delivers its messages all at once. */
export const MESSAGE_BURST_MS = 5 * SECOND_MS;

export function getBurstSize(messagesPerSecond: number): number {
  return (messagesPerSecond * MESSAGE_BURST_MS) / SECOND_MS;
}

/** The token cost of a message that creates a view or has a large response. */
export const EXPENSIVE_MESSAGE_COST = 10;
/** The token cost of `start`. Generating and sending a world is a room's most expensive operation. */
export const START_MESSAGE_COST = 100;
/** A connection that exceeds the message limit by this factor is ignoring refusals, and is closed. */
export const FLOOD_FACTOR = 5;
export const CHAT_RATE_LIMIT = { lines: 20, ms: 10 * SECOND_MS } as const;
/** Each offer or acceptance of a mod starts a sandbox, and the room's other messages wait for it. */
export const MOD_TRIAL_LIMIT = { count: 40, ms: 5 * MINUTE_MS } as const;
/** The maximum number of messages that may wait for a room's sandbox. */
export const MAX_QUEUED_MESSAGES = 1000;

/** Changes of seat and stance cost no turn, but each is written into the replay. */
export const FREE_CHANGE_LIMIT = { initial: 100, perRound: 1 } as const;
