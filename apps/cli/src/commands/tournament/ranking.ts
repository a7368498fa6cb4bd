import { escapeControls, pluralize } from "@peaches/rules";
import { mean } from "simple-statistics";
import { toCsv } from "@peaches/server/csv";
import { formatTable, toJsonLines } from "../../output";
import { isSignificantlyBetter } from "../../simulation/sign-test";
import type { EntryResult, Scoring } from "./play-entries";

/** A bot that failed has an error, and no rank or score. */
interface RankingRow {
  readonly file: string;
  readonly rank: number | null;
  readonly score: number | null;
  readonly error: string | null;
  readonly lostTurns?: number;
  /** The other bots whose scores do not differ significantly from this one's. */
  readonly withinChanceOf: readonly Pick<RankingRow, "file" | "rank">[];
}

const DECIMALS = 2;

/** Best first, and then those that failed. Equal scores share a rank. */
export function rankEntries(results: readonly EntryResult[]): RankingRow[] {
  const played = results
    .filter(({ error }) => error === undefined)
    .map((each) => ({ ...each, score: Number(mean([...each.scores]).toFixed(DECIMALS)) }))
    .sort((a, b) => b.score - a.score)
    .map((each, _index, all) => ({ ...each, rank: all.findIndex(({ score }) => score === each.score) + 1 }));
  const ranked = played.map((bot): RankingRow => {
    const { file, rank, score, lostTurns } = bot;
    const withinChanceOf = played
      .filter((other) => other !== bot && !(other.rank < rank ? isBetter(other, bot) : isBetter(bot, other)))
      .map((other) => ({ file: other.file, rank: other.rank }));
    return { file, rank, score, error: null, lostTurns, withinChanceOf };
  });
  const failed = results.flatMap(({ file, error }): RankingRow[] =>
    error === undefined ? [] : [{ file, rank: null, score: null, error, withinChanceOf: [] }],
  );
  return [...ranked, ...failed];
}

function isBetter(one: EntryResult, other: EntryResult): boolean {
  return isSignificantlyBetter(one.scores.map((score, game) => score - (other.scores[game] ?? score)));
}

export function formatRankingJson(ranking: readonly RankingRow[]): string {
  return toJsonLines(ranking.map(({ file, rank, score, error }) => ({ file, rank, score, error })));
}

export function formatRankingCsv(ranking: readonly RankingRow[]): string {
  return toCsv(
    ["file", "rank", "score", "error", "lostTurns", "withinChanceOf"],
    ranking.map((each) => ({
      ...each,
      withinChanceOf: each.withinChanceOf.map(({ file }) => file).join(", "),
    })),
  );
}

export function formatRankingTable(
  ranking: readonly RankingRow[],
  games: number,
  { description }: Scoring,
): string {
  const played = ranking.filter(({ error }) => error === null);
  const failed = ranking.filter(({ error }) => error !== null);
  const rows = played.map(({ file, rank, score, lostTurns, withinChanceOf }) => [
    `${rank}. ${escapeControls(file)}`,
    score?.toFixed(2) ?? "",
    String(lostTurns),
    formatRanges(withinChanceOf.map((other) => other.rank ?? 0)),
  ]);
  const paragraphs = [
    formatTable([["File", "Score", "Turns lost", "Within chance of"], ...rows]),
    `A score is the mean, over ${pluralize(games, "game")}, of ${escapeControls(description)}.${formatSignificanceNote(played)}`,
  ];
  const failures = ["Not ranked:", ...failed.map(describeFailure)].join("\n");
  return [...(played.length > 0 ? paragraphs : []), ...(failed.length > 0 ? [failures] : [])].join("\n\n");
}

function formatSignificanceNote(played: readonly RankingRow[]): string {
  if (played.length < 2) return "";
  return played.some(({ withinChanceOf }) => withinChanceOf.length > 0)
    ? "\nWhere a difference is within chance (sign test, 5%), the order may be luck. Play more with --games."
    : "\nEvery difference is more than chance (sign test, 5%).";
}

function describeFailure({ file, error }: RankingRow): string {
  const name = escapeControls(file);
  return escapeControls(error?.startsWith(name) ? error : `${name}: ${error}`);
}

/** Formats ascending `ranks`, as in "1, 3-6". */
function formatRanges(ranks: readonly number[]): string {
  const runs: number[][] = [];
  for (const rank of new Set(ranks)) {
    const run = runs.at(-1);
    if (run?.at(-1) === rank - 1) run.push(rank);
    else runs.push([rank]);
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}-${run.at(-1)}` : run.join(", "))).join(", ");
}
