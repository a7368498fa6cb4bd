import { getRecord, getStatus, type Player, type Position } from "@peaches/rules";
import type { GameFixture, Observer } from "../fixtures/game-fixture";
import type { Rule } from "../fixtures/rule";
import { EMPTY_MAP, findCells, forEachSeed, generateMap, type PlayerSetup, repeat } from "../fixtures/setup";
import type { TestContext } from "../fixtures/test-context";
import { createMixedGameCase } from "./mixed-game";

/** For each leg of a rescue, which is at most 12 steps long. */
const LEG_TIMEOUT_ROUNDS = 30;

function createCaller(id: string, at: Position, walk: readonly string[] = []): PlayerSetup {
  return { id, role: id === "Ann" ? "hunter" : "finder", at, health: 5, script: ["call", ...walk] };
}

function createRescue(
  context: TestContext,
  description: string,
  map: readonly string[],
  players: readonly PlayerSetup[],
  stockpile = 12,
): GameFixture {
  const places = findCells(map, "H").map((at) => ({ at, peaches: stockpile }));
  return context.createGame(description, { map, places, players });
}

/** Rescues in which the Helpers follow their own `play()`. Each has played the round in which Home sends them. */
function playRescues(context: TestContext, run: (game: GameFixture) => void): void {
  const play = (description: string, map: readonly string[], ...players: PlayerSetup[]): void =>
    run(createRescue(context, description, map, players).playRounds(1));
  const open = [".......", ".......", "...H...", ".......", "......."];
  play("Ann calls for help from [2, 2].", EMPTY_MAP, createCaller("Ann", [2, 2]));
  play(
    "Ann and Bo call for help from opposite corners.",
    open,
    createCaller("Ann", [0, 0]),
    createCaller("Bo", [4, 6]),
  );
  play("Ann calls for help, and later Bo does.", open, createCaller("Ann", [2, 4]), {
    ...createCaller("Bo", [4, 0]),
    script: [...repeat(6, "wait"), "call"],
  });
  play(
    "Ann calls for help, and then walks on.",
    open,
    createCaller("Ann", [0, 4], ["right", "right", "down", "down", "down", "down"]),
  );
  forEachSeed(4, (random) => {
    const map = generateMap(random, { rows: 5, cols: 6 }, "HGPB");
    const [first, second] = random.shuffled(findCells(map, ".")) as [Position, Position];
    const bystander = { id: "Cy", role: "hunter", name: "Ann", at: second, script: [] };
    play("Ann calls for help, in a world with a pit and a den.", map, createCaller("Ann", first), bystander);
  });
}

function getCaller(game: GameFixture, helper: Player): Player {
  return game.world.getPlayer(getRecord(helper).caller as string);
}

/** Plays until every scripted call has a Helper for which `isDone`. Returns a Helper for which that timed out. */
function findOverdueHelper(
  game: GameFixture,
  isDone: (helper: Player) => boolean,
  timeoutRounds: number,
): Player | undefined {
  const done = new Set<Player>();
  game.observe(() => game.helpers.forEach((helper) => isDone(helper) && done.add(helper)));
  const findPending = (): Player | undefined => game.helpers.find((helper) => !done.has(helper));
  game.playScripts().playUntil(() => !findPending(), game.round + timeoutRounds);
  return findPending();
}

function checkApproach(game: GameFixture): void {
  // Either reading passes: it follows the caller, or goes to where the call came from.
  const isWithCaller = (helper: Player): boolean =>
    [getCaller(game, helper).location, getRecord(getCaller(game, helper)).start].includes(helper.location);
  const helper = findOverdueHelper(game, isWithCaller, LEG_TIMEOUT_ROUNDS);
  if (!helper) return;
  const caller = getCaller(game, helper);
  game.fail(
    `The Helper should reach ${game.getName(caller)}, who is at ${game.getName(caller.location)}.`,
    `The Helper had not, and was at ${game.getName(helper.location)}.`,
  );
}

/** Whenever a Helper meets its caller with a basket, all of it must change hands. */
function observeDelivery(game: GameFixture): Observer {
  return (step) => {
    for (const helper of game.helpers) {
      const caller = getCaller(game, helper);
      const carriedCount = step.getBefore(helper).peaches.length;
      const delivery = step.findEvents("rescued").find(({ player }) => player === helper.id);
      if (!delivery && !(step.hasMeeting(helper, caller) && carriedCount > 0)) continue;
      const eatenCount = step.findEvents("ate").filter(({ player }) => player === helper.id).length;
      const subject = `The number of peaches that the Helper hands to ${game.getName(caller)}`;
      game.expectEqual(subject, delivery?.count ?? 0, carriedCount - eatenCount);
    }
  };
}

function checkDrivenDelivery(context: TestContext): void {
  for (const stockpile of [12, 1, 4]) {
    const ways: [string, PlayerSetup, string[]][] = [
      [
        "A person walks the Helper past Cy, who also has the name Ann, to Ann.",
        createCaller("Ann", [0, 2]),
        ["right", "right"],
      ],
      ["Bo calls for help, and walks into the Helper.", createCaller("Bo", [1, 0], ["up"]), []],
      [
        "Ann calls for help at Home, and a person has the Helper interact with her.",
        createCaller("Ann", [0, 0]),
        ["interact Ann"],
      ],
    ];
    for (const [description, caller, script] of ways) {
      const bystander: PlayerSetup = {
        id: "Cy",
        role: "hunter",
        name: "Ann",
        at: [0, 1],
        health: 5,
        script: [],
      };
      const game = createRescue(
        context,
        description,
        EMPTY_MAP,
        [caller, bystander, { id: "Hal", role: "helper", script }],
        stockpile,
      );
      game.observe(observeDelivery(game)).playRounds(3);
    }
  }
}

function checkReturn(game: GameFixture): void {
  game.observe(observeDelivery(game));
  const helper = findOverdueHelper(game, (each) => getStatus(each) === "retired", 2 * LEG_TIMEOUT_ROUNDS);
  const caller = helper && getCaller(game, helper);
  const hasMissedCaller = caller && caller.location !== getRecord(caller).start && helper.pile.count > 0;
  if (helper && !hasMissedCaller)
    game.fail(
      "The Helper should deliver its basket, and then walk Home.",
      `The Helper was at ${game.getName(helper.location)}, with ${helper.pile.count} peaches.`,
    );
}

function checkCallerAtHome(context: TestContext): void {
  const description =
    "Ann calls for help at Home, where the Helper starts, so that no step brings them together.";
  checkReturn(createRescue(context, description, EMPTY_MAP, [createCaller("Ann", [0, 0])]).playRounds(1));
}

function checkBear(context: TestContext): void {
  for (const stockpile of [5, 2]) {
    const seat = { id: "Hal", role: "helper", script: ["payBears on", "right", "left", "right"] };
    const description = `A person walks the Helper into a den twice, with ${stockpile} peaches.`;
    const game = createRescue(
      context,
      description,
      ["HB.", "...", "..."],
      [createCaller("Ann", [2, 2]), seat],
      stockpile,
    );
    const [helper] = game.playRounds(4).helpers as [Player];
    game.expectEqual("The number of peaches that the Helper holds", helper.pile.count, stockpile);
    game.expectEqual("The Helper's health", helper.health, 50);
  }
}

export const HELPER_RULES: readonly Rule[] = [
  {
    id: "E1",
    says: "It walks to its caller.",
    builtInMembers: ["play"],
    isBehaviour: true,
    cases: [(context) => playRescues(context, checkApproach)],
  },
  {
    id: "E2a",
    says: "On meeting its caller, and nobody else, it hands over every peach that it carries.",
    builtInMembers: ["interact"],
    cases: [checkDrivenDelivery],
  },
  {
    id: "E2b",
    says: "It delivers its basket by its own play(), and then walks Home.",
    dependsOn: ["E1", "E2a"],
    builtInMembers: ["play"],
    isBehaviour: true,
    cases: [(context) => playRescues(context, checkReturn), checkCallerAtHome],
  },
  {
    id: "E3",
    says: "It never pays a bear.",
    builtInMembers: ["payBear"],
    cases: [checkBear, createMixedGameCase("helper")],
  },
];
