// Situations and observers that the rules of groves, pits and dens share.
import type { Location, Player } from "@peaches/rules";
import type { GameFixture, Observer } from "../fixtures/game-fixture";
import {
  AMPLE_HEALTH,
  findCells,
  forEachSeed,
  generateMap,
  generateWalk,
  type PlayerSetup,
  repeat,
} from "../fixtures/setup";
import type { ObservedStep } from "../fixtures/step";
import type { TestContext } from "../fixtures/test-context";

export interface Entry {
  readonly step: ObservedStep;
  readonly player: Player;
  readonly location: Location;
  /** 1 for this player's first entry to this location. */
  readonly entryCount: number;
}

/** Calls `onEntry` for each step into a location of the kind `kindId`. */
export function observeEntries(kindId: string, onEntry: (entry: Entry) => void): Observer {
  const entryCounts = new Map<string, number>();
  return (step) => {
    const { actor: player, entered: location } = step;
    if (!player || location?.kind.id !== kindId) return;
    const key = `${player.id} ${location.at.join()}`;
    const entryCount = (entryCounts.get(key) ?? 0) + 1;
    entryCounts.set(key, entryCount);
    onEntry({ step, player, location, entryCount });
  };
}

/** Whether the entry's effects are the location's alone, with no meeting after it. */
export function isAlone({ step, player }: Entry): boolean {
  return !step.before.players.some(({ player: other }) => other !== player && step.hasMeeting(player, other));
}

/** Ann steps once into a location that has this letter, and then waits. */
export function playOneEntry(
  context: TestContext,
  description: string,
  letter: string,
  details: Pick<PlayerSetup, "role" | "health" | "peaches">,
): GameFixture {
  const players = [{ id: "Ann", ...details, script: ["right", "wait"] }];
  return context.createGame(description, { map: [`H${letter}.`, "...", "..."], players }).playScripts();
}

/** Plays Ann's repeated entries, and then random walks of three players among several such locations. */
export function playRepeatedEntries(
  context: TestContext,
  letter: string,
  noun: string,
  createObserver: (game: GameFixture) => Observer,
): void {
  const play = (game: GameFixture): unknown => game.observe(createObserver(game)).playScripts();
  for (const peaches of [9, 2, 0]) {
    const players = [{ id: "Ann", role: "hunter", peaches, script: repeat(3, "right", "left") }];
    const description = `Ann, with ${peaches} peaches, enters one ${noun} three times.`;
    play(context.createGame(description, { map: [`H${letter}.`, "...", "..."], players }));
  }
  forEachSeed(4, (random, seed) => {
    const map = generateMap(random, { rows: 3, cols: 3 }, `H${letter.repeat(3)}`);
    const players = ["Ann", "Bo", "Cy"].map((id, index): PlayerSetup => {
      const at = random.pick(findCells(map, "H."));
      const script = generateWalk(random, map, at, 30, ["take", "drop"]);
      // Neither a Hunter nor a Thief trades with its own kind, so every change is the location's.
      const role = seed % 2 === 1 ? "hunter" : "thief";
      return {
        id,
        role,
        name: index < 2 ? "Pat" : id,
        at,
        health: AMPLE_HEALTH - index,
        peaches: random.between(0, 6),
        script,
      };
    });
    const description = `Ann, Bo and Cy walk among three ${noun}s. Ann and Bo both have the name Pat.`;
    play(context.createGame(description, { seed, map, players }));
  });
}
