// Plans a Finder's trail across rough ground by deduction from pit counts.
import {
  type Cell,
  type CellMap,
  DEN_CLUES,
  type Direction,
  DIRECTIONS,
  estimateHazardProbability,
  floodFill,
  getCellMap,
  getDistanceFromCell,
  getPitCount,
  getPitRisk,
  getSurroundingCells,
  isUnexplored,
  pitRisk,
  type Position,
  step,
  stepsBetween,
  toCell,
  toPosition,
  tracePath,
  UNREACHED,
  type View,
} from "@peaches/rules";
import { type Clearing, getClearings } from "./clearings";
import { isHazard } from "./hazards";
import { memoizeByRevision } from "./map-cache";

/** A route from Home is acceptable if it is at most this many steps longer than the Manhattan distance. */
const MAX_DETOUR_STEPS = 8;
/**
 * Weights of a step from the Finder (`own`) and of a step from Home (`behind`), relative to a step that
 * remains to the clearing.
 */
const STEP_WEIGHTS = { own: 0.6, behind: 0.4 } as const;
/** Extra cost, in steps, of a clearing in another Finder's territory. */
const FOREIGN_TERRITORY_COST = 25;
/** The weight of a step from `SurveyQuery.near` to a clearing, relative to a step from the Finder. */
const NEAR_STEP_WEIGHT = 5;

export interface SurveyStep {
  /**
   * `tread` enters a cell that the counts prove safe, and `count` stands on a cell to count the pits around
   * it.
   */
  readonly aim: "tread" | "count";
  readonly to: Position;
  /** The centre of the clearing that the trail leads to. */
  readonly clearing: Position;
}

/** Returns the direction from `at` in which the counts prove an unflagged pit. */
export function findProvenPitDirection(view: View, at: Position): Direction | undefined {
  return DIRECTIONS.find((direction) => pitRisk(view, step(at, direction)) === 1);
}

interface SurveyQuery {
  readonly from?: Position;
  /** Restricts the search to the clearing with this centre. */
  readonly only?: Position;
  readonly isOwnTerritory?: (cell: Cell) => boolean;
  /** Prefers the clearings near this position. */
  readonly near?: Position;
}

/** Returns the first of `listSurveySteps`, or undefined if no trail can be extended. */
export function findSurveyStep(view: View, query?: SurveyQuery): SurveyStep | undefined {
  const [first] = listSurveySteps(view, query);
  return first;
}

/** Yields the next cell of a trail from Home to each clearing that has none, cheapest clearing first. */
export function* listSurveySteps(
  view: View,
  { only, near, isOwnTerritory = () => true, from = view.you?.at ?? view.home.at }: SurveyQuery = {},
): Generator<SurveyStep, void> {
  const map = getCellMap(view);
  const home = view.home.at;
  const survey = getSurvey(map, home);
  const getClearingCost = ({ centre }: Clearing): number =>
    getDistanceFromCell(map, centre, from) +
    getDistanceFromCell(map, centre, home) +
    (near ? NEAR_STEP_WEIGHT * getDistanceFromCell(map, centre, near) : 0) +
    (isOwnTerritory(centre) ? 0 : FOREIGN_TERRITORY_COST);
  const unconnected = survey.unconnected
    .filter(({ centre }) => !only || centre === toCell(map, only))
    .sort((a, b) => getClearingCost(a) - getClearingCost(b));
  if (unconnected.length === 0) return;

  const { trodden } = survey;
  const proven = (survey.proven ??= floodFill(
    map,
    toCell(map, home),
    (cell) => trodden[cell] !== UNREACHED || (getPitRisk(map, cell) === 0 && isHazardFree(map, cell)),
  ));
  for (const clearing of unconnected) {
    const centre = toPosition(map, clearing.centre);
    const entrance = findEntrance(clearing, map, proven, home);
    const cell =
      entrance === undefined
        ? findCountingCell(map, proven, { from, home, middle: centre })
        : tracePath(map, proven, entrance).findLast((each) => isUnexplored(map, each));
    if (cell !== undefined)
      yield {
        aim: isUnexplored(map, cell) ? "tread" : "count",
        to: toPosition(map, cell),
        clearing: centre,
      };
  }
}

/** The part of a survey that depends only on the map. */
interface Survey {
  /** Steps from Home over explored ground, and also over ground that the counts prove safe. */
  readonly trodden: Int16Array;
  proven?: Int16Array;
  /** The clearings that have no acceptable route over explored ground. */
  readonly unconnected: readonly Clearing[];
}

const getSurvey = memoizeByRevision((map, home: Position): Survey => {
  const trodden = floodFill(
    map,
    toCell(map, home),
    (cell) => !isUnexplored(map, cell) && isHazardFree(map, cell),
  );
  const unconnected = getClearings(map).filter(
    (clearing) => findEntrance(clearing, map, trodden, home) === undefined,
  );
  return { trodden, proven: undefined, unconnected };
});

function isHazardFree(map: CellMap, cell: Cell): boolean {
  return !isHazard(map.getTile(cell)) && estimateHazardProbability(map, cell, DEN_CLUES) < 1;
}

/**
 * Returns the clearing's nearest cell in the distance map `steps`, if it is within `MAX_DETOUR_STEPS` of the
 * direct distance.
 */
function findEntrance(
  { cells }: Clearing,
  map: CellMap,
  steps: Int16Array,
  home: Position,
): Cell | undefined {
  let nearest: Cell | undefined;
  let minSteps = Infinity;
  for (const cell of cells) {
    const stepCount = steps[cell] as number;
    if (stepCount === UNREACHED || stepCount >= minSteps) continue;
    nearest = cell;
    minSteps = stepCount;
  }
  if (nearest === undefined) return undefined;
  const isDirect = (cell: Cell): boolean =>
    minSteps <= getDistanceFromCell(map, cell, home) + MAX_DETOUR_STEPS;
  return cells.every(isDirect) ? nearest : undefined;
}

function findCountingCell(
  map: CellMap,
  proven: Int16Array,
  { from, home, middle: centre }: Record<"from" | "home" | "middle", Position>,
): Cell | undefined {
  const maxSteps = stepsBetween(home, centre) + MAX_DETOUR_STEPS;
  let best: Cell | undefined;
  let minCost = Infinity;
  for (let cell = 0; cell < proven.length; cell++) {
    const behind = proven[cell] as number;
    if (behind === UNREACHED) continue;
    const ahead = getDistanceFromCell(map, cell, centre);
    if (behind + ahead > maxSteps) continue;
    const own = getDistanceFromCell(map, cell, from);
    const cost = ahead + STEP_WEIGHTS.behind * behind + STEP_WEIGHTS.own * own;
    if (cost >= minCost || own === 0 || !isWorthCounting(map, proven, cell)) continue;
    best = cell;
    minCost = cost;
  }
  return best;
}

function isWorthCounting(map: CellMap, proven: Int16Array, cell: Cell): boolean {
  if (getPitCount(map, cell) !== undefined || estimateHazardProbability(map, cell, DEN_CLUES) > 0)
    return false;
  return getSurroundingCells(map, cell).some(
    (next) => proven[next] === UNREACHED && isUncertain(getPitRisk(map, next)),
  );
}

function isUncertain(risk: number): boolean {
  return risk > 0 && risk < 1;
}
