import { Clue } from "../state/clues";
import {
  type Cell,
  getAdjacentCell,
  getDistanceFromCell,
  getSurroundingCells,
  SIDE_COUNT,
  toCell,
} from "../position";
import type { Random } from "../random";
import { encodePitCount, getPitRisk, isRoughCell } from "../state/pit-risk";
import { Knowledge } from "../state/knowledge";
import { floodFill, tracePath, UNREACHED } from "../engine/flood-fill";
import { listCells, type TerrainLayout } from "./terrain";

/** The maximum extra length of a provably safe path to a grove, over the direct path. */
const MAX_DETOUR_STEPS = 6;

type PitlessLayout = Omit<TerrainLayout, "pits"> & { readonly rough: string };

/** Places pits in rough ground, then removes some until a Finder can reach every grove by deduction. */
export function placeFairPits(layout: PitlessLayout, pitFraction: number, random: Random): Cell[] {
  const { size, home, groves, dens } = layout;
  const roughCells = listCells(size).filter((cell) => isRoughCell(layout, cell));
  const pits = new Set(random.shuffled(roughCells).slice(0, Math.round(roughCells.length * pitFraction)));
  const direct = floodFill(size, toCell(size, home), (cell) => !dens.includes(cell));
  for (;;) {
    const steps = getProvenDistances(layout, pits);
    const unreachableGroves = groves.filter(
      (cell) =>
        steps[cell] === UNREACHED || (steps[cell] as number) > (direct[cell] as number) + MAX_DETOUR_STEPS,
    );
    if (unreachableGroves.length === 0) return [...pits];
    // Fixes the nearest groves first, because the same pits may also block those behind them.
    const minSteps = Math.min(...unreachableGroves.map((cell) => getDistanceFromCell(size, cell, home)));
    for (const grove of unreachableGroves.filter(
      (cell) => getDistanceFromCell(size, cell, home) <= minSteps + MAX_DETOUR_STEPS,
    )) {
      const path = tracePath(size, direct, grove);
      const isPit = (cell: Cell): boolean => pits.has(cell);
      pits.delete(
        path.find(isPit) ?? path.flatMap((cell) => getSurroundingCells(size, cell)).find(isPit) ?? UNREACHED,
      );
    }
  }
}

/** The distance from Home to each cell for a Finder who counts pits everywhere and never guesses. */
export function getProvenDistances(
  { size, home, dens, rough }: PitlessLayout,
  pits: ReadonlySet<Cell>,
): Int16Array {
  const cellCount = size.rows * size.cols;
  const map = new Knowledge({ ...size, rough });
  const pitCounts = new Uint8Array(cellCount);
  for (const pit of pits)
    for (const cell of getSurroundingCells(size, pit)) pitCounts[cell] = (pitCounts[cell] as number) + 1;
  const isDiscovered = new Uint8Array(cellCount);
  for (const cell of [...pits, ...dens]) isDiscovered[cell] = 1;
  // What is provable does not depend on the order of the steps, so the cells that need no proof go first.
  const safeCells = [toCell(size, home)];
  let frontier: Cell[] = [];
  while (safeCells.length > 0) {
    for (let cell = safeCells.pop(); cell !== undefined; cell = safeCells.pop()) {
      isDiscovered[cell] = 1;
      map.updateClues(cell, Clue.Entered | encodePitCount(pitCounts[cell] as number));
      for (let side = 0; side < SIDE_COUNT; side++) {
        const next = getAdjacentCell(size, cell, side);
        if (isDiscovered[next]) continue;
        isDiscovered[next] = 1;
        (isRoughCell(map, next) ? frontier : safeCells).push(next);
      }
    }
    const unproven: Cell[] = [];
    for (const cell of frontier) (getPitRisk(map, cell) > 0 ? unproven : safeCells).push(cell);
    frontier = unproven;
  }
  return floodFill(size, toCell(size, home), (cell) => (map.getClues(cell) & Clue.Entered) !== 0);
}
