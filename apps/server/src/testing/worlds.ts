import {
  type GameOptions,
  PeachesGame,
  type PeachPlan,
  type PlacePlan,
  type PlayerPlan,
  PRESETS,
  type SeatId,
  type Settings,
} from "@peaches/rules";

export interface TestWorld {
  readonly map: readonly string[];
  readonly places?: readonly PlacePlan[];
  /** Changes to Classic's settings. */
  readonly rules?: Partial<Settings>;
  /** How each seat's player begins, if not at Home with full health. */
  readonly players?: Readonly<Record<SeatId, Partial<PlayerPlan>>>;
}

export function createPeaches(count: number, ripeness = 5): PeachPlan[] {
  return Array.from({ length: count }, () => ({ ripeness, bad: false }));
}

export function createTestGame(world: TestWorld, { seed, seats }: GameOptions): PeachesGame {
  return PeachesGame.create({
    seed,
    settings: { ...PRESETS.classic, ...world.rules },
    map: world.map,
    places: world.places ?? [],
    players: seats.map((seat) => ({ ...seat, ...world.players?.[seat.id] })),
  });
}

/** Home in a corner, a grove in sight of it, and room to walk. */
export const MEADOW: TestWorld = {
  map: ["H.......", "........", "..G.....", "........", "........", "........", "........", ".......G"],
  places: [
    { at: [2, 2], peaches: createPeaches(30) },
    { at: [7, 7], peaches: createPeaches(90) },
  ],
};

/** The meadow, lost after `roundLimit` rounds. */
export function createMeadow(roundLimit: number): TestWorld {
  return { ...MEADOW, rules: { roundLimit } };
}

/** Options for a room with `count` Hunter seats and no others. */
export function createHunterOptions(count: number, world = MEADOW) {
  return { world, lineUp: { hunter: count } };
}
