import type { GameFixture, Observer } from "../fixtures/game-fixture";
import { type Rule, skipIfFailed } from "../fixtures/rule";
import { FIELD_ROLES } from "../fixtures/setup";
import type { TestContext } from "../fixtures/test-context";
import { type Entry, observeEntries, playOneEntry, playRepeatedEntries } from "./entries";
import { createMixedGameCase } from "./mixed-game";

const TOLL = 2;
const DAMAGE = 25;

/** Each situation is a count of peaches and a health. */
function checkFirstEntries(context: TestContext, situations: readonly (readonly [number, number])[]): void {
  for (const [index, [peaches, health]] of situations.entries()) {
    const role = FIELD_ROLES[index % FIELD_ROLES.length] as string;
    const description = `Ann, a ${role} with ${health} health, enters a den. The number of her peaches is ${peaches}.`;
    const game = playOneEntry(context, description, "B", { role, health, peaches });
    const ann = game.getPlayer("Ann");
    const canPay = peaches >= TOLL;
    game.expectEqual("Ann's health", ann.health, canPay ? health : Math.max(0, health - DAMAGE));
    if (ann.isActive)
      game.expectEqual(
        "The number of peaches that Ann holds",
        ann.pile.count,
        canPay ? peaches - TOLL : peaches,
      );
  }
}

/** Checks that the bear leaves alone exactly those who have paid it. `onCharge` gets every other entry. */
function observeMemory(game: GameFixture, onCharge?: (entry: Entry) => void): Observer {
  const payers = new Set<string>();
  return observeEntries("den", (entry) => {
    const { step, player, location } = entry;
    const key = `${player.id} ${location.at.join()}`;
    const [name, den] = [game.getName(player), game.getName(location)];
    const [peachLoss, healthLoss] = [step.getPeachLoss(player), step.getHealthLoss(player)];
    const isLeftAlone = peachLoss === 0 && healthLoss === 0;
    if (payers.has(key)) {
      if (isLeftAlone) return;
      game.fail(
        `${name} has paid at ${den}, and should be left alone there.`,
        `${name} lost ${peachLoss} peaches and ${healthLoss} health.`,
      );
    }
    if (isLeftAlone)
      game.fail(
        `${name} has never paid at ${den}, and should pay or be attacked.`,
        `${name} was left alone.`,
      );
    if (peachLoss > 0) payers.add(key);
    onCharge?.(entry);
  });
}

function checkAmounts(game: GameFixture, { step, player }: Entry): void {
  const { peaches, health } = step.getBefore(player);
  const [name, canPay] = [game.getName(player), peaches.length >= TOLL];
  game.expectEqual(`${name}'s health`, player.health, canPay ? health : Math.max(0, health - DAMAGE));
  if (player.isActive)
    game.expectEqual(`The number of peaches that ${name} pays`, step.getPeachLoss(player), canPay ? TOLL : 0);
}

export const DEN_RULES: readonly Rule[] = [
  {
    id: "B1",
    says: "A player with at least 2 peaches gives exactly 2, and is left alone.",
    builtInMembers: ["enter"],
    cases: [
      (context) =>
        checkFirstEntries(context, [
          [5, 100],
          [2, 100],
          [3, 20],
          [40, 60],
          [2, 1],
          [4, 25],
        ]),
    ],
  },
  {
    id: "B2",
    says: "Anyone else loses 25 health, and keeps their peaches.",
    builtInMembers: ["enter"],
    cases: [
      (context) =>
        checkFirstEntries(context, [
          [0, 100],
          [1, 100],
          [1, 26],
          [0, 25],
          [0, 10],
          [1, 180],
        ]),
    ],
  },
  {
    id: "B3",
    says: "Each den's bear remembers who paid it, and leaves them, and only them, alone.",
    dependsOn: ["B1", "B2"],
    builtInMembers: ["enter"],
    cases: [
      (context) =>
        playRepeatedEntries(context, "B", "den", (game) =>
          observeMemory(game, (entry) => context.previewCase("amounts", () => checkAmounts(game, entry))),
        ),
      skipIfFailed(
        "any",
        (context) =>
          context.hasPassedPreview("amounts") ||
          playRepeatedEntries(context, "B", "den", (game) =>
            observeMemory(game, (entry) => checkAmounts(game, entry)),
          ),
      ),
      createMixedGameCase(),
    ],
  },
];
