import { createHash } from "node:crypto";
import { BotDrivers } from "@peaches/bots";
import {
  BUILT_IN_REGISTRY,
  createDefaultLineUp,
  createGame,
  createRunner,
  createSeatPlans,
  DEFAULT_LINE_UP,
  getTile,
  restoreGame,
} from "@peaches/rules";
import { describe, expect, test } from "vitest";
import {
  BearsDen,
  Droppy,
  Helper,
  Home,
  isA,
  Location,
  Peach,
  PeachGrove,
  PeachHunter,
  PeachPit,
  PeachThief,
  PitFinder,
  runScenario,
  SmartyPants,
} from "../index";
import { createModGame, KIND, loadMods, ROLE, Well } from "../testing/mods";
import { SOLUTIONS } from "../testing/hook-solutions";

const BUILT_INS = [
  Home,
  Peach,
  PeachGrove,
  PeachPit,
  BearsDen,
  PeachHunter,
  PitFinder,
  SmartyPants,
  Helper,
  PeachThief,
  Droppy,
];
const createEmptySubclasses = () => BUILT_INS.map((BuiltIn) => class Mine extends BuiltIn {});
const startGame = (registry, preset = "classic", seed = 1) =>
  preset === "droppy"
    ? createGame({ mode: "droppy", seed, seats: createSeatPlans({ catcher: 2 }), registry })
    : createGame({
        mode: "peaches",
        seed,
        preset,
        difficulty: "normal",
        seats: createSeatPlans(DEFAULT_LINE_UP),
        registry,
      });
const saveAndRestore = (game, registry) => restoreGame(JSON.parse(JSON.stringify(game.save())), registry);

const sortEntries = (event) => Object.entries(event).sort(([a], [b]) => (a < b ? -1 : 1));

/**
 * Hashes every intent, event and seat state of a game of bots, which is saved and restored every 60 rounds.
 */
function computeDigest(registry, preset, seed) {
  const hash = createHash("sha256");
  const bots = new BotDrivers(seed);
  const seen = new Set();
  let game = startGame(registry, preset, seed);
  while (!game.ending) {
    const runner = createRunner(game, { bots });
    runner.onMove(({ act, events }) => {
      for (const { event } of events) seen.add(event.type);
      // A class that announces its own theft is scored only when the meeting is over.
      const inOrder = events.toSorted(
        (a, b) => (a.event.type === "reachedGoal") - (b.event.type === "reachedGoal"),
      );
      hash.update(
        JSON.stringify([act?.intent, inOrder.map(({ event, witnesses }) => [sortEntries(event), witnesses])]),
      );
    });
    for (let round = 0; round < 60 && !game.ending; round++) {
      runner.playRound();
      hash.update(
        JSON.stringify([game.state.world?.home, game.state.seats.map((id) => game.state.getSeatState(id))]),
      );
    }
    game = saveAndRestore(game, registry);
  }
  return { digest: hash.digest("hex"), seen: [...seen] };
}

describe.each([
  ["classic", 1, ["deposited", "reported"]],
  ["classic", 2, ["deposited", "reported"]],
  ["adventure", 1, ["rescued", "retired", "sold", "stole", "caught"]],
  ["droppy", 1, ["caught"]],
])("a whole game of %s on seed %i", { timeout: 60_000 }, (preset, seed, events) => {
  test("is the same with ten empty subclasses, and with all ten written from the base classes", () => {
    const plain = computeDigest(BUILT_IN_REGISTRY, preset, seed);
    expect(plain.seen).toEqual(expect.arrayContaining(events));
    for (const classes of [createEmptySubclasses(), Object.values(SOLUTIONS)]) {
      const { registry, errors } = loadMods(classes);
      expect([registry.replaced.length, computeDigest(registry, preset, seed), errors]).toEqual([
        10,
        plain,
        [],
      ]);
    }
  });
});

test("replacements add no kind, role or seat, and a generated world uses them", () => {
  const { registry } = loadMods(Object.values(SOLUTIONS));
  expect([registry.locations, registry.roles, createDefaultLineUp(registry)]).toEqual([
    BUILT_IN_REGISTRY.locations,
    BUILT_IN_REGISTRY.roles,
    DEFAULT_LINE_UP,
  ]);
  const { world } = startGame(registry);
  const { board } = world.seats.get("helper-seat-1").sideGame;
  const instances = [world.home, ...world.landmarks, world.addHelper(), ...world.players, board];
  for (const Class of Object.values(SOLUTIONS))
    expect(
      instances.some((each) => each instanceof Class),
      Class.name,
    ).toBe(true);
});

test("isA matches a class by its description or its ancestors", () => {
  class Porter extends SOLUTIONS.hunter {
    static role = ROLE;
  }
  const { player, registry } = createModGame(Porter);
  expect([PeachHunter, Porter, PitFinder, PeachGrove].map((Class) => isA(player, Class))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(registry.roles.at(-1).like).toBe("hunter");
});

test.each([
  [class A extends Home {}, SOLUTIONS.home, "The built-in Home is replaced here and in a.ts"],
  [class A extends Droppy {}, SOLUTIONS.droppy, "The built-in Droppy is replaced here and in a.ts"],
])("two replacements of one built-in are refused with both files' names: %#", (one, other, message) => {
  expect(() => loadMods([one], [other])).toThrow(`b.ts: ${message}`);
});

describe("a saved game", () => {
  test.each([
    ["classic", SOLUTIONS.home, "Home"],
    ["classic", SOLUTIONS.helper, "Helper"],
    ["classic", SOLUTIONS.droppy, "Droppy"],
    ["droppy", SOLUTIONS.droppy, "Droppy"],
  ])("of %s names the replacement that it needs: %#", (preset, Class, name) => {
    const game = startGame(loadMods([Class]).registry, preset);
    expect(() => saveAndRestore(game, BUILT_IN_REGISTRY)).toThrow(`its own "${name}"`);
  });

  test("that began with the built-ins continues with them", () => {
    const { world } = saveAndRestore(startGame(BUILT_IN_REGISTRY), loadMods([SOLUTIONS.home]).registry);
    expect(world.home.constructor).toBe(Home);
  });
});

describe("a replaced Home or Helper", () => {
  const RESCUE = {
    map: ["H..", "...", "..."],
    places: [{ at: [0, 0], peaches: 9 }],
    players: [
      {
        id: "ann",
        role: "hunter",
        at: [0, 2],
        health: 5,
        peaches: 1,
        script: ["call", "wait", "wait", "wait", "wait"],
      },
    ],
  };
  test("may declare fields with common names", () => {
    class Listing extends SOLUTIONS.home {
      callers = [];
    }
    class Noting extends SOLUTIONS.helper {
      mission = "mine";
    }
    expect(runScenario(RESCUE, { mods: [Listing, Noting] })).toEqual(runScenario(RESCUE));
  });

  test("may override sendTo with only receive(), if it extends Helper", () => {
    class Own extends Helper {
      sendTo(_caller, basket) {
        this.receive(basket);
      }
    }
    expect(runScenario(RESCUE, { mods: [Own] })).toEqual(runScenario(RESCUE));
  });

  test("that throws between creating and sending a Helper leaves no Helper in the world", () => {
    class ThrowingHome extends SOLUTIONS.home {
      callForHelp() {
        this.createHelper();
        throw new Error("oops");
      }
    }
    const { game, player, errors } = createModGame(ThrowingHome, "hunter", "H..");
    game.world.home.addPeach(new Peach(5));
    game.world.calls.open(player);
    game.closeRound();
    expect([game.world.presentPlayers, errors]).toEqual([[player], ["a.ts: Error: oops"]]);
  });
});

test("a pile that a mod changes directly updates the views", () => {
  class Spring extends Well {
    static kind = KIND;
    exit(player) {
      super.exit(player);
      this.world.location([0, 2]).pile.add(this.world.grow(3));
    }
  }
  const { game, seat, walk } = createModGame(Spring);
  game.state.getMap({ scope: "whole" }).takeChanges();
  walk("right", "down");
  expect(game.state.getMap({ scope: "whole" }).takeChanges()).toEqual([2]);
  expect(game.getView(seat).tileAt([0, 2]).peaches).toBe(3);
});

describe("a grove with a kind of its own", () => {
  class Orchard extends PeachGrove {
    static kind = { ...KIND, id: "orchard" };
  }
  const MAP = { format: 2, map: ["H.W", "...", "..."], rules: { target: 5 } };

  test("has trees, peaches and some bees in a generated world", () => {
    const { world } = startGame(loadMods([Orchard]).registry);
    const tiles = world.landmarks
      .filter((place) => place instanceof Orchard)
      .map((place) => getTile(world, place));
    expect(tiles).toMatchObject(Array(3).fill({ peaches: 20, notes: { trees: 2 } }));
    expect(tiles.filter(({ notes }) => notes.bees)).toHaveLength(2);
  });

  test("takes bees from a scenario, and is sold by SmartyPants and picked by a bot as a grove is", () => {
    const playOn = (letter, mods) =>
      runScenario(
        {
          ...MAP,
          map: [`H.....${letter}`, ".......", "......."],
          rules: { target: 20 },
          places: [{ at: [0, 6], peaches: 30, bees: true }],
          players: [
            { id: "sam", role: "smarty", at: [1, 0], script: ["interact ann"] },
            { id: "ann", role: "hunter", at: [1, 0], peaches: 7 },
          ],
          rounds: 40,
        },
        { mods },
      ).log.join("\n");
    const log = playOn("W", [Orchard]);
    expect(log).toMatch(/was told of the orchard[^]*bee[^]*the team wins/);
    expect(log.replace("the orchard", "a grove")).toBe(playOn("G", []));
  });
});

test("a pit with a custom damage cause still lames", () => {
  class Hole extends Location {
    static kind = PeachPit.kind;
    enter(player) {
      super.enter(player);
      player.hurt(50, "a tumble");
    }
  }
  const players = [{ id: "ann", role: "hunter", script: ["right"] }];
  const scenario = { format: 2, rules: { lameness: true }, map: ["HP.", "...", "..."], players };
  expect(runScenario(scenario, { mods: [Hole] }).players[0].lame).toBe(true);
});
