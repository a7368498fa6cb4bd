import type { Peach } from "@peaches/rules";
import { expectProbability } from "../fixtures/fixture";
import type { GameFixture } from "../fixtures/game-fixture";
import type { Rule } from "../fixtures/rule";
import {
  AMPLE_HEALTH,
  EMPTY_MAP,
  findCells,
  forEachSeed,
  type Peaches,
  type PlayerSetup,
  repeat,
} from "../fixtures/setup";
import type { ObservedStep } from "../fixtures/step";
import type { TestContext } from "../fixtures/test-context";
import { createMixedGameCase } from "./mixed-game";
import { expectWandering } from "./movement";

const STEAL_PROBABILITY = 3 / 4;

interface Theft {
  readonly game: GameFixture;
  readonly step: ObservedStep;
  /** What the victim held, and what it lost, oldest first. */
  readonly held: readonly Peach[];
  readonly stolen: readonly Peach[];
}

function checkTaking(context: TestContext): void {
  forEachSeed(2, (random, seed) => {
    const map = ["H...G", ".....", "...G.", ".G...", "....."];
    const cells = findCells(map, ".G").filter(([row, col]) => row !== 2 || col !== 2);
    const game = context.createGame("Tom is a Thief, and peaches lie all around.", {
      seed,
      map,
      places: [{ at: [0, 0], peaches: 5 }, ...cells.map((at) => ({ at, peaches: random.between(1, 4) }))],
      players: [{ id: "Tom", role: "thief", at: [2, 2] }],
    });
    const tom = game.getPlayer("Tom");
    game.observe((step) => {
      const { location } = step.getBefore(tom);
      if (step.entered && location !== game.home && location.pile.count > 0)
        game.fail(
          "Tom should take the peaches that he finds.",
          `He left ${location.pile.count} at ${game.getName(location)}.`,
        );
    });
    expectWandering(game, "Tom", () => cells.every((at) => game.world.location(at).pile.count === 0));
  });
}

/** Plays Tom's meetings with Ann, and calls `onTheft` for each in which she had peaches and he was active. */
function playThefts(
  context: TestContext,
  seed: number,
  [thief, victim]: readonly [Partial<PlayerSetup>, Partial<PlayerSetup> & { role: string }],
  onTheft: (theft: Theft) => void,
): GameFixture {
  const game = context.createGame(`Tom, a Thief, keeps meeting Ann, a ${victim.role}.`, {
    seed,
    map: EMPTY_MAP,
    rules: { meetAgainAfter: 0 },
    players: [
      { id: "Tom", role: "thief", at: [1, 1], health: AMPLE_HEALTH, script: [], ...thief },
      { id: "Ann", at: [1, 1], script: [], ...victim },
    ],
  });
  const [tom, ann] = [game.getPlayer("Tom"), game.getPlayer("Ann")];
  game.observe((step) => {
    const held = step.getBefore(ann).peaches;
    if (!step.hasMeeting(tom, ann) || held.length === 0) return;
    const kept = new Set(step.getAfter(ann).peaches);
    onTheft({ game, step, held, stolen: held.filter((peach) => !kept.has(peach)) });
  });
  return game.playScripts();
}

function checkVictims(context: TestContext): void {
  for (const role of ["hunter", "finder"]) {
    const ways = [
      [{ script: repeat(24, "interact Ann") }, { role, peaches: 3 }],
      [{ script: repeat(24, "left", "right") }, { role, peaches: 1 }],
      [{}, { role, peaches: 2, script: repeat(24, "left", "right") }],
    ] as const;
    for (const [index, players] of ways.entries()) {
      const game = playThefts(context, index + 1, players, () => undefined);
      game.expectEqual(
        "In the end, the number of peaches that Ann has left",
        game.getPlayer("Ann").pile.count,
        0,
      );
    }
  }
  // The invariants forbid a theft from another Thief.
  const game = playThefts(
    context,
    1,
    [{ script: repeat(12, "interact Ann") }, { role: "thief", peaches: 9 }],
    () => undefined,
  );
  game.expectEqual("The number of peaches that Ann has left", game.getPlayer("Ann").pile.count, 9);
}

function checkProbability(context: TestContext): void {
  /** By the number of peaches stolen so far in that theft, with 6 and more together. */
  const attempts = Array.from({ length: 7 }, () => ({ hitCount: 0, trialCount: 0 }));
  const recordTheft = ({ held, stolen }: Theft): void => {
    for (let index = 0; index <= stolen.length && index < held.length; index++) {
      const counts = attempts[Math.min(index, attempts.length - 1)] as (typeof attempts)[number];
      counts.trialCount++;
      if (index < stolen.length) counts.hitCount++;
    }
  };
  const games = Array.from({ length: 24 }, (_, index) => {
    const victim = {
      role: index % 2 ? "finder" : "hunter",
      peaches: 100,
      script: repeat(14, "interact Tom"),
    };
    return playThefts(context, index + 1, [{ script: repeat(14, "interact Ann") }, victim], recordTheft);
  });
  const game = games.at(-1) as GameFixture;
  const sum = (key: "hitCount" | "trialCount"): number =>
    attempts.reduce((total, each) => total + each[key], 0);
  for (const [index, { hitCount, trialCount }] of attempts.entries()) {
    const attempt = index < attempts.length - 1 ? `attempt number ${index + 1}` : "each later attempt";
    expectProbability(game, `${attempt} of a theft should succeed`, hitCount, trialCount, STEAL_PROBABILITY);
  }
  expectProbability(game, "an attempt should succeed", sum("hitCount"), sum("trialCount"), STEAL_PROBABILITY);
}

function checkMeal({ game, step, held, stolen }: Theft): void {
  const tom = game.getPlayer("Tom");
  const remaining = new Set(game.listPeaches());
  const eaten = [...step.getBefore(tom).peaches, ...stolen].filter((peach) => !remaining.has(peach));
  game.expectEqual(
    `After stealing ${stolen.length}, the number of peaches that Tom eats`,
    eaten.length,
    Math.min(1, stolen.length),
  );
  const [meal] = eaten;
  if (!meal) return;
  // A class may steal from either end of the victim's list, or from anywhere in it.
  const isFromFront = stolen.every((peach, index) => peach === held[index]);
  const isFromBack = stolen.every((peach, index) => peach === held[held.length - stolen.length + index]);
  const isFirst =
    (isFromFront && meal === stolen[0]) ||
    (isFromBack && meal === stolen.at(-1)) ||
    (!isFromFront && !isFromBack && stolen.includes(meal));
  if (!isFirst)
    game.fail("Tom should eat the first peach that he steals.", `He ate another, a ${String(meal)}.`);
  if (!tom.isActive)
    game.expectEqual("Since that put Tom out, the number of peaches stolen", stolen.length, 1);
}

function checkMeals(context: TestContext): void {
  let mealCount = 0;
  const handleTheft = (theft: Theft): void => {
    checkMeal(theft);
    if (theft.stolen.length > 0) mealCount++;
  };
  forEachSeed(10, (random, seed) => {
    const isFatal = seed > 3;
    const peaches: Peaches = Array.from({ length: 30 }, () => ({
      ripeness: random.between(isFatal ? 5 : 1, 9),
      bad: isFatal || random.chance(0.3),
    }));
    const thief = {
      health: isFatal ? 5 : 100,
      peaches: [{ ripeness: 10 }],
      script: repeat(8, "interact Ann"),
    };
    const game = playThefts(
      context,
      seed,
      [thief, { role: seed % 2 ? "hunter" : "finder", peaches }],
      handleTheft,
    );
    if (seed === 10 && mealCount === 0)
      game.fail("Tom should steal a peach and eat it.", "He had stolen none.");
  });
}

export const THIEF_RULES: readonly Rule[] = [
  {
    id: "T1",
    says: "It wanders, and takes the peaches that it finds along the way.",
    isBehaviour: true,
    cases: [checkTaking],
  },
  {
    id: "T2a",
    says: "It steals from the Hunters and Finders that it meets, and from nobody else.",
    builtInMembers: ["interact"],
    cases: [checkVictims],
  },
  {
    id: "T2b",
    says: "It steals one peach with probability ¾, again and again, until it fails or the victim has none.",
    dependsOn: ["T2a"],
    builtInMembers: ["interact"],
    cases: [checkProbability],
  },
  {
    id: "T3",
    says: "It eats the first peach of each theft at once, good or bad. If that puts it out, the theft ends.",
    dependsOn: ["T2a"],
    builtInMembers: ["interact"],
    cases: [checkMeals, createMixedGameCase("thief")],
  },
];
