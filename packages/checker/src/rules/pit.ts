import type { GameFixture, Observer } from "../fixtures/game-fixture";
import type { Rule } from "../fixtures/rule";
import { FIELD_ROLES } from "../fixtures/setup";
import { type Entry, isAlone, observeEntries, playOneEntry, playRepeatedEntries } from "./entries";
import { createMixedGameCase } from "./mixed-game";

/** Either reading passes: the pit takes ⌊health / 2⌋, or leaves it. */
function expectHalved(game: GameFixture, name: string, previous: number, actual: number): void {
  if (actual !== Math.floor(previous / 2))
    game.expectEqual(`${name}'s health, after a fall with ${previous},`, actual, Math.ceil(previous / 2));
}

/** Either reading passes: a later fall halves once, or once in the pit and again at Home. */
function checkHealth(game: GameFixture, { step, player, entryCount }: Entry): void {
  const { health } = step.getBefore(player);
  const isQuartered = [Math.floor(health / 4), Math.ceil(health / 4)].includes(player.health);
  if (entryCount === 1 || !isQuartered) expectHalved(game, game.getName(player), health, player.health);
}

function checkDestination(game: GameFixture, { player, location, entryCount }: Entry): void {
  const expected = entryCount === 1 ? location : game.home;
  if (!player.isActive || player.location === expected) return;
  const name = game.getName(player);
  game.fail(
    entryCount === 1
      ? `After a first fall into ${game.getName(location)}, ${name} should stand in it.`
      : `After falling into ${game.getName(location)} again, ${name} should be at Home.`,
    `${name} was at ${game.getName(player.location)}.`,
  );
}

function observeFalls(game: GameFixture): Observer {
  return observeEntries("pit", (entry) => {
    checkDestination(game, entry);
    if (isAlone(entry)) checkHealth(game, entry);
  });
}

export const PIT_RULES: readonly Rule[] = [
  {
    id: "P1",
    says: "A fall costs half the player's health, in whole numbers.",
    builtInMembers: ["enter"],
    cases: [
      (context) => {
        for (const [index, health] of [100, 25, 50, 13, 7, 4, 3, 2, 1, 99, 64, 250].entries()) {
          const role = FIELD_ROLES[index % FIELD_ROLES.length] as string;
          const description = `Ann, a ${role} with ${health} health and 3 peaches, falls into a pit.`;
          const game = playOneEntry(context, description, "P", { role, health, peaches: 3 });
          const ann = game.getPlayer("Ann");
          expectHalved(game, "Ann", health, ann.health);
          if (ann.isActive) game.expectEqual("The number of peaches that Ann holds", ann.pile.count, 3);
        }
      },
    ],
  },
  {
    id: "P2",
    toleratesWrongHealth: true,
    says: "Each pit remembers who fell in: a player stands in it after a first fall, and is carried Home after a later one.",
    builtInMembers: ["enter"],
    cases: [
      (context) =>
        playRepeatedEntries(context, "P", "pit", (game) =>
          observeEntries("pit", (entry) => {
            checkDestination(game, entry);
            if (entry.entryCount > 1) context.previewCase("later falls", () => checkHealth(game, entry));
          }),
        ),
    ],
  },
  {
    id: "P3",
    says: "A later fall costs half the player's health too.",
    dependsOn: ["P1"],
    builtInMembers: ["enter"],
    cases: [
      (context) =>
        context.hasPassedPreview("later falls") ||
        playRepeatedEntries(context, "P", "pit", (game) =>
          observeEntries("pit", (entry) => entry.entryCount > 1 && checkHealth(game, entry)),
        ),
      createMixedGameCase(undefined, observeFalls),
    ],
  },
];
