import type { Player } from "@peaches/rules";
import type { GameFixture, Observer } from "../fixtures/game-fixture";
import type { Rule } from "../fixtures/rule";
import { EMPTY_MAP, FIELD_ROLES, findCells, forEachSeed, generateMap, repeat } from "../fixtures/setup";
import type { TestContext } from "../fixtures/test-context";
import { createMixedGameCase } from "./mixed-game";

/** `deposits` is an object by player id, or a Map by id or by player. */
function readTally(game: GameFixture, player: Player): unknown {
  const deposits: unknown = Reflect.get(game.home, "deposits");
  if (deposits instanceof Map) return deposits.get(player.id) ?? deposits.get(player) ?? 0;
  if (typeof deposits === "object" && deposits) return Reflect.get(deposits, player.id) ?? 0;
  return game.fail(
    "Home should keep a tally of each player's deposits in a field `deposits`, by player.id.",
    "It had no such field.",
  );
}

function observeTally(game: GameFixture): Observer {
  return () => {
    for (const player of game.world.players) {
      const expected = game.world.homeRecords.deposits[player.id] ?? 0;
      game.expectEqual(
        `Home's tally for ${game.getName(player)}`,
        readTally(game, player) as number,
        expected,
      );
    }
  };
}

function checkDeposits(context: TestContext): void {
  const simple = context.createGame("Ann deposits 3 peaches, and then 4.", {
    map: EMPTY_MAP,
    players: [{ id: "Ann", role: "hunter", peaches: 7, script: ["drop 3", "drop"] }],
  });
  simple.observe(observeTally(simple)).playScripts();
  simple.expectEqual("The stockpile", simple.home.pile.count, 7);
  forEachSeed(3, (random, seed) => {
    const players = ["Ann", "Bo", "Cy"].map((id, index) => ({
      id,
      role: FIELD_ROLES[(seed + Math.max(1, index)) % 3] as string,
      name: index < 2 ? "Pat" : id,
      peaches: [{ count: 2, bad: true }, { count: random.between(20, 28) }],
      script: [
        ...Array.from({ length: 5 }, () => random.pick(["wait", "drop 1", "drop 2", "drop 7"])),
        "drop",
      ],
    }));
    const description = "Three players deposit in turn. Ann and Bo both have the name Pat.";
    const game = context.createGame(description, {
      seed,
      map: EMPTY_MAP,
      places: [{ at: [0, 0], peaches: 4 }],
      players,
    });
    game.observe(observeTally(game)).playScripts();
  });
  const spill = context.createGame(
    "Ann falls into a pit twice, and spills at Home what she can no longer carry.",
    {
      map: ["HP.", "...", "..."],
      players: [{ id: "Ann", role: "hunter", peaches: 40, script: ["right", "left", "right"] }],
    },
  );
  spill.observe(observeTally(spill)).playScripts();
}

function observeAnswers(game: GameFixture): Observer {
  return (step) => {
    const created = game.helpers.filter((helper) => step.hasCreated(helper));
    const dispatched = step.findEvents("dispatched");
    const waiting = game.world.calls.views.find(({ helper }) => !helper);
    if (!step.intent && waiting && game.home.pile.count > 0 && !game.isOver)
      game.fail(
        `Home should add a Helper for ${game.getName(game.world.getPlayer(waiting.caller))} to the world, with peaches from the stockpile.`,
        created.length > dispatched.length ? "The Helper had no peaches." : "No Helper was added.",
      );
    game.expectEqual("The number of new Helpers", created.length, dispatched.length);
    for (const helper of created) {
      game.expectEqual("The new Helper's location", game.getName(helper.location), "Home");
      game.expectEqual("The new Helper's health", helper.health, 100);
    }
  };
}

function checkAnswers(context: TestContext): void {
  forEachSeed(6, (random, seed) => {
    const stockpile = [8, 1, 40, 3, 5, 17][seed - 1] as number;
    const map = generateMap(random, { rows: 3, cols: 4 }, "H");
    const callers = ["Ann", "Bo", "Cy"].slice(0, seed === 1 ? 1 : 3).map((id, index) => ({
      id,
      role: (seed + index) % 2 ? "hunter" : "finder",
      at: random.pick(findCells(map, ".")),
      health: random.between(1, 9),
      script: [...repeat(index === 2 ? 1 : 0, "wait"), "call", "wait"],
    }));
    // The Helpers stand still, so that Home is not blamed for how they walk.
    const seats = callers.map(({ id }) => ({ id: `For${id}`, role: "helper", script: [] }));
    const peaches = [{ count: stockpile, ripeness: random.between(1, 10), bad: seed === 4 }];
    const callerNames = callers.map(({ id }) => id).join(", ");
    const description = `The stockpile is ${stockpile}. ${callers.length > 1 ? "Each of " : ""}${callerNames} calls for help.`;
    const places = findCells(map, "H").map((at) => ({ at, peaches }));
    const game = context.createGame(description, { seed, map, places, players: [...callers, ...seats] });
    game.observe(observeAnswers(game)).playRounds(3);
  });
}

export const HOME_RULES: readonly Rule[] = [
  {
    id: "H2",
    says: "Peaches that land at Home join the stockpile, and are tallied to whoever held them.",
    builtInMembers: ["recordDeposit"],
    cases: [checkDeposits],
  },
  {
    id: "H3",
    says: "Home answers each call for help with one new Helper, who has a basket from the stockpile.",
    builtInMembers: ["callForHelp"],
    cases: [
      checkAnswers,
      createMixedGameCase(undefined, (game) => {
        const observers = [observeAnswers(game), observeTally(game)];
        return (step) => observers.forEach((observer) => observer(step));
      }),
    ],
  },
];
