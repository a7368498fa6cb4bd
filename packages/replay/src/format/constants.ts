/** The value of every replay's first field, which distinguishes it from other JSON. */
export const REPLAY_SIGNATURE = "peaches";

/**
 * Increment for any change that an older release would misread or refuse. Every older format must still open.
 */
export const REPLAY_FORMAT = 2;

export const REPLAY_EXTENSION = ".peaches";

export const REPLAY_LIMITS = {
  /** Applies to both the compressed and the decompressed size. */
  bytes: 16 * 1024 * 1024,
  /** Intents and round closes. */
  steps: 200_000,
  /** Includes the seat of each extra Helper. */
  seats: 2000,
  /** The maximum length of a name, a reason or any other string. */
  text: 2048,
} as const;
