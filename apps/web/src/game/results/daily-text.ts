import {
  type DailyResult,
  type DailyScore,
  type DailyStandings,
  type GameStandings,
  ROUND_MS,
} from "@peaches/protocol";
import { formatPeachCount, type Mode, MODES, pluralize } from "@peaches/rules";
import { formatDuration } from "../../format";

const MINUTE_MS = 60_000;

export const DAILY_GAMES: Readonly<
  Record<Mode, { name: string; emoji: string; formatScore(score: number): string }>
> = {
  peaches: {
    name: "Adventure",
    emoji: "🍑",
    formatScore: (score) =>
      score < 0
        ? `${formatPeachCount(-score)} short`
        : `${formatDuration(score, { pace: "live", roundMs: ROUND_MS.default })} to spare`,
  },
  droppy: { name: "Droppy", emoji: "🧺", formatScore: (score) => pluralize(score, "point") },
};

export function describeScore(mode: Mode, { score, stars = 0 }: DailyScore): string {
  return `${"★".repeat(stars)} ${DAILY_GAMES[mode].formatScore(score)}`.trim();
}

export function describeRank({ place, assisted }: DailyResult, { finishers }: GameStandings): string {
  const rank = finishers === 1 ? "The first to finish it" : `Place ${place} of ${finishers}`;
  return assisted ? `${rank} with Assist` : rank;
}

export function compareWithBots({ score }: DailyResult, bots: DailyScore): string {
  if (score === bots.score) return "Level with the bots";
  return score > bots.score ? "Ahead of the bots!" : "Behind the bots";
}

/** Formats an ISO date as "Wednesday 30 December", in UTC so that it is the same in every time zone. */
export function formatDay(day: string): string {
  return new Date(day).toLocaleDateString("en-GB", {
    weekday: "long",
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });
}

export function formatWaitTime(ms: number): string {
  const minutes = Math.ceil(ms / MINUTE_MS);
  return minutes < 60 ? pluralize(minutes, "minute") : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Contains only scores, so it reveals nothing about the map. */
export function createShareText({ day, games, streak }: DailyStandings, link: string): string {
  const lines = MODES.flatMap((mode) => {
    const { name, emoji } = DAILY_GAMES[mode];
    const { yours, bots } = games[mode];
    if (!yours?.result) return [];
    const comparison = bots && yours.result.score > bots.score ? ", ahead of the bots" : "";
    return `${emoji} ${name}: ${describeScore(mode, yours.result)}${yours.result.assisted ? " with Assist" : ""}${comparison}`;
  });
  return [
    `Peaches daily, ${day}`,
    ...lines,
    ...(streak > 1 ? [`🔥 ${streak} days in a row`] : []),
    link,
  ].join("\n");
}
