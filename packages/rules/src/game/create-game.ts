import { MAX_SEATS } from "../engine/seats";
import { generateWorld, type WorldOptions } from "../generator/generator";
import type { ClassRegistry } from "../engine/class-registry";
import type { WorldPlan } from "../engine/world-plan";
import {
  CATCHER,
  DROPPY_CATALOGUE,
  type DroppyCourse,
  DroppyRace,
  type SavedDroppyRace,
} from "./droppy-race";
import type { Catalogue, Mode } from "./game";
import { createDefaultLineUp, type LineUp } from "./line-up";
import { PeachesGame, type SavedPeachesGame } from "./peaches-game";

export type AnyGame = PeachesGame | DroppyRace;
export type SavedGame = SavedPeachesGame | SavedDroppyRace;

export interface GameOptions extends WorldOptions {
  readonly mode: Mode;
  /** An explicit world, with its own settings and players, in place of a generated one. */
  readonly world?: Omit<WorldPlan, "seed">;
  /** For Droppy: a scenario's board, in place of the standard one. */
  readonly course?: DroppyCourse;
  /** Defaults to `BUILT_IN_REGISTRY`. */
  readonly registry?: ClassRegistry;
}

/** All that differs between the games before one is running. After that, callers use the `Game` interface. */
interface GameDefinition {
  /** Whether it is played on a map. Only then do a preset, a difficulty and mods' roles apply. */
  readonly hasWorld: boolean;
  create(options: GameOptions): AnyGame;
  restore(saved: SavedGame, registry?: ClassRegistry): AnyGame;
  getCatalogue(registry: ClassRegistry): Catalogue;
  /** Returns the default seats. A race gets `racerCount` of them, and Peaches ignores that number. */
  createLineUp(registry: ClassRegistry, racerCount: number): LineUp;
}

export const GAMES: Readonly<Record<Mode, GameDefinition>> = {
  peaches: {
    hasWorld: true,
    create(options) {
      const { seed, world, registry } = options;
      return PeachesGame.create(world ? { ...world, seed } : generateWorld(options, registry), registry);
    },
    restore: (saved: SavedPeachesGame, registry) => PeachesGame.restore(saved, registry),
    getCatalogue: ({ roles, locations }) => ({ roles, locations }),
    createLineUp: createDefaultLineUp,
  },
  droppy: {
    hasWorld: false,
    create: ({ seed, seats, registry, course }) => DroppyRace.create(seed, seats, registry, course),
    restore: (saved: SavedDroppyRace, registry) => new DroppyRace(saved, registry),
    getCatalogue: () => DROPPY_CATALOGUE,
    createLineUp: (_registry, racerCount) => ({ [CATCHER.id]: Math.min(racerCount, MAX_SEATS) }),
  },
};

export function createGame(options: GameOptions): AnyGame {
  return GAMES[options.mode].create(options);
}

export function restoreGame(saved: SavedGame, registry?: ClassRegistry): AnyGame {
  return GAMES[saved.mode].restore(saved, registry);
}

/** Returns the game in which `roleId` plays, which is Peaches if no role is given. */
export function getRoleMode(roleId: string | undefined): Mode {
  return roleId === CATCHER.id ? "droppy" : "peaches";
}
