import { expect, it } from "vitest";
import { BUILT_IN_REGISTRY, ClassRegistry, EmptyLocation } from "@peaches/rules";
import { parseScenario } from "./file/parse-scenario";
import { getUnwinnableReason } from "./winnable";

const GREAT_TREE = { format: 2, preset: "adventure", places: [{ at: [0, 4], peaches: 11, great: true }] };
const BASE = {
  rules: { target: 10 },
  map: ["H...G", ".....", "....."],
  places: [{ at: [0, 4], peaches: 11 }],
  players: [{ id: "ann", role: "hunter" }],
};

it.each([
  ["one peach to spare", {}, undefined],
  [
    "one pair of hands for a great tree",
    GREAT_TREE,
    "Its peaches are all in great trees, which take two to shake.",
  ],
  [
    "two for a great tree",
    { ...GREAT_TREE, players: [...BASE.players, { id: "fay", role: "finder" }] },
    undefined,
  ],
  [
    "too short a day, but lanterns to buy",
    {
      format: 2,
      preset: "adventure",
      rules: { target: 10, roundLimit: 5 },
      players: [...BASE.players, { id: "hal", role: "helper" }],
    },
    undefined,
  ],
  ["exactly the target", { rules: { target: 11 } }, "It holds 11 peaches, and the team needs 12."],
  [
    "the last peach in a pocket",
    { rules: { target: 11 }, players: [{ id: "ann", role: "finder", peaches: 1 }] },
    undefined,
  ],
  [
    "only a Helper and a Thief",
    {
      players: [
        { id: "a", role: "helper" },
        { id: "b", role: "thief" },
      ],
    },
    "Nobody on the team can pick peaches.",
  ],
  ["a stockpile that wins already", { places: [{ at: [0, 0], peaches: 11 }], players: [] }, undefined],
  ["time for the walk", { rules: { target: 10, roundLimit: 8 } }, undefined],
  [
    "no time for the walk",
    { rules: { target: 10, roundLimit: 7 } },
    "Only 0 peaches can reach Home in its 7 rounds, and the team needs 11.",
  ],
])("a world with %s", (_what, change, expected) => {
  const scenario = parseScenario(JSON.stringify({ ...BASE, ...change }), "map.json");
  expect(getUnwinnableReason(scenario.world, BUILT_IN_REGISTRY)).toBe(expected);
});

it("returns undefined for a world with a mod, which may grow peaches", () => {
  class Nursery extends EmptyLocation {
    static kind = { ...EmptyLocation.kind, id: "nursery", letter: "N" };
  }
  const registry = new ClassRegistry([Nursery], []);
  const getReason = (map) =>
    getUnwinnableReason(
      parseScenario(JSON.stringify({ map, players: BASE.players }), "a.json", registry).world,
      registry,
    );
  expect(getReason(["HN.", "...", "..."])).toBeUndefined();
  expect(getReason(["H..", "...", "..."])).toMatch(/^It holds 0 peaches/);
});
