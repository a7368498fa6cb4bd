const KB = 1024;
const MB = 1024 * KB;

/** docs/workshop.md lists them. */
export const SANDBOX_LIMITS = {
  /** Thread CPU time: for a turn or a round, to load the mods, and to create or restore a world. */
  ms: { play: 500, load: 1000, open: 3000 },
  /** Thread CPU time of a check: to load the class, for one round, and for one rule. docs/checking.md lists them. */
  checkMs: { load: 5000, round: 2000, rule: 30_000 },
  memoryBytes: 64 * MB,
  stackBytes: 256 * KB,
  /**
   * The JSON size of replies: for a turn or a round, a whole world, a whole game, and the kinds'
   * descriptions.
   */
  bytes: { play: 256 * KB, world: 2 * MB, game: 64 * MB, kinds: 128 * KB },
  events: { play: 500, game: 30_000 },
  /** The notes of one player, and of all the tiles on everybody's maps. */
  noteBytes: { player: 16 * KB, tiles: 512 * KB },
  /** For each turn or round. */
  log: { lines: 20, lineLength: 500 },
  nesting: 64,
  seats: 64,
} as const;
