import { type Position, Random, toCell } from "@peaches/rules";
import { expect, it } from "vitest";
import { getPathCost, getPathCosts } from "./pathfinder";

const MAP_SIZE = 12;
const OPEN_GROUND = { rows: MAP_SIZE, cols: MAP_SIZE, getTile: () => undefined, getClues: () => 0 };
const NO_HAZARD_COSTS = { pit: 0, den: 0, bees: 0, untrodden: 0, fall: 0 };

/** Creates a query on a map whose cells have random extra costs, some small and some large. */
function createRandomQuery(seed) {
  const random = Random.fromSeed(seed);
  const extra = Array.from({ length: MAP_SIZE * MAP_SIZE }, () => random.pick([0, 0.25, 0.25, 16]));
  const from = random.between(0, extra.length - 1);
  return { map: OPEN_GROUND, from, hazardCosts: NO_HAZARD_COSTS, getExtraCost: (cell) => extra[cell] };
}

it("A* finds a path with the same cost as an undirected search", () => {
  for (let seed = 0; seed < 100; seed++) {
    const query = createRandomQuery(seed);
    const to: Position = [seed % MAP_SIZE, (5 * seed) % MAP_SIZE];
    expect([getPathCost(query, to)], `seed ${seed}`).toEqual(getPathCosts(query, [toCell(OPEN_GROUND, to)]));
  }
});

it("getPathCosts returns Infinity for a cell that costs more than the limit", () => {
  const query = { map: OPEN_GROUND, from: 0, hazardCosts: NO_HAZARD_COSTS, getExtraCost: undefined };
  expect(getPathCosts(query, [4, 0, 3, 3], () => 3)).toEqual([Infinity, 0, 3, 3]);
});
