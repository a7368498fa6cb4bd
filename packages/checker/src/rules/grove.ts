import { expectProbability } from "../fixtures/fixture";
import type { GameFixture } from "../fixtures/game-fixture";
import type { Rule } from "../fixtures/rule";
import { AMPLE_HEALTH, FIELD_ROLES, findCells, repeat } from "../fixtures/setup";
import type { TestContext } from "../fixtures/test-context";
import { observeEntries } from "./entries";
import { createMixedGameCase } from "./mixed-game";

const STING_DAMAGE = 5;
const GROVE_COUNT = 12;

interface Sample {
  readonly game: GameFixture;
  readonly entries: readonly { name: string; entryCount: number; damage: number }[];
  /** What one sting costs in this class, so that a wrong cost fails one rule only. It is 0 if no bee stung. */
  readonly stingDamage: number;
}

/** Each of `playerCount` players enters each of `groveCount` groves `passCount` times. */
function sampleEntries(
  context: TestContext,
  playerCount: number,
  groveCount: number,
  passCount: number,
): Sample {
  const map = [`.${"G".repeat(groveCount)}.`, `H${".".repeat(groveCount + 1)}`, ".".repeat(groveCount + 2)];
  const script = Array.from({ length: passCount }, (_, pass) =>
    repeat(groveCount + 1, pass % 2 ? "left" : "right"),
  ).flat();
  const players = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
    .slice(0, playerCount)
    .map((id, index) => ({
      id,
      role: FIELD_ROLES[index % 3] as string,
      name: index < 2 ? "Pat" : id,
      at: [0, 0] as const,
      health: AMPLE_HEALTH,
      script,
    }));
  const places = findCells(map, "G").map((at) => ({ at, bees: true }));
  const description = `Each of ${playerCount} players enters each grove ${passCount} times. There are bees, and Ann and Bo both have the name Pat.`;
  const game = context.createGame(description, { map, places, players });
  const entries: Sample["entries"][number][] = [];
  game.observe(
    observeEntries("grove", ({ step, player, entryCount }) =>
      entries.push({ name: game.getName(player), entryCount, damage: Math.abs(step.getHealthLoss(player)) }),
    ),
  );
  game.playScripts();
  return { game, entries, stingDamage: entries.reduce((divisor, { damage }) => findGcd(divisor, damage), 0) };
}

function findGcd(a: number, b: number): number {
  return b < 0.01 ? a : findGcd(b, a % b);
}

function checkStingDamage(context: TestContext): void {
  const { game, entries, stingDamage } = sampleEntries(context, 4, 4, 4);
  if (stingDamage === STING_DAMAGE) return;
  const losses = [...new Set(entries.map(({ damage }) => damage))].sort((a, b) => a - b);
  game.fail(
    `Bees should sting, for ${STING_DAMAGE} health a sting.`,
    stingDamage === 0
      ? "Nobody had been stung."
      : `The losses on entering had been ${losses.slice(0, 6).join(", ")}.`,
  );
}

function checkHarvest(context: TestContext): void {
  for (const bees of [false, true]) {
    const script = [
      ...repeat(6, "right", "left"),
      "right",
      "take 3",
      "left",
      "right",
      "take",
      "left",
      "right",
    ];
    const game = context.createGame(
      `Ann keeps entering a grove of 8 peaches, which has ${bees ? "" : "no "}bees.`,
      {
        map: ["HG.", "...", "..."],
        places: [{ at: [0, 1], peaches: 8, bees }],
        players: [{ id: "Ann", role: "hunter", health: bees ? AMPLE_HEALTH : 100, script }],
      },
    );
    const ann = game.getPlayer("Ann");
    game.observe(() => bees || game.expectEqual("Ann's health", ann.health, 100));
    game.playScripts().expectEqual("The number of peaches that Ann could take", ann.pile.count, 8);
  }
}

function checkBeeCount(context: TestContext): void {
  const { game, entries, stingDamage } = sampleEntries(context, 8, GROVE_COUNT, 2);
  const expectAtMost = ({ game, entries }: Sample): void => {
    for (const { name, entryCount, damage } of entries)
      if (damage > entryCount * stingDamage)
        game.fail(
          `On a player's entry number ${entryCount} to one grove, the most stings should be ${entryCount}.`,
          `${name} had lost ${damage} health on such an entry.`,
        );
  };
  expectAtMost({ game, entries, stingDamage });
  for (const count of [1, 2]) {
    const max = Math.max(...entries.map(({ entryCount, damage }) => (entryCount === count ? damage : 0)));
    if (max === 0 || max < count * stingDamage)
      game.fail(
        `On entry number ${count}, the number of stings should sometimes be ${count}.`,
        `In ${8 * GROVE_COUNT} such entries, the most health lost had been ${max}.`,
      );
  }
  // The class's own probability, so that a wrong one fails only G2c.
  const probability =
    entries.reduce((sum, each) => sum + each.damage / each.entryCount, 0) / stingDamage / entries.length;
  const long = sampleEntries(context, 3, 1, 40);
  expectAtMost(long);
  const late = long.entries.filter(({ entryCount }) => entryCount > 30);
  if (!late.some(({ entryCount, damage }) => damage >= 0.7 * probability * entryCount * stingDamage))
    long.game.fail(
      "There should be one more bee on each entry, with no limit.",
      `On entries 31 to 40, the most health lost had been ${Math.max(...late.map(({ damage }) => damage))}.`,
    );
}

function checkProbability(context: TestContext): void {
  const { game, entries, stingDamage } = sampleEntries(context, 8, 6, 10);
  const countStings = (damage: number): number => (damage === 0 ? 0 : Math.round(damage / stingDamage));
  const stingCount = entries.reduce((sum, { damage }) => sum + countStings(damage), 0);
  const beeCount = entries.reduce((sum, { entryCount }) => sum + entryCount, 0);
  expectProbability(game, "a bee should sting", stingCount, beeCount, 1 / 2);
  for (let count = 1; count <= 10; count++) {
    const stings = entries
      .filter(({ entryCount }) => entryCount === count)
      .map(({ damage }) => countStings(damage));
    const total = stings.reduce((sum, each) => sum + each, 0);
    expectProbability(
      game,
      `on entry number ${count} a bee should sting`,
      total,
      count * stings.length,
      1 / 2,
    );
    const unanimousCount = stings.filter((each) => each === 0 || each === count).length;
    const outcome = `since each bee has its own chance, all or none of ${count} should sting`;
    expectProbability(game, outcome, unanimousCount, stings.length, 2 / 2 ** count);
  }
}

export const GROVE_RULES: readonly Rule[] = [
  {
    id: "G2a",
    says: "In a grove that has bees, and in no other, a sting costs 5 health. Its peaches can be taken, and never grow back.",
    builtInMembers: ["enter"],
    cases: [checkStingDamage, checkHarvest],
  },
  {
    id: "G2b",
    toleratesWrongHealth: true,
    says: "On a player's n-th entry to that grove there are n bees.",
    dependsOn: ["G2a"],
    builtInMembers: ["enter"],
    cases: [checkBeeCount],
  },
  {
    id: "G2c",
    toleratesWrongHealth: true,
    says: "Each bee stings with probability ½.",
    dependsOn: ["G2a", "G2b"],
    builtInMembers: ["enter"],
    cases: [checkProbability, createMixedGameCase()],
  },
];
