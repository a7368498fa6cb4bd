import { formatNumber, formatPercent } from "@peaches/bots/metrics";
import type { ExperimentRunner } from "./experiment-runner";
import type { ExperimentName } from "./experiments";
import type { Target } from "./targets";

const COLUMN_WIDTHS = { label: 52, value: 14, bounds: 20 } as const;

/**
 * Prints each metric beside its target as soon as it is measured. Resolves to whether all targets were met.
 */
export async function printReport(
  targets: readonly Target[],
  runner: ExperimentRunner,
  print: (line: string) => void,
): Promise<boolean> {
  let allMet = true;
  for (const target of targets) {
    const { label, unit, min = -Infinity, max = Infinity } = target;
    const measured = await target.measure(runner);
    const value = measured === undefined ? undefined : roundOffError(measured * unit.scale);
    const isMet = value !== undefined && value >= min && value <= max;
    allMet &&= isMet;
    const columns = [
      label.padEnd(COLUMN_WIDTHS.label),
      (formatNumber(value, 1) + unit.suffix).padStart(COLUMN_WIDTHS.value),
      formatBounds(target).padEnd(COLUMN_WIDTHS.bounds),
      isMet ? "ok" : "MISSED",
    ];
    print(columns.join("  "));
  }
  return allMet;
}

/** Prints one line of measurements for each of `names`. The pace varies far less than the win rate. */
export async function printExperiments(
  names: readonly ExperimentName[],
  runner: ExperimentRunner,
  print: (line: string) => void,
): Promise<void> {
  for (const name of names) {
    const { won, pace, winSpread, calls, helperSeatBusy, inCompany } = await runner.measure(name);
    const columns = [
      `won ${formatPercent(won)}`,
      `pace ${formatNumber(pace, 3)}`,
      `spread ${formatPercent(winSpread)}`,
      `calls ${formatNumber(calls, 1)}`,
      `on a mission ${formatPercent(helperSeatBusy)}`,
      `in company ${formatPercent(inCompany)}`,
    ];
    print(`${name.padEnd(COLUMN_WIDTHS.bounds)}  ${columns.join("  ")}`);
  }
}

/** Removes floating-point error, which could put a value that equals a bound outside it. */
function roundOffError(value: number): number {
  return Number(value.toFixed(6));
}

function formatBounds({ min, max, unit: { suffix } }: Target): string {
  if (max === undefined) return `at least ${min}${suffix}`;
  return min === undefined ? `at most ${max}${suffix}` : `${min} to ${max}${suffix}`;
}
