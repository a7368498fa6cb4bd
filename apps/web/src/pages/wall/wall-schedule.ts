// Divides the wall's games into heats, paces their replays, and ranks their results.
import type { WallGame } from "@peaches/protocol/projects";

const MAX_HEAT_SIZE = 8;
const ROUNDS_PER_SECOND = 3;
/** Once no game of the heat will still be won, and after this round, the rest is fast-forwarded. */
const MIN_NORMAL_ROUNDS = 45;
const FAST_FORWARD_FACTOR = 5;
/** With more heats than this, each is played faster in proportion. */
const MAX_NORMAL_HEATS = 3;

export function isPending({ result, problem }: WallGame): boolean {
  return !result && !problem;
}

/** The sizes of the heats differ by at most 1. */
export function splitIntoHeats<Item>(items: readonly Item[]): Item[][] {
  const heatCount = Math.ceil(items.length / MAX_HEAT_SIZE);
  const getStart = (index: number): number => Math.ceil((index * items.length) / heatCount);
  return Array.from({ length: heatCount }, (_, index) => items.slice(getStart(index), getStart(index + 1)));
}

export function getLastRound(games: readonly WallGame[]): number {
  return Math.max(0, ...games.map(({ result }) => result?.round ?? 0));
}

/** The round, with its fraction, that the replays of `heat` have reached after `elapsedMs`. */
export function getRoundAt(elapsedMs: number, heat: readonly WallGame[], heatCount: number): number {
  const round = (elapsedMs / 1000) * ROUNDS_PER_SECOND * Math.max(1, heatCount / MAX_NORMAL_HEATS);
  const normalRounds = Math.max(MIN_NORMAL_ROUNDS, getLastRound(heat.filter(({ result }) => result?.isWon)));
  const extraRounds = Math.max(0, round - normalRounds) * (FAST_FORWARD_FACTOR - 1);
  return Math.min(round + extraRounds, getLastRound(heat));
}

export function listFailedFiles({ notices }: WallGame): string[] {
  return notices.filter(({ type }) => type === "failed").map(({ fileName }) => fileName);
}

export function countSkeletons({ notices }: WallGame): number {
  return notices.filter(({ type }) => type === "skeleton").length;
}

/** Never negative: Helpers spend the stockpile, and skeletons that stand still must not lead for keeping it. */
export function getStockpileGain({ result }: WallGame): number {
  return result ? Math.max(0, result.stockpile - result.initialStockpile) : 0;
}

/** A lower key ranks higher. Among wins, failed classes count first, because the built-in ones play well. */
function getRankKey(game: WallGame): readonly number[] {
  const { result } = game;
  if (!result) return [2];
  const failedCount = listFailedFiles(game).length;
  return result.isWon
    ? [0, failedCount, result.round, -result.stockpile]
    : [1, -getStockpileGain(game), failedCount + countSkeletons(game)];
}

function compareGames(a: WallGame, b: WallGame): number {
  const otherKey = getRankKey(b);
  return getRankKey(a).reduce((order, value, index) => order || value - (otherKey[index] ?? 0), 0);
}

/** Equal results share a rank. A game with no result has none. */
export function rankGames(games: readonly WallGame[]): { game: WallGame; rank: number | undefined }[] {
  const sorted = games.toSorted(compareGames);
  return sorted.map((game) => ({
    game,
    rank: game.result && sorted.findIndex((other) => compareGames(other, game) === 0) + 1,
  }));
}
