import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { BUILT_IN_REGISTRY } from "@peaches/rules";
import { describe, expect, it } from "vitest";
import { loadScenario, playScenario } from "./scenario";

const EXAMPLES = fileURLToPath(new URL("../../../examples", import.meta.url));

const containingLine = (line: string) => expect.arrayContaining([line]);
const containingPlace = (place: object) => expect.arrayContaining([expect.objectContaining(place)]);

/** The result that each file's description states. */
const EXPECTED_RESULTS: Record<string, object> = {
  "adventure-counts": {
    home: { reportedPits: [[0, 2]] },
    players: [{ health: 100 }, { knows: { pits: [[0, 2]] } }],
  },
  "adventure-great-tree": {
    players: [{ peaches: 40 }, { peaches: 0 }],
    places: containingPlace({ kind: "grove", aloft: 0 }),
  },
  "adventure-rescue": {
    home: { deposits: { ann: 18 } },
    players: [{ peaches: 5 }, { status: "retired" }],
    log: containingLine("Hal (helper-1) is carrying 18 peaches Home for Ann."),
  },
  "droppy-turns": {
    points: 2,
    turnsLeft: 11,
    log: ["Player caught eggs", "Player caught crown", "Player caught star"],
  },
  "location-den": {
    players: [
      { health: 100, peaches: 3, at: [0, 1] },
      { health: 75, peaches: 5 },
    ],
  },
  "location-empty": {
    players: [{ peaches: 4 }, { peaches: 4 }],
    places: containingPlace({ kind: "empty", peaches: 2 }),
  },
  "location-grove": {
    players: [{ health: 90, peaches: 12 }],
    places: containingPlace({ kind: "grove", peaches: 0 }),
  },
  "location-home": {
    outcome: "won",
    round: 3,
    home: { deposits: { ann: 10, bob: 1 } },
    refusals: [{ player: "ann", code: "stockpile" }],
  },
  "location-pit": { home: { stockpile: 15 }, players: [{ at: [0, 0], health: 25, peaches: 25 }] },
  "map-four-corners": { players: [], places: containingPlace({ at: [14, 14], kind: "grove", peaches: 60 }) },
  "role-finder": {
    home: { reportedPits: [[0, 2]] },
    players: [
      { health: 50, peaches: 5 },
      { peaches: 3, knows: { pits: [[0, 2]] } },
    ],
  },
  "role-helper": {
    home: { stockpile: 2 },
    players: [
      { health: 18, peaches: 4 },
      { id: "helper-1", status: "retired" },
    ],
  },
  "role-hunter": {
    home: { stockpile: 100 },
    players: [{ health: 50 }],
    places: containingPlace({ kind: "grove", peaches: 19 }),
    log: containingLine("Ann picked up 25 peaches."),
  },
  "role-smarty": {
    players: [
      { peaches: 17 },
      { peaches: 0, knows: { groves: [[0, 6]] } },
      { peaches: 0, knows: { dens: [[2, 6]] } },
      { peaches: 0 },
    ],
  },
  "role-thief": { players: [{ peaches: 6 }, { health: 92, peaches: 3 }] },
};

describe("examples/", () => {
  it("has a scenario for each location and role, and each has an expected result", () => {
    const { locations, roles } = BUILT_IN_REGISTRY;
    const expectedNames = [
      ...locations.map(({ id }) => `location-${id}`),
      ...roles.map(({ id }) => `role-${id}`),
    ];
    expect(Object.keys(EXPECTED_RESULTS)).toEqual(expect.arrayContaining(expectedNames));
    const files = readdirSync(EXAMPLES).filter((file) => file.endsWith(".json"));
    expect(files.sort()).toEqual(
      Object.keys(EXPECTED_RESULTS)
        .map((name) => `${name}.json`)
        .sort(),
    );
  });

  it.each(Object.entries(EXPECTED_RESULTS))("%s does what its description says", async (name, expected) => {
    const { result } = playScenario(await loadScenario(join(EXAMPLES, `${name}.json`)));
    expect(result).toMatchObject({ description: expect.any(String), refusals: [], ...expected });
  });
});
