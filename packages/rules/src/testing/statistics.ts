import { expect } from "vitest";

/** The allowed deviation of a count from its expected value, in standard deviations. */
const TOLERANCE = 4;

/**
 * Asserts that over `seeds` seeds, outcome k has a frequency near `chances[k]`, and that no other outcome
 * occurs.
 */
export function expectDistribution(getOutcome: (seed: number) => number, chances: number[], seeds = 2000) {
  const outcomes = Array.from({ length: seeds }, (_, seed) => getOutcome(seed));
  expect(outcomes.filter((outcome) => chances[outcome] === undefined)).toEqual([]);
  chances.forEach((chance, outcome) => {
    const count = outcomes.filter((each) => each === outcome).length;
    const deviation = Math.sqrt(seeds * chance * (1 - chance));
    expect(Math.abs(count - seeds * chance), `outcome ${outcome}`).toBeLessThan(TOLERANCE * deviation);
  });
}
