import { hash } from "node:crypto";
import type { DailyScore, Results } from "@peaches/protocol";
import {
  CATCHER,
  type ClassRegistry,
  GAMES,
  Helper,
  type LineUp,
  type Mode,
  nightfallOf,
  peachesToWin,
  PeachHunter,
  PitFinder,
  type ReadonlyGame,
  type SeatId,
} from "@peaches/rules";
import type { StoredAttempt } from "../storage/daily-store";
import { getEpochDay } from "../storage/calendar";

/** Used in rotation by day. Rivals are excluded, because their goals do not measure the harvest. */
const DAILY_ROLES = [Helper.role.id, PeachHunter.role.id, Helper.role.id, PitFinder.role.id];

/** One of a day's two games. */
export interface DailyChallenge {
  readonly day: string;
  readonly mode: Mode;
  /** Never sent to a client. */
  readonly seed: string;
}

/** One browser's attempt at a challenge. It is stored in saved rooms. */
export interface DailyAttempt extends DailyChallenge {
  readonly player: string;
  /** True once its room plays the challenge again. Such a game is not recorded. */
  readonly isRetry?: boolean;
}

export function getPlayerHash(browser: string): string {
  return hash("sha256", browser);
}

export function getDailyRole({ day, mode }: Omit<DailyChallenge, "seed">): string {
  return mode === "droppy" ? CATCHER.id : (DAILY_ROLES[getEpochDay(day) % DAILY_ROLES.length] as string);
}

export function getDailyLineUp({ mode }: DailyChallenge, registry: ClassRegistry): LineUp {
  return GAMES[mode].createLineUp(registry, 1);
}

export function getDailyScore({ state }: ReadonlyGame, results: Results, seat: SeatId): DailyScore {
  if (!state.world) return { score: results.seats.find(({ id }) => id === seat)?.score ?? 0 };
  const { home, facts } = state.world;
  const score =
    results.outcome === "won"
      ? nightfallOf({ home, settings: facts.settings }) - results.rounds
      : home.stockpile - peachesToWin(facts.settings);
  return { score, stars: results.stars };
}

/**
 * The row stored when the attempt starts, and again when it ends. It has no score if a bot drove the seat for
 * any round.
 */
export function createAttemptRecord(
  { player, day, mode }: DailyAttempt,
  ending?: { readonly game: ReadonlyGame; readonly results: Results },
): Omit<StoredAttempt, "room"> {
  const seat = ending?.results.seats.find(({ shares }) =>
    shares?.every(({ driver, rounds }) => driver === "human" || rounds === 0),
  );
  const scored = ending && seat && getDailyScore(ending.game, ending.results, seat.id);
  const { score = null, stars = null } = scored ?? {};
  const assisted = Number(seat?.shares?.some((share) => share.assisted) === true);
  return { player, day, mode, score, stars, assisted, replay: ending?.results.replay ?? null };
}
