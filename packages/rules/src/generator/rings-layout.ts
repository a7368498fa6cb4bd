import { type Cell, getAdjacentCell, type Position, SIDE_COUNT, toPosition } from "../position";
import type { Random } from "../random";
import {
  type Centre,
  type ClearingLayout,
  createSquare,
  findNearestCentre,
  formatRough,
  groupCells,
} from "./layout";
import { listCells } from "./terrain";

/** Euclidean distances, in cells. */
const RINGS = { firstRadius: 9.5, ringSpacing: 5.5, clearingSpacing: 7.2, margin: 1 } as const;
/** Subtracted from the distance to Home, which makes its meadow the largest clearing. */
const HOME_DISTANCE_BIAS = 2.5;
const MIN_SIDE = 23;
const JITTER = { radial: 0.8, tangential: 1.2 } as const;

/** Indexed by ring. Ring 0 is Home's meadow. */
const GROVES_PER_CLEARING = [4, 2, 2, 2];
const CROP_WEIGHTS = [3, 4, 6, 7];

interface RingCentre extends Centre {
  readonly ring: number;
}

/** Worlds of every kind have this size. */
export function getMapSide(rings: number): number {
  return Math.max(MIN_SIDE, 2 * Math.floor(getRingRadius(rings) + RINGS.margin) + 1);
}

/** Rings of clearings around Home, sorted by ring and angle, between belts of rough ground two cells wide. */
export function generateRingsLayout(rings: number, random: Random): ClearingLayout {
  const { size, home } = createSquare(getMapSide(rings));
  const centres: RingCentre[] = [{ at: home, distanceBias: HOME_DISTANCE_BIAS, ring: 0 }];
  for (let ring = 1; ring <= rings; ring++) centres.push(...generateCentres(ring, home, random));

  const cells = listCells(size);
  const owners = cells.map((cell) => findNearestCentre(toPosition(size, cell), centres));
  const isRough = cells.map((cell) => {
    for (let side = 0; side < SIDE_COUNT; side++)
      if (owners[getAdjacentCell(size, cell, side)] !== owners[cell]) return true;
    return false;
  });
  const openCells = groupCells(size, centres, (cell) => (isRough[cell] ? undefined : owners[cell]));
  const clearings = centres.map((centre, index) => ({
    isOuter: centre.ring > 0,
    groveCount: GROVES_PER_CLEARING[centre.ring] as number,
    cropWeight: CROP_WEIGHTS[centre.ring] as number,
    cells: openCells[index] as Cell[],
  }));
  return { size, home, clearings, rough: formatRough(isRough), dens: [] };
}

function getRingRadius(ring: number): number {
  return RINGS.firstRadius + (ring - 1) * RINGS.ringSpacing;
}

/** Centres are rounded to whole cells, so platform differences in `Math.sin` have no effect. */
function generateCentres(ring: number, home: Position, random: Random): RingCentre[] {
  const count = Math.round((2 * Math.PI * getRingRadius(ring)) / RINGS.clearingSpacing);
  const phase = random.fraction();
  const getJitter = (amplitude: number): number => (2 * random.fraction() - 1) * amplitude;
  return Array.from({ length: count }, (_, index) => {
    const radius = getRingRadius(ring) + getJitter(JITTER.radial);
    const angle = 2 * Math.PI * (phase + index / count) + getJitter(JITTER.tangential) / radius;
    return {
      at: [home[0] + Math.round(radius * Math.sin(angle)), home[1] + Math.round(radius * Math.cos(angle))],
      distanceBias: 0,
      ring,
    };
  });
}
