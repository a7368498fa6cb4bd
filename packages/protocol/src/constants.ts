export const ROOM_NAME = "game";

/** No vowels, so that a code spells no word, and no letters that sound alike when read aloud. */
export const CODE_LETTERS = "BCFHJKLMQRSWXYZ";
export const CODE_LENGTH = 5;

/** Longer than `CODE_LENGTH`, so that no ordinary room has such a code. */
export const PROJECT_CODE_LENGTH = 20;

/** Whether `code` has the form of a project's room's code. Such a room admits only the holders of tickets. */
export function isProjectRoomCode(code: string): boolean {
  return code.length === PROJECT_CODE_LENGTH && [...code].every((letter) => CODE_LETTERS.includes(letter));
}

export const PACES = ["live", "turns"] as const;
export type Pace = (typeof PACES)[number];

export const ROUND_MS = { min: 50, max: 2000, default: 250 } as const;
/** In the `turns` pace, a round closes after this time even if some seats have not moved. */
export const TURN_TIMEOUT_MS = 30_000;
/** In the `live` pace, the idle time after which a bot covers the seat of a Helper on a mission. */
export const HELPER_IDLE_TIMEOUT_MS = { sent: 6000, moved: 20_000 } as const;
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8] as const;

/** Names, chat and seeds are measured in graphemes, so an emoji counts as one. */
export const LIMITS = {
  name: 24,
  chat: 200,
  seed: 64,
  fileName: 100,
  reason: 200,
  path: 512,
  token: { min: 16, max: 128 },
  spectators: 100,
  /**
   * A room's scenario. Its JSON values are parsed on the event loop, and each of its rounds is kept in
   * memory.
   */
  scenario: { bytes: 256 * 1024, sentBytes: 15 * 1024, values: 10_000, peaches: 20_000, rounds: 2000 },
  /** The mods that are offered to a room. */
  mod: {
    bytes: 64 * 1024,
    sentBytes: 15 * 1024,
    perRoom: 24,
    bytesPerRoom: 256 * 1024,
    perPerson: 12,
    imports: 24,
  },
} as const;

/** Why the server closed a connection. A client should not retry after `left`, `replaced` or `removed`. */
export const CloseCode = {
  left: 4000,
  restarting: 4100,
  replaced: 4101,
  removed: 4102,
  flooding: 4103,
} as const;

/** Why `create` or `joinById` failed. */
export const JoinError = {
  badOptions: 400,
  removed: 403,
  noSuchRoom: 404,
  full: 409,
  /** The saved room is damaged, or is from a newer release than the server's. */
  unreadable: 410,
  locked: 423,
  /** The page was built for another release than the server's, and must be reloaded. */
  outdated: 426,
  /** Too many requests from this address. Retry later. */
  tooMany: 429,
  /** The server is at its limit of rooms or connections. Retry later. */
  busy: 503,
} as const;

export type Phase = "lobby" | "playing" | "ended";

/** Why the rounds of a game in progress are not running. */
export type Hold = "none" | "countdown" | "firstMove" | "paused";

/** Accepts any letter case or character width, and ignores spaces and punctuation. */
export function normalizeRoomCode(input: string): string {
  return input
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
}
