// Chooses where to pick in a world with rough ground, by path cost instead of distance.
import {
  type Cell,
  Clue,
  getLightRadius,
  isOutsideRadius,
  type Place,
  type Position,
  samePosition,
  type Size,
  stepsBetween,
  toCell,
  toPosition,
} from "@peaches/rules";
import type { Decision } from "../bot";
import type { Goal } from "../goals";
import {
  type Clearing,
  findNearestCell,
  getFertileClearings,
  getUnseenCells,
  isBeyondRiver,
} from "../navigation/clearings";
import { getPathCosts } from "../navigation/pathfinder";
import type { Situation } from "../situation";
import type { Reason } from "../reasons";
import { estimateCrop, getStockedPlaces } from "./gathering";
import { findShakeableTrees } from "./great-trees";
import { createTerritoryTest, findPartner } from "./territory";
import { createPathQuery, getCurrentDestination, seemsSafe, type Threat, walkTo } from "./walking";

const TASK = "harvest";
/** Estimated crop of a clearing: `perCell` for each unseen cell, up to `max`. A river's near bank is poorer. */
const UNSEEN_CROP = { perCell: 5, max: 80, nearBankWeight: 0.4 } as const;
/** Steps added to every trip, so that a few peaches nearby do not beat a full load slightly further away. */
const FIXED_TRIP_COST = 4;
/** Cost per step from Home, since the load must be carried back. */
const HOME_DISTANCE_WEIGHT = 0.25;
/**
 * Value multipliers for a place in a teammate's territory, for one within `PARTNER_RADIUS_STEPS` of the bot's
 * partner, and for one that will be dark on arrival.
 */
const PLACE_WEIGHTS = { othersTerritory: 0.5, nearPartner: 3, dark: 0.7 } as const;
const PARTNER_RADIUS_STEPS = 5;
/** A loaded bot detours up to `steps` for at least `peaches` more. */
const TOP_UP = { steps: 6, peaches: 10 } as const;

/** Estimated rounds until arrival. */
const LOOKAHEAD_ROUNDS = 15;
/**
 * Path costs are computed only for this many candidates, ranked by Manhattan distance. A hint is chosen again
 * at each step, and would oscillate if a step could change the shortlist.
 */
const SHORTLIST_SIZE = { bot: 6, human: Infinity } as const;
/** Added to a search's cost limit, so that a rounding error cannot exclude a candidate of equal yield. */
const COST_TOLERANCE = 1e-6;
const MAX_SMALL_CLEARING_CELLS = 100;

interface CropEstimate {
  readonly cell: Cell;
  readonly crop: number;
}

interface Candidate {
  readonly cell: Cell;
  readonly at: Position;
  readonly value: number;
  readonly steps: number;
  readonly stepsToHome: number;
}

/** Walks to the known or estimated crop with the highest yield per path cost. */
export function harvestBestPlace(situation: Situation, goal: Goal, threat?: Threat): Decision | undefined {
  if (situation.room <= 0) return undefined;
  const { map, memory } = situation;
  const known = [
    ...getStockedPlaces(situation).map((place) => ({
      cell: toCell(map, place.at),
      crop: estimateCrop(place),
    })),
    ...findShakeableTrees(situation).map(({ at, tile }) => ({
      cell: toCell(map, at),
      crop: Number(tile.notes.aloft),
    })),
  ];
  const kept =
    known.length === memory.placesStocked
      ? getCurrentDestination(situation, { goal, task: TASK })
      : undefined;
  memory.placesStocked = known.length;
  const isStillValid =
    kept && (!isSeen(situation, toCell(map, kept)) || known.some(({ cell }) => cell === toCell(map, kept)));
  const estimateUnseen = (): CropEstimate[] =>
    getFertileClearings(situation.view, map)
      .filter((clearing) => known.length === 0 || !isOpenCountry(map, clearing))
      .map((clearing) => estimateUnseenCrop(situation, clearing))
      .filter((estimate) => estimate !== undefined);
  const to = isStillValid ? kept : chooseDestination(situation, [...known, ...estimateUnseen()]);
  return to && walkTo(situation, to, { goal, task: TASK, reason: getHarvestReason(situation, to), threat });
}

/** Fills the remaining capacity from a place that is a few safe steps away. */
export function topUpLoad(situation: Situation, goal: Goal): Decision | undefined {
  if (situation.room < TOP_UP.peaches) return undefined;
  const options = { goal, task: "top up" };
  const kept = getCurrentDestination(situation, options);
  const largeCrops = getStockedPlaces(situation).filter((place) => estimateCrop(place) >= TOP_UP.peaches);
  const place =
    largeCrops.find(({ at }) => kept && samePosition(kept, at)) ?? findNearbyPlace(situation, largeCrops);
  return place && walkTo(situation, place.at, { ...options, reason: { code: "fetch", place } });
}

function findNearbyPlace(situation: Situation, places: readonly Place[]): Place | undefined {
  const near = places.filter(({ at }) => situation.stepsTo(at) <= TOP_UP.steps);
  if (near.length === 0) return undefined;
  const cells = near.map(({ at }) => toCell(situation.map, at));
  const costs = getPathCosts(createPathQuery(situation), cells, () => 1.5 * TOP_UP.steps);
  return near.find((_, index) => costs[index] !== Infinity);
}

/**
 * Whether the clearing covers most of the map, as in a hand-written one. Unlike a generated clearing, it may
 * have no grove.
 */
function isOpenCountry({ rows, cols }: Size, { cells }: Clearing): boolean {
  return cells.length > (rows * cols) / 2;
}

function estimateUnseenCrop(situation: Situation, clearing: Clearing): CropEstimate | undefined {
  const cell = findUnseenCell(situation, clearing);
  if (cell === undefined) return undefined;
  let crop = 0;
  for (const unseenCell of getUnseenCells(situation.map, clearing)) {
    if (seemsSafe(situation, unseenCell)) crop += UNSEEN_CROP.perCell;
    if (crop >= UNSEEN_CROP.max) break;
  }
  const weight = isOnNearBank(situation, clearing) ? UNSEEN_CROP.nearBankWeight : 1;
  return { cell, crop: weight * Math.min(UNSEEN_CROP.max, crop) };
}

function isOnNearBank({ view, map }: Situation, { centre }: Clearing): boolean {
  return view.settings.worldKind === "river" && !isBeyondRiver(view, toPosition(map, centre));
}

/** Returns the cell from which to continue the search of `clearing`, or undefined if all of it is seen. */
export function findUnseenCell(situation: Situation, clearing: Clearing): Cell | undefined {
  const { map, you } = situation;
  const { cells, centre } = clearing;
  // Most of a small clearing is visible from its centre.
  const prefersCentre = cells.length <= MAX_SMALL_CLEARING_CELLS && !isOpenCountry(map, clearing);
  const origin = prefersCentre ? toPosition(map, centre) : you.at;
  return findNearestCell(map, getUnseenCells(map, clearing), origin, (cell) => seemsSafe(situation, cell));
}

function chooseDestination(situation: Situation, estimates: readonly CropEstimate[]): Position | undefined {
  const { map, home, room, roundsLeft } = situation;
  const isOwnTerritory = createTerritoryTest(situation);
  const partner = findPartner(situation);
  const light = getLightRadius(situation.view, situation.view.round + LOOKAHEAD_ROUNDS);
  const shortlist = estimates
    .map(({ cell, crop }) => {
      const at = toPosition(map, cell);
      const value =
        Math.min(crop, room) *
        (isOwnTerritory(cell) ? 1 : PLACE_WEIGHTS.othersTerritory) *
        (partner && stepsBetween(partner.at, at) <= PARTNER_RADIUS_STEPS ? PLACE_WEIGHTS.nearPartner : 1) *
        (isOutsideRadius(light, home.at, at) ? PLACE_WEIGHTS.dark : 1);
      return { cell, at, value, steps: situation.stepsTo(at), stepsToHome: stepsBetween(at, home.at) };
    })
    .filter(({ at, steps, stepsToHome }) => steps + stepsToHome < roundsLeft && !situation.isOffLimits(at))
    .sort(compareYield)
    .slice(0, SHORTLIST_SIZE[situation.driver]);
  return shortlist.length > 0 ? findBestCandidate(situation, shortlist).at : undefined;
}

/**
 * Returns the candidate with the highest yield by path cost. The search stops once no unreached candidate could
 * be the best.
 */
function findBestCandidate(situation: Situation, candidates: readonly Candidate[]): Candidate {
  const getYields = (costs: readonly number[]): number[] =>
    candidates.map((candidate, index) => getYield(candidate, costs[index]));
  const getMaxCost = (costs: readonly number[]): number => {
    const bestYield = Math.max(...getYields(costs));
    let maxCost = 0;
    for (const [index, candidate] of candidates.entries()) {
      if (costs[index] !== Infinity || getYield(candidate) < bestYield) continue;
      maxCost = Math.max(
        maxCost,
        candidate.value / bestYield - FIXED_TRIP_COST - HOME_DISTANCE_WEIGHT * candidate.stepsToHome,
      );
    }
    return maxCost + COST_TOLERANCE;
  };
  const cells = candidates.map(({ cell }) => cell);
  const yields = getYields(getPathCosts(createPathQuery(situation), cells, getMaxCost));
  return candidates[yields.indexOf(Math.max(...yields))] as Candidate;
}

function compareYield(a: Candidate, b: Candidate): number {
  return getYield(b) - getYield(a);
}

function getYield(candidate: Candidate, steps: number = candidate.steps): number {
  return candidate.value / (FIXED_TRIP_COST + steps + HOME_DISTANCE_WEIGHT * candidate.stepsToHome);
}

function isSeen({ map }: Situation, cell: Cell): boolean {
  return (map.getClues(cell) & Clue.Seen) !== 0;
}

function getHarvestReason({ view }: Situation, at: Position): Reason {
  const tile = view.tileAt(at);
  if (!tile) return { code: "searchClearing" };
  return tile.notes.aloft ? { code: "goToGreatTree" } : { code: "fetch", place: { at, tile } };
}
