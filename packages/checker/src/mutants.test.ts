import { ModError } from "@peaches/library/mods";
import { Random } from "@peaches/rules";
import { describe, expect, it } from "vitest";
import { createChecks } from "./check-mod";
import { REPLACEABLE } from "./replaceable";
import { EQUIVALENT_MUTANTS } from "./testing/equivalent-mutants";
import { generateMutants } from "./testing/mutants";
import { loadSource, readReference } from "./testing/source";

/** `MUTANTS=all` tries every mutant, and confirms that the equivalent ones pass. */
const TRIES_ALL = process.env.MUTANTS === "all";
const SAMPLE_SIZE = 14;

function earnsFullMarks(source: string): boolean {
  try {
    const checks = createChecks({ name: "mutant.ts", exports: loadSource(source), describeThrow: String });
    return checks.every((check) => check.run().status === "passed");
  } catch (error) {
    if (error instanceof ModError) return false;
    throw error;
  }
}

describe.each(REPLACEABLE)("the %s reference", (replaces) => {
  const source = readReference(replaces);
  const mutants = generateMutants(source);
  const equivalentIds = Object.values(EQUIVALENT_MUTANTS[replaces] ?? {}).flat();

  it("earns full marks unchanged, and has each mutant that is listed as equivalent", () => {
    expect(earnsFullMarks(source)).toBe(true);
    expect(mutants.map(({ id }) => id)).toEqual(expect.arrayContaining(equivalentIds));
  });

  it("loses a mark by any mutation that is not equivalent", { timeout: 600_000 }, () => {
    const wrong = mutants.filter(({ id }) => !equivalentIds.includes(id));
    const tried = TRIES_ALL ? mutants : Random.fromSeed(replaces).shuffled(wrong).slice(0, SAMPLE_SIZE);
    const survivorIds = tried.filter((mutant) => earnsFullMarks(mutant.source)).map(({ id }) => id);
    expect(survivorIds.toSorted()).toEqual(TRIES_ALL ? equivalentIds.toSorted() : []);
  });
});
