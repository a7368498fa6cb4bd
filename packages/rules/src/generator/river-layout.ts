import { Directions } from "../model/coordinates";
import { type Cell, getAdjacentCell, type Position, toPosition } from "../position";
import type { Random } from "../random";
import {
  type Centre,
  type ClearingLayout,
  createSquare,
  findNearestCentre,
  formatRough,
  groupCells,
} from "./layout";
import { getMapSide } from "./rings-layout";
import { listCells } from "./terrain";

/** In cells. The river starts `offsetFraction` of the map's side from Home, and drifts up to `meander` further. */
const RIVER = { width: 4, offsetFraction: 0.1, meander: 2, bendProbability: 0.45 } as const;
/** Offsets are along the river from Home. A team that is far from both fords can hardly win. */
const FORD = { width: 2, minOffset: 4, maxOffset: 7 } as const;
const MEADOW = { spacing: 7.5, jitter: 1 } as const;
/** A meadow's weight is picked from its bank's list. */
const CROP_WEIGHTS = { home: [2], near: [1, 1, 2, 4], far: [5, 6, 7] } as const;
const GROVE_COUNTS = { home: 3, near: 2, far: 3 } as const;

type Bank = "near" | "far";

interface Meadow extends Centre {
  /** In the river's coordinates: across it from Home, and along it from Home. */
  readonly at: Position;
  readonly zone: Bank | "home";
}

/**
 * A wide river of rough ground with two fords, where it is one cell wide. The far bank is narrow and rich.
 * Brooks one cell wide divide both banks into meadows.
 */
export function generateRiverLayout(rings: number, random: Random): ClearingLayout {
  const side = getMapSide(rings);
  const { size, home } = createSquare(side);
  const radius = home[0];
  const [isVertical, sign] = [random.chance(0.5), random.pick([-1, 1])];
  const toRiverPosition = (cell: Cell): Position => {
    const [row, col] = toPosition(size, cell);
    return isVertical ? [sign * (col - radius), row - radius] : [sign * (row - radius), col - radius];
  };
  const minOffset = Math.round(side * RIVER.offsetFraction);
  const offsets = generateOffsets(side, minOffset, random);
  const fords = [-1, 1].map((end) => end * random.between(FORD.minOffset, FORD.maxOffset));
  const meadows = generateMeadows(radius, minOffset, random);

  const cells = listCells(size);
  const positions = cells.map(toRiverPosition);
  /** Negative on the near bank, and at least `RIVER.width` on the far one. */
  const depths = positions.map(([across, along]) => across - (offsets[along + radius] as number));
  const farMeadows = meadows.filter(({ zone }) => zone === "far");
  const nearMeadows = meadows.filter(({ zone }) => zone !== "far");
  const owners = positions.map((at, cell) =>
    findNearestCentre(at, (depths[cell] as number) > 1 ? farMeadows : nearMeadows),
  );
  const isRough = positions.map(([, along], cell) => {
    const depth = depths[cell] as number;
    const ford = fords.find((start) => along >= start && along < start + FORD.width);
    if (depth >= 0 && depth < RIVER.width)
      return ford === undefined || positions[cell]?.[0] === (offsets[ford + radius] as number) + 2;
    const isBorder = (direction: number): boolean =>
      owners[getAdjacentCell(size, cell, direction)] !== owners[cell];
    return isBorder(Directions.DOWN) || isBorder(Directions.RIGHT);
  });
  const openCells = groupCells(size, meadows, (cell) => {
    const depth = depths[cell] as number;
    return !isRough[cell] && (depth < 0 || depth >= RIVER.width) ? owners[cell] : undefined;
  });
  const clearings = meadows.map((meadow, index) => ({
    cells: openCells[index] as Cell[],
    isOuter: meadow.zone !== "home",
    isPoor: meadow.zone === "near",
    groveCount: GROVE_COUNTS[meadow.zone],
    cropWeight: random.pick<number>(CROP_WEIGHTS[meadow.zone]),
  }));
  return { size, home, clearings, rough: formatRough(isRough), dens: [] };
}

/** The distance from Home's line to the near bank, for each of `side` lines across the river. */
function generateOffsets(side: number, minOffset: number, random: Random): number[] {
  let [drift, direction] = [random.between(0, RIVER.meander), 1];
  return Array.from({ length: side }, () => {
    if (drift === 0 || drift === RIVER.meander) direction = drift === 0 ? 1 : -1;
    if (random.chance(RIVER.bendProbability)) drift += direction;
    return minOffset + drift;
  });
}

/** A jittered grid on each bank, with Home's meadow first. */
function generateMeadows(radius: number, minOffset: number, random: Random): Meadow[] {
  const count = Math.round(radius / MEADOW.spacing - 0.25);
  const spacing = radius / (count + 0.4);
  const getJitter = (): number => random.between(-MEADOW.jitter, MEADOW.jitter);
  const createRow = (across: number, zone: Bank): Meadow[] =>
    Array.from({ length: 2 * count + 1 }, (_, index) => (index - count) * spacing)
      .filter((along) => along !== 0 || across !== 0)
      .map((along) => ({ at: [across + getJitter(), along + getJitter()], distanceBias: 0, zone }));
  const nearRows = Array.from({ length: count + 1 }, (_, index) => createRow(-index * spacing, "near"));
  return [
    { at: [0, 0], distanceBias: 0, zone: "home" },
    ...nearRows.flat(),
    ...createRow((minOffset + RIVER.width + radius) / 2, "far"),
  ];
}
