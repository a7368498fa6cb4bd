import { LIMITS } from "@peaches/protocol";
import { Random } from "@peaches/rules";

/** The approximate fractions of groves, pits and dens among Adventure's cells. */
const CELL_PROBABILITIES = [
  ["G", 0.011],
  ["P", 0.042],
  ["B", 0.012],
] as const;
const GROVE_PEACHES = 50;

/** Returns a scenario of `mapSize` by `mapSize` cells with Adventure's density and an unreachable target. */
export function createEndlessScenario(mapSize: number): string {
  const random = Random.fromSeed(mapSize);
  const middle = Math.floor(mapSize / 2);
  const places: object[] = [];
  const map = Array.from({ length: mapSize }, (_, row) =>
    Array.from({ length: mapSize }, (_, col) => {
      if (row === middle && col === middle) return "H";
      const [letter] = CELL_PROBABILITIES.find(([, share]) => random.chance(share)) ?? ["."];
      if (letter === "G") places.push({ at: [row, col], peaches: GROVE_PEACHES });
      return letter;
    }).join(""),
  );
  // A short revival delay keeps the room under load.
  const rules = {
    target: 100_000,
    roundLimit: LIMITS.scenario.rounds,
    reviveAfter: 10,
  };
  return JSON.stringify({ format: 2, preset: "adventure", rules, map, places });
}
