import { readdirSync, readFileSync } from "node:fs";
import { parseScenario, type Scenario, ScenarioError } from "@peaches/scenario";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { playScenario } from "./scenario";

const DIRECTORY = new URL("../../../examples/", import.meta.url);
const MAX_ROUNDS = 10;
const EXAMPLES = readdirSync(DIRECTORY)
  .filter((name) => name.endsWith(".json"))
  .map((name) => readFileSync(new URL(name, DIRECTORY), "utf8"));
/** A string, number or keyword, as a key or a value. */
const JSON_TOKEN = /("(?:[^"\\]|\\.)*"|-?\d+|true|false|null)/;

const replacement = fc.oneof(
  fc.constantFrom(...EXAMPLES.flatMap((text) => text.split(JSON_TOKEN))),
  fc.integer({ min: -2, max: 12 }).map(String),
  fc.constantFrom(
    "1e999",
    "0.5",
    "[]",
    "{}",
    '""',
    '"__proto__"',
    '"toString"',
    '"take -1"',
    '"interact ann"',
  ),
  fc.json({ maxDepth: 2 }),
  fc.string({ unit: "binary" }),
);
const malformed = fc
  .tuple(
    fc.constantFrom(...EXAMPLES),
    fc.array(fc.tuple(fc.nat(), replacement), { minLength: 1, maxLength: 2 }),
  )
  .map(([text, changes]) => {
    // The tokens are at the odd indexes, with the punctuation between them.
    const parts = text.split(JSON_TOKEN);
    for (const [index, token] of changes) parts[2 * (index % (parts.length >> 1)) + 1] = token;
    return parts.join("");
  });

function tryParse(text: string): Scenario | ScenarioError {
  try {
    return parseScenario(text, "a.json");
  } catch (error) {
    if (error instanceof ScenarioError) return error;
    throw error;
  }
}

it("a malformed scenario is either rejected with its line and column, or plays", async () => {
  const outcomes = { refused: 0, played: 0 };
  const property = fc.property(malformed, (text) => {
    const scenario = tryParse(text);
    if (scenario instanceof ScenarioError) {
      expect(scenario.message).toMatch(/^a\.json, line \d+, column \d+/);
      outcomes.refused++;
    } else {
      playScenario({ ...scenario, rounds: Math.min(scenario.rounds ?? MAX_ROUNDS, MAX_ROUNDS) });
      outcomes.played++;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
  expect(Math.min(outcomes.refused, outcomes.played)).toBeGreaterThan(100);
});
