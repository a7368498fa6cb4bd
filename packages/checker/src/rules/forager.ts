// What the Hunter's and the Finder's rules share: a limit on the load, and calling for help.
import { Player } from "@peaches/rules";
import { withMembers } from "../fixtures/patching";
import type { Case, Rule } from "../fixtures/rule";
import { EMPTY_MAP, type PlayerSetup, UNREACHABLE_TARGET } from "../fixtures/setup";
import type { TestContext } from "../fixtures/test-context";

const GROVE_PEACHES = 160;
const CALL_BELOW_HEALTH = 10;
/** How many rounds a class may take to notice that it needs help. */
const CALL_TIMEOUT_ROUNDS = 3;

interface LoadLimit {
  readonly full: number;
  readonly weak: number;
  readonly weakBelowHealth: number;
}

/** Tries the limit on taking, on losing and regaining health, and on receiving a Helper's basket. */
export function createLoadCase(role: string, { full, weak, weakBelowHealth }: LoadLimit): Case {
  return (context) => {
    const expectLoad = (
      action: string,
      details: Partial<PlayerSetup>,
      expected: number,
      map = "HG.",
    ): void => {
      const { health, peaches = 0 } = details;
      const game = context.createGame(`Ann, with ${health} health and ${peaches} peaches, ${action}.`, {
        map: [map, "...", "..."],
        rules: UNREACHABLE_TARGET,
        places: [
          { at: [0, 0], peaches: 5 },
          { at: [0, 1], peaches: GROVE_PEACHES },
        ],
        players: [
          { id: "Ann", role, ...details },
          { id: "Hal", role: "helper", script: ["interact Ann"] },
        ],
      });
      game
        .playScripts()
        .expectEqual("The number of peaches that Ann holds", game.getPlayer("Ann").pile.count, expected);
    };
    const max = Math.min(full, GROVE_PEACHES);
    for (const health of [100, weakBelowHealth, weakBelowHealth - 1, 1, 300]) {
      const details = { health, script: ["right", "take", "take"] };
      expectLoad(
        `takes all that she can of ${GROVE_PEACHES}`,
        details,
        health < weakBelowHealth ? weak : max,
      );
    }
    const fall = { peaches: 40, script: ["right"] };
    expectLoad("falls into a pit", { ...fall, health: 2 * weakBelowHealth - 2 }, weak, "HP.");
    expectLoad("falls into a pit", { ...fall, health: 2 * weakBelowHealth }, 40, "HP.");
    const meal = { health: weakBelowHealth - 1, script: ["right", "take", "eat", "take"] };
    expectLoad("fills up, eats a peach, and takes again", meal, Math.min(full, GROVE_PEACHES - 1));
    expectLoad(
      "is given a Helper's basket",
      { health: 5, peaches: weak - 1, script: ["call", "wait", "wait"] },
      weak,
    );
  };
}

function checkCalls(context: TestContext, role: string): void {
  const situations: [description: string, map: readonly string[], players: Partial<PlayerSetup>[]][] = [
    ["Ann has 9 health and no peaches.", EMPTY_MAP, [{ health: 9, at: [2, 2] }]],
    ["Ann and Bo have 1 health each.", EMPTY_MAP, [{ health: 1 }, { health: 1, at: [1, 2] }]],
    [
      "Ann has 5 health, and a full load.",
      ["H.....", "......", "......"],
      [{ health: 5, at: [2, 5], peaches: 25 }],
    ],
    ["Ann has 17 health, and pits all around.", ["HP.", "P..", "..G"], [{ health: 17 }]],
    ["Ann has 9 health, and a person chooses `call`.", EMPTY_MAP, [{ health: 9, script: ["call"] }]],
  ];
  for (const [description, map, details] of situations) {
    const players = details.map((each, index) => ({ id: index ? "Bo" : "Ann", role, ...each }));
    const game = context.createGame(description, { map, players });
    const silentRounds = new Map<Player, number>();
    game.observe((step) => {
      // A class may try a meal first.
      if (step.actor && step.findEvents("ate").length > 0) silentRounds.delete(step.actor);
      if (step.intent) return;
      for (const player of game.world.getPlayers()) {
        const hasCalled = game.world.calls.views.some(({ caller }) => caller === player.id);
        if (hasCalled || player.role.id !== role || !player.isActive || player.health >= CALL_BELOW_HEALTH)
          continue;
        silentRounds.set(player, (silentRounds.get(player) ?? 0) + 1);
        if (silentRounds.get(player) !== CALL_TIMEOUT_ROUNDS) continue;
        const name = game.getName(player);
        game.fail(
          `With less than 10 health, ${name} should call getHelp().`,
          `${name} had not called, with ${player.health} health.`,
        );
      }
    });
    game.playRounds(8);
  }
}

/** Calling `super.play()` is a fair way to call for help, but not if `play()` does nothing else. */
function detectBareOverride(context: TestContext, role: string): void {
  const game = context.createGame("Ann is in good health.", {
    map: ["H...", "....", "..PG"],
    places: [{ at: [2, 3], peaches: 5 }],
    players: [{ id: "Ann", role, at: [1, 1] }],
  });
  let [hasMoved, usesBasePlay] = [false, false];
  const { play } = Player.prototype;
  function spy(this: Player, turn?: Parameters<Player["play"]>[0]): unknown {
    usesBasePlay = true;
    return play.call(this, turn);
  }
  game.observe((step) => (hasMoved ||= step.entered !== undefined));
  withMembers(Player.prototype, { play: { value: spy, writable: true } }, () =>
    game.playUntil(() => hasMoved, 30),
  );
  if (usesBasePlay && !hasMoved) context.inheritedReason = "It holds only through super.play().";
}

export function createCallingRule(role: string): Rule {
  return {
    id: "C1",
    says: "With less than 10 health it calls for help.",
    isBehaviour: true,
    cases: [(context) => checkCalls(context, role), (context) => detectBareOverride(context, role)],
  };
}
