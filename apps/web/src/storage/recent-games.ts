import { createPersistentStore, hasShape, isArrayOf } from "./create-store";

const MAX_RECENT_GAMES = 8;

interface RecentGame {
  readonly replay: string;
  /** Unix time in milliseconds. */
  readonly endedAt: number;
  readonly summary: string;
}

export const recentGames = createPersistentStore(
  "recentGames",
  [],
  isArrayOf(hasShape<RecentGame>({ replay: "", endedAt: 0, summary: "" })),
);

export function addRecentGame(game: RecentGame): void {
  recentGames.update((games) =>
    games.some(({ replay }) => replay === game.replay) ? games : [game, ...games].slice(0, MAX_RECENT_GAMES),
  );
}
