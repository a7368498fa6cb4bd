import type { LocationKind, SeatId } from "../identity";
import { isClassOfKind } from "../model/class-identity";
import { EmptyLocation } from "../model/empty-location";
import { Home } from "../locations/home";
import type { LocationClass } from "../model/location";
import { PeachGrove } from "../locations/peach-grove";
import { FULL_RIPENESS } from "../model/peach";
import { type Position, samePosition, stepsBetween } from "../position";
import { Random, type Seed } from "../random";
import { ROUGH } from "../state/pit-risk";
import type { PlayerPlan, WorldPlan } from "../engine/world-plan";
import { type Difficulty, type PresetName, PRESETS, WORLD_KINDS, type WorldKind } from "../settings";
import { BUILT_IN_REGISTRY, type ClassRegistry } from "../engine/class-registry";
import type { SeatPlan } from "../engine/seat";
import { generateAdventureTerrain } from "./adventure-terrain";
import { generateClassicTerrain } from "./classic-terrain";
import { computeWorldParameters, createTeamMember } from "./world-parameters";

const DEFAULT_DENSITY = 1;
const MOD_GROVE = { peaches: 20, peachesPerTree: 15, maxTrees: 5, beeShare: 0.5 } as const;
const MIN_HOME_DISTANCE = 1;

/**
 * Places a mod's location kind on empty cells of `plan`. It has its own random stream, so the rest of the
 * world is unchanged.
 */
function placeModLocations(plan: WorldPlan, Class: LocationClass): WorldPlan {
  const { kind } = Class;
  const isGrove = isClassOfKind(Class, PeachGrove);
  const { letter, density = DEFAULT_DENSITY, peaches = isGrove ? MOD_GROVE.peaches : 0 } = kind;
  const random = Random.fromSeed(`${plan.seed}/world/${kind.id}`);
  const count = Math.ceil((plan.map.join("").length * density) / 100);
  const chosen = random.shuffled(findOpenCells(plan)).slice(0, count);

  const grid = plan.map.map((letters) => [...letters]);
  for (const [row, col] of chosen) grid[row]?.splice(col, 1, letter);
  const trees = Math.min(MOD_GROVE.maxTrees, Math.ceil(peaches / MOD_GROVE.peachesPerTree) || 1);
  const places = chosen.map((at, index) => ({
    at,
    ...(isGrove && { traits: { bees: index < chosen.length * MOD_GROVE.beeShare, trees } }),
    peaches: Array.from({ length: peaches }, () => ({
      ripeness: random.between(1, FULL_RIPENESS),
      bad: false,
    })),
  }));
  return { ...plan, map: grid.map((letters) => letters.join("")), places: [...plan.places, ...places] };
}

function findOpenCells({ map, rough, players }: WorldPlan): Position[] {
  const findCells = ({ letter }: LocationKind): Position[] =>
    map.flatMap((letters, row) =>
      [...letters].flatMap((each, col): Position[] => (each === letter ? [[row, col]] : [])),
    );
  const homes = findCells(Home.kind);
  return findCells(EmptyLocation.kind).filter(
    (cell) =>
      rough?.[cell[0]]?.[cell[1]] !== ROUGH &&
      homes.every((home) => stepsBetween(home, cell) > MIN_HOME_DISTANCE) &&
      !players.some(({ at }) => at && samePosition(at, cell)),
  );
}

export interface WorldOptions {
  readonly seed: Seed;
  readonly preset: PresetName;
  readonly difficulty: Difficulty;
  /** For Adventure. The default is "rings", and with "any" the seed decides. */
  readonly worldKind?: WorldKind | "any";
  readonly seats: readonly SeatPlan[];
  /** The seats that people drive at the start. They raise Adventure's target less than bots' seats do. */
  readonly people?: readonly SeatId[];
}

/** Returns the kind of world that `seed` gives when `worldKind` is "any". */
export function pickWorldKind(seed: Seed): WorldKind {
  return Random.fromSeed(`${seed}/kind`).pick(WORLD_KINDS);
}

export function generateWorld(options: WorldOptions, registry: ClassRegistry = BUILT_IN_REGISTRY): WorldPlan {
  const { seed, preset, difficulty, seats, people = [], worldKind } = options;
  const random = Random.fromSeed(`${seed}/world`);
  const parameters =
    preset === "adventure"
      ? computeWorldParameters(
          difficulty,
          seats.map(({ id, role }) => createTeamMember(role, registry.roles, people.includes(id))),
          worldKind === "any" ? pickWorldKind(seed) : worldKind,
        )
      : undefined;
  const { rivalStarts, ...terrain } = parameters
    ? generateAdventureTerrain(parameters, random)
    : generateClassicTerrain(random);
  const players = seats.map((seat): PlayerPlan =>
    registry.getPlayerClass(seat.role).role.side === "rival" ? { ...seat, at: rivalStarts.pop() } : seat,
  );
  const plan: WorldPlan = {
    seed,
    settings: { ...PRESETS[preset], ...parameters?.settings },
    ...terrain,
    players,
  };
  // Sorted by id, so that the result does not depend on the mods' load order.
  const modKinds = registry.addedLocationClasses.toSorted((a, b) => (a.kind.id < b.kind.id ? -1 : 1));
  return modKinds.reduce(placeModLocations, plan);
}
