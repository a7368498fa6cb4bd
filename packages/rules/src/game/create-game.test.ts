import { describe, expect, it } from "vitest";
import { PRESET_NAMES, PRESETS } from "../settings";
import { createSeatPlans, DEFAULT_LINE_UP } from "./line-up";
import { createGame } from "./create-game";

describe("seats", () => {
  it("are by default two Hunters, two Finders, a Helper seat, SmartyPants and the Thief", () => {
    expect(
      createSeatPlans(DEFAULT_LINE_UP)
        .map(({ role }) => role)
        .join(" "),
    ).toBe("hunter hunter finder finder helper smarty thief");
  });

  it("W9: are at most 16, each with a unique id, name and colour", () => {
    const seats = createSeatPlans({ hunter: 8, helper: 8 });
    expect(new Set(seats.flatMap(({ id, name, colour }) => [id, name, colour])).size).toBe(3 * 16);
    expect(() => createSeatPlans({ hunter: 17 })).toThrow("at most 16");
  });
});

/** The preset keeps its own values, because stored scenarios name it. */
const GENERATED_SETTINGS = {
  adventure: {
    botPauseEvery: 3,
    carrierLoad: 20,
    dispatchRounds: 32,
    roundLimit: 684,
    rivalPickings: 298,
    target: 1549,
  },
};

it.each(PRESET_NAMES)(
  "a new game of %s with people in the default seats on normal has that preset's settings, as tuned",
  (preset) => {
    const game = createGame({
      mode: "peaches",
      seed: 1,
      preset,
      difficulty: "normal",
      seats: createSeatPlans(DEFAULT_LINE_UP),
      people: createSeatPlans(DEFAULT_LINE_UP).map(({ id }) => id),
    });
    expect(game.world.settings).toEqual({ ...PRESETS[preset], ...GENERATED_SETTINGS[preset] });
  },
);
