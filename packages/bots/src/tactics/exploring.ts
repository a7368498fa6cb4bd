import {
  type CellMap,
  Clue,
  type Position,
  SIGHT_RANGE,
  type Size,
  stepsBetween,
  toCell,
} from "@peaches/rules";
import type { Decision } from "../bot";
import type { Situation } from "../situation";
import { createTerritoryTest } from "./territory";
import { getCurrentDestination, seemsSafe, type WalkOptions, walkTo } from "./walking";

/** Side length of a patch: the square that is visible from the lookout at its centre. */
const PATCH_SIZE = 2 * SIGHT_RANGE + 1;
/** Value multipliers for a patch in a teammate's territory, and for one that a teammate has searched. */
const PATCH_WEIGHTS = { othersTerritory: 0.3, searchedByOthers: 0.1 } as const;
/**
 * Steps added to every trip, so that a near patch with one unseen cell does not beat an unseen patch slightly
 * further away.
 */
const FIXED_TRIP_COST = 4;
/** Cost per step from Home, since whatever is found must be carried back. */
const HOME_DISTANCE_WEIGHT = 0.3;
const WANDER_SAMPLE_COUNT = 8;

/** Explores the map patch by patch. Undefined once every cell has been seen. */
export function explore(
  situation: Situation,
  { goal, reason, threat }: Omit<WalkOptions, "task">,
): Decision | undefined {
  const { memory } = situation;
  const options = { goal, task: "explore", reason, threat };
  const kept =
    memory.route?.task === options.task &&
    memory.lookout &&
    walkToLookout(situation, memory.lookout, options);
  if (kept) return kept;
  const tried: number[] = [];
  for (
    let lookout = findBestLookout(situation, tried);
    lookout;
    lookout = findBestLookout(situation, tried)
  ) {
    const decision = walkToLookout(situation, lookout, options);
    tried.push(getPatchIndex(situation.map, lookout));
    if (!decision) continue;
    memory.lookout = lookout;
    return decision;
  }
  return undefined;
}

/** Walks to a random safe cell. Undefined for this turn if none of the sampled cells is safe. */
export function wander(
  situation: Situation,
  { goal, reason, threat }: Omit<WalkOptions, "task">,
): Decision | undefined {
  // A hint has no memory, so it could not keep to a random destination.
  if (situation.driver === "human") return undefined;
  const { view, random } = situation;
  const options = { goal, task: "wander", reason, threat };
  const kept = getCurrentDestination(situation, options);
  if (kept && seemsSafe(situation, kept)) return walkTo(situation, kept, options);
  const samples = Array.from({ length: WANDER_SAMPLE_COUNT }, (): Position => [
    random.between(0, view.rows - 1),
    random.between(0, view.cols - 1),
  ]);
  const to = samples.find((at) => !situation.isAt(at) && seemsSafe(situation, at));
  return to && walkTo(situation, to, options);
}

export function hasSeenEverything({ map }: Situation): boolean {
  for (let cell = 0; cell < map.rows * map.cols; cell++) if (!(map.getClues(cell) & Clue.Seen)) return false;
  return true;
}

/** Records the patches that teammates of the same role pass through, whose positions are always known. */
export function recordSearchedPatches(situation: Situation): void {
  for (const { at } of situation.colleagues) {
    const searched = (situation.memory.searchedByOthers ??= []);
    const patch = getPatchIndex(situation.view, at);
    const lookout: Position = [
      getPatchCentre(at[0], situation.view.rows),
      getPatchCentre(at[1], situation.view.cols),
    ];
    if (stepsBetween(at, lookout) <= 1 && !searched.includes(patch)) searched.push(patch);
  }
}

function walkToLookout(situation: Situation, lookout: Position, options: WalkOptions): Decision | undefined {
  const unseen = findUnseenAround(situation.map, lookout);
  return unseen && walkTo(situation, seemsSafe(situation, lookout) ? lookout : unseen, options);
}

/** Returns the lookout with the most unseen cells per step, excluding the patches in `tried`. */
function findBestLookout(situation: Situation, tried: readonly number[]): Position | undefined {
  const { map, home, memory } = situation;
  const isOwnTerritory = createTerritoryTest(situation);
  let best: Position | undefined;
  let bestScore = 0;
  for (let row = 0; row < map.rows; row += PATCH_SIZE) {
    for (let col = 0; col < map.cols; col += PATCH_SIZE) {
      const at: Position = [getPatchCentre(row, map.rows), getPatchCentre(col, map.cols)];
      const cost = FIXED_TRIP_COST + situation.stepsTo(at) + HOME_DISTANCE_WEIGHT * stepsBetween(at, home.at);
      // Skip the count for a patch that could not win even if it were entirely unseen.
      if ((PATCH_SIZE * PATCH_SIZE) / cost <= bestScore || tried.includes(getPatchIndex(map, at))) continue;
      const unseenValue =
        countUnseenAround(map, at) *
        (isOwnTerritory(toCell(map, at)) ? 1 : PATCH_WEIGHTS.othersTerritory) *
        (memory.searchedByOthers?.includes(getPatchIndex(map, at)) ? PATCH_WEIGHTS.searchedByOthers : 1);
      if (unseenValue / cost <= bestScore) continue;
      best = at;
      bestScore = unseenValue / cost;
    }
  }
  return best;
}

function getPatchIndex(size: Size, at: Position): number {
  return Math.floor(at[0] / PATCH_SIZE) * size.cols + Math.floor(at[1] / PATCH_SIZE);
}

function getPatchCentre(coordinate: number, length: number): number {
  return Math.min(coordinate - (coordinate % PATCH_SIZE) + SIGHT_RANGE, length - 1);
}

/** Scans in row-major order. */
function findUnseenAround(map: CellMap, lookout: Position): Position | undefined {
  for (let row = lookout[0] - SIGHT_RANGE; row <= lookout[0] + SIGHT_RANGE; row++) {
    for (let col = lookout[1] - SIGHT_RANGE; col <= lookout[1] + SIGHT_RANGE; col++) {
      if (isUnseen(map, row, col)) return [row, col];
    }
  }
  return undefined;
}

function countUnseenAround(map: CellMap, lookout: Position): number {
  let count = 0;
  for (let row = lookout[0] - SIGHT_RANGE; row <= lookout[0] + SIGHT_RANGE; row++) {
    for (let col = lookout[1] - SIGHT_RANGE; col <= lookout[1] + SIGHT_RANGE; col++)
      if (isUnseen(map, row, col)) count++;
  }
  return count;
}

function isUnseen(map: CellMap, row: number, col: number): boolean {
  const isInside = row >= 0 && col >= 0 && row < map.rows && col < map.cols;
  return isInside && !(map.getClues(row * map.cols + col) & Clue.Seen);
}
