import {
  Home,
  isGrove,
  isInSight,
  type Place,
  samePosition,
  type Self,
  stepsBetween,
  STING_DAMAGE,
  type Tile,
} from "@peaches/rules";
import type { Decision } from "../bot";
import type { Goal } from "../goals";
import { carriesHome, getBeeCount, getExpectedStingDamage, isHazard, isPit } from "../navigation/hazards";
import type { Situation } from "../situation";
import { getCurrentDestination, type Threat, walkTo } from "./walking";

const TASK = "fetch";
/** Estimated crop of a grove whose peaches have not been counted. */
const UNCOUNTED_CROP = 30;
/** Mean health gained from eating a peach, including bad ones. */
export const HEALTH_PER_PEACH = 6;
/** More than a generated pit holds, so these peaches were dropped or spilled there. */
const MIN_PIT_PEACHES = 8;

interface FetchOptions {
  readonly goal: Goal;
  /** The minimum peaches per step that justify a trip. */
  readonly minYield: number;
  /** Whether to include places that a teammate will reach first. */
  readonly ignoresColleagues?: boolean;
  readonly threat?: Threat;
}

export function takePeachesHere(
  situation: Situation,
  maxCount: number = situation.room,
): Decision | undefined {
  const tile = situation.map.getTile(situation.cell);
  const count = situation.isHome
    ? 0
    : Math.min(maxCount, tile?.peaches ?? 0, getPickLimit(situation.you, tile));
  return count > 0
    ? situation.aside(maxCount < situation.room ? { type: "take", count } : { type: "take" }, {
        code: "take",
        count,
      })
    : undefined;
}

export function depositLoad(situation: Situation): Decision | undefined {
  const { peaches } = situation.you;
  return situation.isHome && peaches > 0
    ? situation.aside({ type: "drop" }, { code: "deposit", count: peaches })
    : undefined;
}

export function knowsStockedGrove(situation: Situation): boolean {
  return getStockedPlaces(situation).some(({ tile }) => isGrove(tile));
}

/** Walks to the known place with the highest yield, and keeps that destination while it has peaches. */
export function fetchPeaches(situation: Situation, options: FetchOptions): Decision | undefined {
  if (situation.room <= 0) return undefined;
  const { goal, minYield, ignoresColleagues, threat } = options;
  const kept = getCurrentDestination(situation, { goal, task: TASK });
  const choices = getStockedPlaces(situation)
    .map((place) => ({
      place,
      score: kept && samePosition(kept, place.at) ? Infinity : getYield(situation, place),
    }))
    .filter(({ score }) => score > minYield)
    .filter(({ place }) => ignoresColleagues || kept !== undefined || !isClaimedByTeammate(situation, place))
    .sort((a, b) => b.score - a.score);
  for (const { place } of choices) {
    const decision = walkTo(situation, place.at, {
      goal,
      task: TASK,
      reason: { code: "fetch", place },
      threat,
    });
    if (decision) return decision;
  }
  return undefined;
}

export function getStockedPlaces(situation: Situation): Place[] {
  return situation.view
    .places()
    .filter(
      (place) =>
        estimateCrop(place) > 0 &&
        getPickLimit(situation.you, place.tile) > 0 &&
        !situation.isAt(place.at) &&
        isSafeToEnter(situation, place) &&
        !isOwnStash(situation, place) &&
        !situation.isOffLimits(place.at),
    );
}

/**
 * Returns how many peaches the rules let the player pick from `tile`. Only rivals have a limit, and only in
 * groves.
 */
export function getPickLimit({ notes: { pickings } }: Self, tile: Tile | undefined): number {
  return pickings !== undefined && isGrove(tile) ? pickings : Infinity;
}

export function estimateCrop({ tile }: Place): number {
  if ((tile.counted && tile.peaches === 0) || tile.kind === Home.kind.id) return 0;
  return !tile.counted && isGrove(tile) ? UNCOUNTED_CROP : tile.peaches;
}

function isOwnStash({ you: { notes } }: Situation, { at }: Place): boolean {
  return notes.stash !== undefined && samePosition(notes.stash, at);
}

/**
 * Whether the bot survives even if every bee stings. A first fall into a pit is survivable too, but needs
 * `MIN_PIT_PEACHES` to pay.
 */
function isSafeToEnter({ you }: Situation, { tile }: Place): boolean {
  if (isPit(tile)) return !carriesHome(tile) && tile.peaches >= MIN_PIT_PEACHES;
  return !isHazard(tile) && getBeeCount(tile) * STING_DAMAGE < you.health;
}

/** Peaches per step, net of those needed to heal the expected damage. */
function getYield(situation: Situation, place: Place): number {
  const harm = isPit(place.tile) ? situation.you.health / 2 : getExpectedStingDamage(place.tile);
  return (
    (Math.min(estimateCrop(place), situation.room) - harm / HEALTH_PER_PEACH) / situation.stepsTo(place.at)
  );
}

/** Whether a teammate of the same role can see `place` and is nearer to it. */
function isClaimedByTeammate(situation: Situation, place: Place): boolean {
  return situation.colleagues.some(
    ({ at }) => isInSight(at, place.at) && stepsBetween(at, place.at) < situation.stepsTo(place.at),
  );
}
