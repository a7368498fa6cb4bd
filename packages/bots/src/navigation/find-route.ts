import { getCellMap, isInside, type Position, toCell, toPosition, type View } from "@peaches/rules";
import { type HazardCosts, knowsEveryPit, LAST_RESORT_COST } from "./hazards";
import { findCheapestPath, getPathLengths, type PathQuery } from "./pathfinder";

/** A human expects a direct route, so the `untrodden` cost only breaks ties. */
const HUMAN_HAZARD_COSTS: HazardCosts = {
  pit: LAST_RESORT_COST,
  den: LAST_RESORT_COST,
  bees: 1,
  untrodden: 0.01,
  fall: 60,
};
const NO_FALL_HAZARD_COSTS: HazardCosts = { ...HUMAN_HAZARD_COSTS, fall: 0 };

export function getHumanHazardCosts(view: View): HazardCosts {
  return knowsEveryPit(view) ? NO_FALL_HAZARD_COSTS : HUMAN_HAZARD_COSTS;
}

/**
 * Finds a route from your player to the cell `to`, avoiding known and suspected hazards wherever a detour
 * exists.
 * Returns the cells to step on in order, without your own. Returns `undefined` for a spectator, for a cell
 * outside the world, and if every route passes through a pit that would carry you Home.
 */
export function findRoute(view: View, to: Position): Position[] | undefined {
  const from = view.you?.at;
  if (!from || !isInside(view, to)) return undefined;
  return findCheapestPath(createHumanQuery(view, from), to)?.map((cell) => toPosition(view, cell));
}

/**
 * Returns the length of a cheapest route to each of `destinations`, which must be inside the world, from one
 * search. It is undefined where there is no route.
 */
export function getRouteLengths(view: View, destinations: readonly Position[]): (number | undefined)[] {
  if (!view.you || destinations.length === 0) return destinations.map(() => undefined);
  const cells = destinations.map((at) => toCell(view, at));
  return getPathLengths(createHumanQuery(view, view.you.at), cells);
}

function createHumanQuery(view: View, from: Position): PathQuery {
  const hazardCosts = getHumanHazardCosts(view);
  return { map: getCellMap(view), from: toCell(view, from), hazardCosts, getExtraCost: undefined };
}
