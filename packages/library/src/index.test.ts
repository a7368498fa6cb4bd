import { expect, test } from "vitest";
import * as library from "./index";

const { Bot, HunterBot, runScenario } = library;

// Names may be added to this list, and never removed.
test("the library exports exactly its public API", () => {
  expect(Object.keys(library).sort()).toEqual(
    `BearsDen Bot Clue DIRECTIONS Directions Droppy DroppyBot EmptyLocation FinderBot Helper HelperBot Home HunterBot LARGEST_BASKET Location
    Peach PeachGrove PeachHunter PeachPit PeachThief PitFinder Player Position RGB SmartyBot SmartyPants ThiefBot WARES World callHome directionTo
    findRoute formatItem handOver isA isDark isGrove isRough nearest neighbours nightfallOf parseItem peachesToWin pitRisk pitsAround priceOf proposeSale
    refuse retire runScenario samePosition step stepsBetween`.split(/\s+/),
  );
});

const ORCHARD = {
  map: ["H.G", "...", "..."],
  rules: { target: 5 },
  places: [{ at: [0, 2], peaches: 10 }],
  players: [{ id: "ann", role: "hunter" }],
  rounds: 30,
};

test("runScenario takes an object or a file's text, and the built-in bots play", () => {
  expect(runScenario(ORCHARD)).toMatchObject({ outcome: "won", seed: 1 });
  expect(runScenario(JSON.stringify(ORCHARD), { seed: 7 })).toMatchObject({ outcome: "won", seed: 7 });
});

test("a user's bot drives its role, and keeps its memory between turns", () => {
  class OneStep extends Bot {
    decide(_view, memory) {
      memory.round = (memory.round ?? -9) + 1;
      return { intent: memory.round < -7 ? { type: "move", direction: "down" } : { type: "wait" } };
    }
  }
  expect(runScenario(ORCHARD, { bots: { hunter: OneStep } }).players[0].at).toEqual([1, 0]);
});

function createHunterOptions(getIntent) {
  const hunter = class Mine extends Bot {
    decide = (view, memory) => ({ intent: getIntent(view, memory) ?? { type: "wait" } });
  };
  return { bots: { hunter } };
}

test("a user's bot can keep any value in its memory", () => {
  const counter = createHunterOptions((view, memory) => {
    (memory.views ??= new Set()).add(view);
    if (memory.views.size === 3) return { type: "move", direction: "down" };
  });
  expect(runScenario(ORCHARD, counter).players[0].at).toEqual([1, 0]);
});

test("a user's bot cannot change the game through its view", () => {
  const mutatingBot = createHunterOptions((view) => {
    view.you.at[1] = 2;
    view.settings.target = -1;
  });
  expect(runScenario(ORCHARD, mutatingBot)).toMatchObject({ outcome: "playing", players: [{ at: [0, 0] }] });
});

test("a user's bot's refusals appear in the result, and exceeding the free intent limit throws", () => {
  const refusedBot = createHunterOptions(() => ({ type: "move", direction: "up" }));
  const refusal = { player: "ann", message: "That is the edge of the world." };
  expect(runScenario({ ...ORCHARD, rounds: 2 }, refusedBot).refusals).toMatchObject([refusal, refusal]);
  const loopingBot = createHunterOptions(() => ({ type: "stance" }));
  expect(() => runScenario(ORCHARD, loopingBot)).toThrow("Mine: It answered with more than 24 free intents");
});

test("a user's bot can read rough ground, pit counts and dusk from its view", () => {
  const { isDark, isRough, nightfallOf, pitRisk, pitsAround } = library;
  let read;
  const { hunter } = createHunterOptions((view) => {
    read = [
      isRough(view, [0, 1]),
      pitsAround(view, [0, 0]),
      pitRisk(view, [0, 1]),
      isDark(view, [2, 6], 90),
      nightfallOf(view),
    ];
  }).bots;
  const scenario = {
    format: 2,
    preset: "adventure",
    rules: { roundLimit: 90, duskRounds: 9 },
    rounds: 1,
    map: ["HP.....", ".......", "......."],
    players: [{ id: "fay", role: "finder" }],
  };
  runScenario(scenario, { bots: { finder: hunter } });
  expect(read).toEqual([true, 1, 1, true, 90]);
});

test("an empty subclass of a built-in bot plays identically", () => {
  class Mine extends HunterBot {}
  expect(runScenario(ORCHARD, { bots: { hunter: Mine } })).toEqual(runScenario(ORCHARD));
});

test("runScenario throws the errors of bots, mods and the scenario", () => {
  const error = new Error("mine");
  class ThrowingBot extends Bot {
    decide() {
      throw error;
    }
  }
  class InvalidResultBot extends Bot {
    decide = () => "left";
  }
  expect(() => runScenario(ORCHARD, { bots: { hunter: ThrowingBot } })).toThrow(error);
  expect(() => runScenario(ORCHARD, { bots: { hunter: InvalidResultBot } })).toThrow(
    'InvalidResultBot: decide returned "left"',
  );
  expect(() => runScenario(ORCHARD, { bots: { hunters: HunterBot } })).toThrow('no role "hunters"');
  expect(() => runScenario(ORCHARD, { mods: [HunterBot] })).toThrow(
    "mods[0]: It exports no location or role",
  );
  expect(() => runScenario({ ...ORCHARD, map: ["H.Z", "...", "..."] })).toThrow('"Z" is not a map letter');
});
