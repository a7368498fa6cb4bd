import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { describe, expect, it } from "vitest";
import { createSeatPlans, DEFAULT_LINE_UP, type LineUp } from "../game/line-up";
import { type Cell, type Position, stepsBetween, toCell } from "../position";
import { ROUGH } from "../state/pit-risk";
import {
  DIFFICULTIES,
  type Difficulty,
  peachesToWin,
  type PresetName,
  PRESETS,
  WORLD_KINDS,
  type WorldKind,
} from "../settings";
import { floodFill, UNREACHED } from "../engine/flood-fill";
import { WORLD_SIZE_LIMITS, type WorldPlan } from "../engine/world-plan";
import { getProvenDistances } from "./fair-pits";
import { generateWorld } from "./generator";
import { CROP_MULTIPLE } from "./world-parameters";

const SEED_COUNT = 20;
const LARGE_TEAM = { hunter: 6, finder: 4, helper: 2 };

const generate = (
  seed: number,
  preset: PresetName,
  difficulty: Difficulty,
  lineUp: LineUp,
  worldKind?: WorldKind,
) =>
  generateWorld({
    worldKind,
    seed,
    preset,
    difficulty,
    seats: createSeatPlans(lineUp),
    people: createSeatPlans(lineUp).map(({ id }) => id),
  });
const generateWorlds = (preset: PresetName, difficulty: Difficulty, lineUp: LineUp, worldKind?: WorldKind) =>
  Array.from({ length: SEED_COUNT }, (_, seed) => generate(seed, preset, difficulty, lineUp, worldKind));
const listPeaches = (places: WorldPlan["places"]) => places.flatMap(({ peaches = [] }) => peaches);

function parseLayout({ map, rough = [] }: WorldPlan) {
  const findCells = (letter: string) =>
    [...map.join("")].flatMap((each, cell) => (each === letter ? [cell] : []));
  const size = { rows: map.length, cols: map[0].length };
  const home: Position = [(size.rows - 1) / 2, (size.cols - 1) / 2];
  const createReachabilityTest = (isOpen: (cell: Cell) => boolean) => {
    const steps = floodFill(size, toCell(size, home), isOpen);
    return (at: Position) => steps[toCell(size, at)] !== UNREACHED;
  };
  return {
    size,
    home,
    rough: rough.join(""),
    groves: findCells("G"),
    pits: findCells("P"),
    dens: findCells("B"),
    reachedBy: createReachabilityTest,
  };
}

const ADVENTURES: [Difficulty, LineUp, WorldKind?][] = [
  ...DIFFICULTIES.map((level): [Difficulty, LineUp] => [level, DEFAULT_LINE_UP]),
  ["normal", { hunter: 1, helper: 1 }],
  ["easy", { finder: 1, thief: 15 }],
  ["hard", { hunter: 15, smarty: 1 }],
  ...(["river", "hills"] as const).flatMap((kind): [Difficulty, LineUp, WorldKind][] => [
    ["normal", DEFAULT_LINE_UP, kind],
    ["easy", { finder: 1, thief: 15 }, kind],
    ["hard", { hunter: 15, smarty: 1 }, kind],
  ]),
];

describe.each([["classic", "normal", DEFAULT_LINE_UP], ...ADVENTURES.map((each) => ["adventure", ...each])])(
  "a world of %s on %s for %j, of the kind %s",
  (preset, difficulty, lineUp, worldKind) => {
    const worlds = generateWorlds(preset, difficulty, lineUp, worldKind);
    const forEachWorld = (check: (world: WorldPlan, layout: ReturnType<typeof parseLayout>) => void) => () =>
      worlds.forEach((world) => check(world, parseLayout(world)));

    it(
      "has Home at the centre, and a path to every peach that avoids pits and dens",
      forEachWorld(({ map, places }, { home, pits, dens, reachedBy: createReachabilityTest }) => {
        expect([map[home[0]][home[1]], map.length <= WORLD_SIZE_LIMITS.max]).toEqual(["H", true]);
        const isReached = createReachabilityTest((cell) => !pits.includes(cell) && !dens.includes(cell));
        expect(places.filter(({ at }) => map[at[0]][at[1]] !== "P" && !isReached(at))).toEqual([]);
      }),
    );

    it(
      "starts the team at Home, and each rival on a safely reachable empty cell half the map away",
      forEachWorld(({ map, players }, { home, pits, dens, reachedBy: createReachabilityTest }) => {
        const isReached = createReachabilityTest((cell) => !pits.includes(cell) && !dens.includes(cell));
        for (const { role, at } of players) {
          expect(at !== undefined).toBe(role === "thief" || role === "smarty");
          if (at)
            expect([stepsBetween(at, home) >= map.length / 2, map[at[0]][at[1]], isReached(at)]).toEqual([
              true,
              ".",
              true,
            ]);
        }
      }),
    );

    it("grows peaches of ripeness 1 to 10, one in ten bad, and none bad at Home", () => {
      const peaches = worlds.flatMap(({ places }) => listPeaches(places));
      expect(new Set(peaches.map(({ ripeness }) => ripeness))).toEqual(
        new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
      );
      expect(peaches.filter(({ bad }) => bad).length / peaches.length).toBeCloseTo(0.1, 1);
      expect(worlds.flatMap(({ places }) => places[0].peaches.filter(({ bad }) => bad))).toEqual([]);
    });

    it("depends on the seed alone", () => {
      expect(generate(0, preset, difficulty, lineUp, worldKind)).toEqual(worlds[0]);
      expect(new Set(worlds.map(({ map }) => map.join())).size).toBe(SEED_COUNT);
    });

    if (preset === "classic") return;

    it(
      "A1: has CROP_MULTIPLE times the same rounded target on every seed",
      forEachWorld(({ settings, places }) => {
        const toWin = peachesToWin(settings);
        expect([toWin % 10, toWin, listPeaches(places).length]).toEqual([
          0,
          peachesToWin(worlds[0].settings),
          toWin * CROP_MULTIPLE,
        ]);
      }),
    );

    it(
      "A2: has groves inside the first rough belt, but too few peaches there to win",
      forEachWorld(({ settings, places }, { rough, reachedBy: createReachabilityTest }) => {
        const isNear = createReachabilityTest((cell) => rough[cell] !== ROUGH);
        const near = places.filter(({ at }) => isNear(at));
        expect(near.length).toBeGreaterThan(1);
        expect(listPeaches(near).length).toBeLessThan(settings.target);
      }),
    );

    it(
      "A2: has pits in rough ground only, and nothing else there",
      forEachWorld(({ map }, { rough, pits }) => {
        const inRough = [...map.join("")].filter((letter, cell) => letter !== "." && rough[cell] === ROUGH);
        expect([new Set(inRough), inRough.length]).toEqual([new Set("P"), pits.length]);
      }),
    );

    it(
      "A12: lets a Finder reach every grove by deduction",
      forEachWorld((_, layout) => {
        const steps = getProvenDistances(layout, new Set(layout.pits));
        expect(layout.groves.filter((cell) => steps[cell] === UNREACHED)).toEqual([]);
      }),
    );

    it(
      "A5: has great trees only if two can gather",
      forEachWorld(({ places }) => {
        expect(places.some(({ traits }) => traits?.great)).toBe(
          (lineUp.hunter ?? 0) + (lineUp.finder ?? 0) > 1,
        );
      }),
    );
  },
);

it("A12: deduction does not cross a belt that needs a guess", () => {
  const ground = {
    size: { rows: 2, cols: 3 },
    home: [0, 0] as const,
    rough: ".~..~.",
    groves: [2],
    dens: [],
  };
  expect([new Set([]), new Set([1])].map((pits) => getProvenDistances(ground, pits)[2])).toEqual([
    2,
    UNREACHED,
  ]);
});

describe("the kind of world", () => {
  const generateKind = (seed: number, worldKind?: WorldKind | "any") =>
    generateWorld({
      seed,
      worldKind,
      preset: "adventure",
      difficulty: "normal",
      seats: createSeatPlans(DEFAULT_LINE_UP),
    });

  it("defaults to the rings of release 0.2.0", () => {
    const { map, rough, places, players, settings } = generateKind(1);
    expect(settings.worldKind).toBe("rings");
    expect(
      bytesToHex(sha256(utf8ToBytes(JSON.stringify([map, rough, places, players, settings.target])))),
    ).toBe("9b47a44d6bee078b4f4054e3de1246aa4d2da7df4a35e529cdbe65561c0b2cc3");
  });

  it("follows from the seed if it is any, and gives the same world as naming that kind", () => {
    const worlds = Array.from({ length: 8 }, (_, seed) => generateKind(seed, "any"));
    expect(new Set(worlds.map(({ settings }) => settings.worldKind))).toEqual(new Set(WORLD_KINDS));
    expect(generateKind(0, worlds[0].settings.worldKind)).toEqual(worlds[0]);
  });
});

describe("scaling", () => {
  const getTarget = (difficulty: Difficulty, lineUp: LineUp) =>
    generate(1, "adventure", difficulty, lineUp).settings.target;
  const expectGrowth = (values: number[]) =>
    expect(values).toEqual([...new Set(values)].sort((a, b) => a - b));

  it("grows Adventure's target with the team and with the difficulty", () => {
    expectGrowth([{ hunter: 1 }, DEFAULT_LINE_UP, LARGE_TEAM].map((team) => getTarget("normal", team)));
    expectGrowth(DIFFICULTIES.map((level) => getTarget(level, DEFAULT_LINE_UP)));
  });

  it("gives a large team a larger map", () => {
    expectGrowth(
      [DEFAULT_LINE_UP, LARGE_TEAM].map((team) => generate(1, "adventure", "normal", team).map.length),
    );
  });

  it("never changes Classic", () => {
    const { map, settings } = generate(1, "classic", "hard", { hunter: 12 });
    expect([map, settings]).toEqual([generate(1, "classic", "normal", DEFAULT_LINE_UP).map, PRESETS.classic]);
  });
});

// The digest is from release 0.1.0, and must never be regenerated.
it("Classic's seeds generate the same worlds as release 0.1.0", () => {
  const worlds = generateWorlds("classic", "normal", DEFAULT_LINE_UP).map(({ map, places, players }) => [
    map,
    places,
    players.map(({ at, health = 100 }) => [at, health]),
  ]);
  expect(bytesToHex(sha256(utf8ToBytes(JSON.stringify(worlds))))).toBe(
    "707e24a3080e7949f880ca70a6620009f012234cfcd7a166ecbe3d90898ba121",
  );
});

it("a bot's seat raises the target more than a person's, on the same map", () => {
  const seats = createSeatPlans(DEFAULT_LINE_UP);
  const worlds = [["hunter-1", "hunter-2"], ["hunter-1"], []].map((people) =>
    generateWorld({ seed: 1, preset: "adventure", difficulty: "normal", seats, people }),
  );
  const [two, one, none] = worlds.map(({ settings }) => settings.target);
  expect([two < one, one < none]).toEqual([true, true]);
  expect(new Set(worlds.map(({ map }) => map.join())).size).toBe(1);
});

it.each([
  [[], false],
  [["thief-1"], false],
  [["helper-seat-1"], true],
])("with the people %j, the team's bots pause: %s", (people, isPausing) => {
  const seats = createSeatPlans(DEFAULT_LINE_UP);
  const { settings } = generateWorld({ seed: 1, preset: "adventure", difficulty: "normal", seats, people });
  expect(settings.botPauseEvery !== null).toBe(isPausing);
});
