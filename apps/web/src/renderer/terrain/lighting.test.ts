import { DUSK_WARNING_ROUNDS, PRESETS } from "@peaches/rules";
import { expect, test } from "vitest";
import { getLighting } from "./lighting";

const settings = { ...PRESETS.adventure, roundLimit: 500, duskRounds: 100 };
const getLightingInRound = (round, nightfall = 500, rules = settings) =>
  getLighting({ rows: 33, cols: 33, round, settings: rules, home: { at: [16, 16], nightfall } });

test("`evening` starts at the warning round, and `darkness` at dusk", () => {
  expect(getLightingInRound(399 - DUSK_WARNING_ROUNDS)).toMatchObject({ evening: 0, darkness: 0 });
  expect(getLightingInRound(400 - DUSK_WARNING_ROUNDS)).toMatchObject({ evening: 1, darkness: 0 });
  expect(getLightingInRound(400)).toMatchObject({ evening: 1, darkness: 1 });
});

test("a lantern increases the light radius", () => {
  expect(getLightingInRound(450, 512).radius).toBeGreaterThan(getLightingInRound(450).radius);
});

test("Classic has no evening", () => {
  expect(getLightingInRound(499, 500, PRESETS.classic)).toMatchObject({ evening: 0, darkness: 0 });
});
