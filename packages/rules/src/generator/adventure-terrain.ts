import { type Cell, getDistanceFromCell, getSurroundingCells, toPosition } from "../position";
import type { Random } from "../random";
import type { PlacePlan } from "../engine/world-plan";
import type { WorldKind } from "../settings";
import { placeFairPits } from "./fair-pits";
import { generateHillsLayout } from "./hills-layout";
import type { ClearingLayout, GeneratedClearing } from "./layout";
import { generateRingsLayout } from "./rings-layout";
import { generateRiverLayout } from "./river-layout";
import { formatMap, type GeneratedTerrain, generatePeaches, splitRows } from "./terrain";
import type { WorldParameters } from "./world-parameters";

const LAYOUT_GENERATORS: Record<WorldKind, (rings: number, random: Random) => ClearingLayout> = {
  rings: generateRingsLayout,
  river: generateRiverLayout,
  hills: generateHillsLayout,
};
const GREAT_TREE_CROP_WEIGHT = 18;
const NO_GROVES_WITHIN_STEPS = 2;
const RIVALS_SPREAD_STEPS = 4;
const PEACHES_PER_TREE = 15;
const MAX_TREES = 5;

interface Grove extends Pick<GeneratedClearing, "isOuter" | "cropWeight"> {
  readonly cell: Cell;
  readonly isGreat: boolean;
}

/**
 * Places safe groves around Home, and richer ones in clearings behind rough ground. The total crop is the
 * same on every seed.
 */
export function generateAdventureTerrain(parameters: WorldParameters, random: Random): GeneratedTerrain {
  const layout = LAYOUT_GENERATORS[parameters.settings.worldKind](parameters.rings, random);
  const { size, home, rough } = layout;
  const outer = layout.clearings.filter(({ isOuter, cells }) => isOuter && cells.length > 0);
  const rich = outer.filter(({ isPoor }) => !isPoor);
  const greatTreeClearings = sampleEvenly(rich, parameters.greatTrees, random);
  const groves = layout.clearings.flatMap((clearing) =>
    placeGroves(clearing, greatTreeClearings.includes(clearing), layout, random),
  );
  const groveCells = groves.map(({ cell }) => cell);
  const getOpenCells = ({ cells }: GeneratedClearing): Cell[] =>
    random.shuffled(cells.filter((cell) => !groveCells.includes(cell)));
  const denClearings = sampleEvenly(outer, Math.round(outer.length * parameters.denShare), random);
  const dens = [...layout.dens, ...denClearings.flatMap((clearing) => getOpenCells(clearing).slice(0, 1))];
  const pits = placeFairPits({ size, home, rough, groves: groveCells, dens }, parameters.pitShare, random);
  const rivalStarts = random
    .shuffled(outer.flatMap(({ cells }) => cells))
    .filter((cell) => isRivalStart(cell, layout) && !dens.includes(cell) && !groveCells.includes(cell));
  return {
    map: formatMap({ size, home, groves: groveCells, pits, dens }),
    rough: splitRows(size, rough),
    places: [
      { at: home, peaches: generatePeaches(parameters.homePeaches, random, 0) },
      ...distributeCrop(groves, parameters, layout, random),
    ],
    rivalStarts: rivalStarts.map((cell) => toPosition(size, cell)),
  };
}

/** Picks `count` evenly spaced items from a random offset, so that no seed clusters them on one side. */
function sampleEvenly<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const offset = random.fraction();
  const chosen = Array.from({ length: count }, (_, index) =>
    Math.floor(((index + offset) * items.length) / count),
  );
  return items.filter((_, index) => chosen.includes(index));
}

function placeGroves(
  { cells, isOuter, groveCount, cropWeight }: GeneratedClearing,
  hasGreatTree: boolean,
  { size, home }: ClearingLayout,
  random: Random,
): Grove[] {
  const groveCells: Cell[] = [];
  for (const cell of random.shuffled(cells)) {
    if (groveCells.length === (hasGreatTree ? 1 : groveCount)) break;
    const isCrowded = getSurroundingCells(size, cell).some((next) => groveCells.includes(next));
    if (!isCrowded && getDistanceFromCell(size, cell, home) > NO_GROVES_WITHIN_STEPS) groveCells.push(cell);
  }
  return groveCells.map((cell) => ({ cell, isOuter, cropWeight, isGreat: hasGreatTree }));
}

/** Distributes exactly `parameters.crop` peaches, less those at Home, by weight. */
function distributeCrop(
  groves: readonly Grove[],
  parameters: WorldParameters,
  { size }: ClearingLayout,
  random: Random,
): PlacePlan[] {
  const getCropWeight = ({ cropWeight, isGreat }: Grove): number =>
    isGreat ? GREAT_TREE_CROP_WEIGHT : cropWeight;
  const outer = groves.filter(({ isOuter, isGreat }) => isOuter && !isGreat);
  const withBees = sampleEvenly(outer, Math.round(outer.length * parameters.beeShare), random);
  let peachesLeft = parameters.crop - parameters.homePeaches;
  let weightLeft = groves.reduce((sum, grove) => sum + getCropWeight(grove), 0);
  return groves.map((grove) => {
    const crop = Math.round((peachesLeft * getCropWeight(grove)) / weightLeft);
    peachesLeft -= crop;
    weightLeft -= getCropWeight(grove);
    const trees = Math.min(MAX_TREES, Math.ceil(crop / PEACHES_PER_TREE));
    const traits = { bees: withBees.includes(grove), trees, ...(grove.isGreat && { great: true }) };
    return { at: toPosition(size, grove.cell), peaches: generatePeaches(crop, random), traits };
  });
}

/** Whether `cell` is half the map's width from Home, or less than `RIVALS_SPREAD_STEPS` further. */
function isRivalStart(cell: Cell, { size, home }: ClearingLayout): boolean {
  const beyondHalf = getDistanceFromCell(size, cell, home) - size.rows / 2;
  return beyondHalf >= 0 && beyondHalf < RIVALS_SPREAD_STEPS;
}
