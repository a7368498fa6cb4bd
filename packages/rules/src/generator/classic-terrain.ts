import { type Cell, getDistanceFromCell, type Position, toCell, toPosition } from "../position";
import type { Random } from "../random";
import { floodFill, UNREACHED } from "../engine/flood-fill";
import type { PlacePlan } from "../engine/world-plan";
import { formatMap, type GeneratedTerrain, generatePeaches, listCells, type TerrainLayout } from "./terrain";

export const CLASSIC_WORLD = {
  side: 15,
  homePeaches: 10,
  groves: 8,
  pits: 10,
  dens: 4,
  beeShare: 0.7,
} as const;

const GROVE_PEACHES = [20, 60] as const;
const PIT_PEACHES = [0, 3] as const;
const PEACHES_PER_TREE = 15;
/** In steps, exclusive. */
const MIN_HOME_DISTANCE = { groves: 3, hazards: 1 } as const;

interface ClassicLayout extends TerrainLayout {
  /** The empty cells reachable from Home without entering a pit or a den. */
  readonly meadow: readonly Cell[];
  readonly isPlayable: boolean;
}

/** Places groves, pits and dens at random on a small map, retrying until every grove is reachable. */
export function generateClassicTerrain(random: Random): GeneratedTerrain {
  let layout = generateLayout(random);
  while (!layout.isPlayable) layout = generateLayout(random);
  const { size, home, meadow } = layout;
  const far = random.shuffled(
    meadow.filter((cell) => getDistanceFromCell(size, cell, home) >= size.rows / 2),
  );
  return {
    map: formatMap(layout),
    places: createPlacePlans(layout, random),
    rivalStarts: far.map((cell) => toPosition(size, cell)),
  };
}

function generateLayout(random: Random): ClassicLayout {
  const size = { rows: CLASSIC_WORLD.side, cols: CLASSIC_WORLD.side };
  const middle = Math.floor(CLASSIC_WORLD.side / 2);
  const home: Position = [middle, middle];
  let free = random.shuffled(listCells(size));
  const takeCells = (count: number, beyondSteps: number): Cell[] => {
    const taken = free.filter((cell) => getDistanceFromCell(size, cell, home) > beyondSteps).slice(0, count);
    free = free.filter((cell) => !taken.includes(cell));
    return taken;
  };
  const groves = takeCells(CLASSIC_WORLD.groves, MIN_HOME_DISTANCE.groves);
  const pits = takeCells(CLASSIC_WORLD.pits, MIN_HOME_DISTANCE.hazards);
  const dens = takeCells(CLASSIC_WORLD.dens, MIN_HOME_DISTANCE.hazards);
  const steps = floodFill(size, toCell(size, home), (cell) => !pits.includes(cell) && !dens.includes(cell));
  const isReached = (cell: Cell): boolean => steps[cell] !== UNREACHED;
  return {
    size,
    home,
    groves,
    pits,
    dens,
    meadow: free.filter(isReached),
    isPlayable: groves.every(isReached),
  };
}

function createPlacePlans({ size, home, groves, pits }: TerrainLayout, random: Random): PlacePlan[] {
  const { homePeaches, beeShare } = CLASSIC_WORLD;
  const pitPlans = pits.map((cell) => ({
    at: toPosition(size, cell),
    peaches: generatePeaches(random.between(...PIT_PEACHES), random),
  }));
  const crops = generateGroveCrops(random);
  return [
    { at: home, peaches: generatePeaches(homePeaches, random, 0) },
    ...groves.map((cell, index) => {
      const crop = crops[index] ?? 0;
      const traits = {
        bees: index < Math.round(groves.length * beeShare),
        trees: Math.ceil(crop / PEACHES_PER_TREE),
      };
      return { at: toPosition(size, cell), peaches: generatePeaches(crop, random), traits };
    }),
    ...pitPlans,
  ];
}

function generateGroveCrops(random: Random): number[] {
  // The result is unused, but removing this draw would change the world of every Classic seed.
  random.between(0, 0);
  return Array.from({ length: CLASSIC_WORLD.groves }, () => random.between(...GROVE_PEACHES));
}
