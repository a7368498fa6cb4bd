import { type TestWorld, createPeaches } from "../../apps/server/src/testing/worlds";
import { PRESETS, type Settings } from "../../packages/rules/src";

export { createPeaches };

export const MAP_SIZE = 9;

/** Adventure's rules on a 9×9 map, with no fatigue and with round limits that a slow machine cannot reach. */
export function createSmallWorld(
  players: TestWorld["players"] = {},
  rules: Partial<Settings> = {},
): TestWorld {
  const longLimits = { roundLimit: 5000, callPatience: 2000, stepsPerFatigue: null, ripenEvery: null };
  return {
    rules: { ...PRESETS.adventure, ...longLimits, endWhenHopeless: false, target: 40, ...rules },
    // prettier-ignore
    map: [
      ".........",
      ".........",
      "....G....",
      ".........",
      "..P.H.G..",
      ".........",
      "....B....",
      ".........",
      "........G",
    ],
    places: [
      { at: [4, 4], peaches: createPeaches(15) },
      { at: [4, 6], peaches: createPeaches(34) },
      { at: [2, 4], peaches: createPeaches(12), traits: { bees: true } },
      { at: [8, 8], peaches: createPeaches(20) },
    ],
    players,
  };
}
