import { expect, it } from "vitest";
import { formatSignTest } from "./sign-test";

const createDifferences = (better: number, worse: number, same = 0) => [
  ...Array(better).fill(7),
  ...Array(worse).fill(-1),
  ...Array(same).fill(0),
];

it.each([
  [0, 0, 100, "the same on every seed: no difference"],
  [1, 0, 0, "Too few games"],
  [5, 0, 95, "Too few games"],
  // 2 / 2^6, and 2 × (1 + 10 + 45) / 2^10.
  [6, 0, 0, "more than chance (sign test, p = 0.031): yours is better"],
  [2, 8, 3, "could be chance (sign test, p = 0.109)"],
  [50, 50, 0, "could be chance (sign test, p = 1.000)"],
  [39, 61, 0, "more than chance (sign test, p = 0.035): yours is worse"],
  [5000, 4000, 0, "more than chance (sign test, p < 0.001): yours is better"],
])("judges %i better, %i worse and %i the same", (better, worse, same, expected) => {
  expect(formatSignTest("The team", createDifferences(better, worse, same))).toContain(expected);
});
