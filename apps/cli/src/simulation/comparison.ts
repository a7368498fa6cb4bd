import { formatNumber, sumField } from "@peaches/bots/metrics";
import { type ClassRegistry, pluralize, type SeatPlan } from "@peaches/rules";
import { formatTable } from "../output";
import { findSeats } from "./entrants";
import type { DroppyGameResult, PeachesGameResult } from "./play-game";
import { formatSignTest } from "./sign-test";

/** The result with the user's bots, and in `builtIn` the result of the same seed without them. */
export type PairedResult<Result> = Result & { readonly lostTurns: number; readonly builtIn: Result };

/** A row of the table: the mean of `getValue` over the games. */
export interface Metric<Result> {
  readonly label: string;
  readonly unit?: string;
  getValue(game: Result): number;
}

/** A party whose results can be ordered: the team, a rival or the catcher. */
interface ComparedSide<Result> {
  readonly name: string;
  /** Positive if `a` is better, and negative if `b` is. */
  compare(a: Result, b: Result): number;
}

interface Comparison<Result> {
  readonly metrics: readonly Metric<Result>[];
  readonly sides: readonly ComparedSide<Result>[];
}

export function formatComparison<Result>(
  pairs: readonly PairedResult<Result>[],
  { metrics, sides }: Comparison<Result>,
): string {
  const rows = metrics.map(({ label, unit = "", getValue }) => {
    const mean = (games: readonly Result[]): number =>
      games.reduce((sum, game) => sum + getValue(game), 0) / games.length;
    const [builtIn, yours] = [mean(pairs.map((pair) => pair.builtIn)), mean(pairs)];
    return [
      label,
      formatNumber(builtIn, 1) + unit,
      formatNumber(yours, 1) + unit,
      formatSigned(yours - builtIn) + unit,
    ];
  });
  const verdicts = sides.map(({ name, compare }) =>
    formatSignTest(
      name,
      pairs.map((pair) => compare(pair, pair.builtIn)),
    ),
  );
  const heading = [pluralize(pairs.length, "game"), "Built-in", "Yours", "Difference"];
  const lostTurns = ["Turns lost", "", formatNumber(sumField(pairs, "lostTurns")), ""];
  return [formatTable([heading, ...rows, lostTurns]), ...verdicts].join("\n\n");
}

function formatSigned(difference: number): string {
  const magnitude = formatNumber(Math.abs(difference), 1);
  return Number(magnitude) === 0 ? magnitude : `${difference > 0 ? "+" : "-"}${magnitude}`;
}

/** A win beats a loss, a faster win a slower one, and a narrower loss a wider one. */
const TEAM_SIDE: ComparedSide<PeachesGameResult> = {
  name: "The team",
  compare: (a, b) =>
    countWins(a) - countWins(b) || (countWins(a) ? b.rounds - a.rounds : a.stockpile - b.stockpile),
};

export const DROPPY_COMPARISON: Comparison<DroppyGameResult> = {
  metrics: [
    { label: "Mean points", getValue: ({ points }) => points },
    { label: "Mean turns", getValue: ({ turns }) => turns },
  ],
  sides: [{ name: "The catcher", compare: (a, b) => a.points - b.points }],
};

/** A team role is judged by the team's result, and a rival by its own score. */
export function createPeachesComparison(
  rolesOrSeats: readonly string[],
  seats: readonly SeatPlan[],
  registry: ClassRegistry,
): Comparison<PeachesGameResult> {
  const rivals = registry.roles
    .filter(({ side }) => side === "rival")
    .flatMap(({ id, name }) =>
      rolesOrSeats
        .filter((roleOrSeat) => findSeats(roleOrSeat, seats)[0]?.role === id)
        .map((roleOrSeat): ComparedSide<PeachesGameResult> => ({
          name: roleOrSeat === id ? name : roleOrSeat,
          compare: (a, b) => sumScores(roleOrSeat, seats, a) - sumScores(roleOrSeat, seats, b),
        })),
    );
  return {
    metrics: [
      { label: "Won by the team", unit: "%", getValue: (game) => 100 * countWins(game) },
      { label: "Mean rounds", getValue: ({ rounds }) => rounds },
      { label: "Mean stockpile", getValue: ({ stockpile }) => stockpile },
      ...rolesOrSeats.map((roleOrSeat) => ({
        label: `Mean ${roleOrSeat} score`,
        getValue: (game: PeachesGameResult) => sumScores(roleOrSeat, seats, game),
      })),
    ],
    sides: rivals.length < rolesOrSeats.length ? [TEAM_SIDE, ...rivals] : rivals,
  };
}

function countWins({ outcome }: PeachesGameResult): number {
  return outcome === "won" ? 1 : 0;
}

/** The score of one seat, or the sum over a role's seats. */
export function sumScores(
  roleOrSeat: string,
  seats: readonly SeatPlan[],
  { scores }: PeachesGameResult,
): number {
  return findSeats(roleOrSeat, seats).reduce((sum, { id }) => sum + (scores[id] ?? 0), 0);
}
