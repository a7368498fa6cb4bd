import type { Mode } from "@peaches/rules";

/** Carries the caller's `browser` secret in `GET /api/daily`. A query parameter would be logged. */
export const BROWSER_HEADER = "Peaches-Browser";

export interface DailyScore {
  /** Droppy: points. Peaches: the rounds remaining at a win, or the negated peach shortfall at a loss. */
  readonly score: number;
  readonly stars?: number;
}

export interface DailyResult extends DailyScore {
  /** The rank: 1 plus the number of better results. */
  readonly place: number;
  /** True if it was played with Assist. It is then ranked only among such results. */
  readonly assisted?: boolean;
  readonly replay?: string;
}

interface DailyGame {
  readonly role: string;
  /** The score of the same game with a bot in the player's seat. */
  readonly bots: DailyScore;
  /** The number of players who have finished it. This and `best` are of the caller's own ranking. */
  readonly finishers: number;
  readonly best?: DailyScore;
  /** The caller's first attempt, once started. An abandoned attempt has no `room`. */
  readonly yours?: { readonly room?: string; readonly result?: DailyResult };
}

/** A first attempt that can be resumed in `room`, and that counts for `day`. */
export interface UnfinishedAttempt {
  readonly day: string;
  readonly mode: Mode;
  readonly room: string;
}

/** The response to `GET /api/daily`. */
export interface DailyInfo {
  /** In UTC, as in 2026-12-30. */
  readonly day: string;
  readonly endsInMs: number;
  /** Consecutive days on which the caller finished a game. The current day does not break it. */
  readonly streak: number;
  readonly games: Readonly<Record<Mode, DailyGame>>;
  /** The caller's attempts from days other than `day`, earliest first. */
  readonly unfinished: readonly UnfinishedAttempt[];
}

export type GameStandings = Omit<DailyGame, "bots"> & Partial<DailyGame>;

/**
 * The response to `GET /api/daily?bots=no`, which does not wait for the bots' games. `DailyInfo` is
 * assignable to it.
 */
export interface DailyStandings extends Omit<DailyInfo, "games"> {
  readonly games: Readonly<Record<Mode, GameStandings>>;
}
