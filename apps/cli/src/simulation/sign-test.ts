import { pluralize } from "@peaches/rules";
import { binomialDistribution, sum } from "simple-statistics";

const SIGNIFICANCE_LEVEL = 0.05;
const MIN_SHOWN_P_VALUE = 0.001;

/**
 * Describes paired games by the exact sign test. A difference is positive where the user's bot did better.
 */
export function formatSignTest(side: string, differences: readonly number[]): string {
  const { better, worse } = countSigns(differences);
  if (better + worse === 0) return `${side} did the same on every seed: no difference.`;
  const same = differences.length - better - worse;
  const tally = `${side} did better on ${pluralize(better, "seed")}, worse on ${worse} and the same on ${same}.`;
  return `${tally}\n${formatSignificance(better, worse)}`;
}

/** Whether significantly more of `differences` are positive than negative. */
export function isSignificantlyBetter(differences: readonly number[]): boolean {
  const { better, worse } = countSigns(differences);
  return better > worse && getPValue(better, worse) < SIGNIFICANCE_LEVEL;
}

function countSigns(differences: readonly number[]): { better: number; worse: number } {
  return {
    better: differences.filter((difference) => difference > 0).length,
    worse: differences.filter((difference) => difference < 0).length,
  };
}

function formatSignificance(better: number, worse: number): string {
  if (getPValue(better + worse, 0) >= SIGNIFICANCE_LEVEL)
    return "Too few games differ to tell that from chance. Play more with --games.";
  const pValue = getPValue(better, worse);
  const evidence = `sign test, p ${pValue < MIN_SHOWN_P_VALUE ? `< ${MIN_SHOWN_P_VALUE}` : `= ${pValue.toFixed(3)}`}`;
  if (pValue >= SIGNIFICANCE_LEVEL) return `That could be chance (${evidence}).`;
  return `That is more than chance (${evidence}): yours is ${better > worse ? "better" : "worse"}.`;
}

/**
 * The two-sided p-value: the probability that a fair coin splits at least this unevenly. It assumes no
 * distribution of scores.
 */
function getPValue(heads: number, tails: number): number {
  const probabilities = binomialDistribution(heads + tails, 0.5) ?? [1];
  return Math.min(1, 2 * sum(probabilities.slice(0, Math.min(heads, tails) + 1)));
}
