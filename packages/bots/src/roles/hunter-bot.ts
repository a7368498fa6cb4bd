import { HUNTER_CAPACITY, PitFinder, type PlayerView, SmartyPants } from "@peaches/rules";
import type { Decision } from "../bot";
import { GOALS } from "../goals";
import type { Situation } from "../situation";
import { seekAdvice, updateAdviceStance } from "../tactics/stances";
import { explore, hasSeenEverything, recordSearchedPatches, wander } from "../tactics/exploring";
import { fetchPeaches, getStockedPlaces, knowsStockedGrove } from "../tactics/gathering";
import { harvestBestPlace } from "../tactics/harvesting";
import { followPing } from "../tactics/ping";
import type { Threat } from "../tactics/walking";
import { ForagerBot } from "./forager-bot";

const FULL_LOAD = 50;
/** Health kept above what a full load needs, so that one sting does not spill it. */
const HEALTH_MARGIN = 6;
/** Peaches per step, about the yield of exploring. */
const MIN_YIELD = 0.4;
const MIN_ROUNDS_FOR_TIP = 100;
const MAX_PLACES_FOR_TIP = 5;
const SELLER_ROLES = [SmartyPants.role.id, PitFinder.role.id];

/**
 * The built-in bot for a Peach Hunter (rule U2). It finds groves, returns to them until they are empty, and
 * carries the peaches Home.
 */
export class HunterBot extends ForagerBot {
  // No higher, since a fall costs half of the current health.
  protected override readonly healthy: number = HUNTER_CAPACITY.weakBelowHealth + HEALTH_MARGIN;

  protected override choose(situation: Situation): Decision {
    if (situation.view.rough === undefined) recordSearchedPatches(situation);
    return super.choose(situation);
  }

  /** Returns whether the bot carries enough to go Home. Override it to change that threshold. */
  protected override isLoaded(situation: Situation): boolean {
    return situation.you.peaches >= FULL_LOAD || situation.room <= 0;
  }

  protected override weighAdvice(situation: Situation): Decision | undefined {
    return updateAdviceStance(situation, SELLER_ROLES, (seller) =>
      situation.view.settings.smartyCallsEvery === null
        ? !this.shouldCarryHome(situation) && needsAdvice(situation)
        : isTipWorthBuying(situation, seller),
    );
  }

  protected override work(situation: Situation): Decision {
    const threat = this.threat(situation);
    return (
      followPing(situation) ??
      (situation.view.rough === undefined
        ? searchOpenWorld(situation, threat)
        : harvestBestPlace(situation, GOALS.hunt, threat)) ??
      searchForDroppedPeaches(situation) ??
      this.goHome(situation) ??
      situation.wait(GOALS.rest, "Every grove that it can reach is bare")
    );
  }
}

/** In a world without rough ground, a grove may be in any cell. */
function searchOpenWorld(situation: Situation, threat: Threat | undefined): Decision | undefined {
  return (
    fetchPeaches(situation, { goal: GOALS.hunt, minYield: MIN_YIELD, threat }) ??
    (needsAdvice(situation) ? seekAdvice(situation, GOALS.hunt) : undefined) ??
    explore(situation, { goal: GOALS.hunt, reason: { code: "searchGroves" }, threat }) ??
    fetchPeaches(situation, { goal: GOALS.hunt, minYield: 0, ignoresColleagues: true, threat })
  );
}

/** A tip includes a safe route. It pays while there is time to use it and few stocked places are known. */
export function isTipWorthBuying(situation: Situation, seller: PlayerView): boolean {
  return (
    seller.role === SmartyPants.role.id &&
    situation.roundsLeft > MIN_ROUNDS_FOR_TIP &&
    getStockedPlaces(situation).length < MAX_PLACES_FOR_TIP
  );
}

/** Whether the bot knows no stocked grove, and some cells are still unseen. */
function needsAdvice(situation: Situation): boolean {
  return !knowsStockedGrove(situation) && !hasSeenEverything(situation);
}

/** Rivals move peaches, so once one has been seen, explored ground is searched again. */
function searchForDroppedPeaches(situation: Situation): Decision | undefined {
  if (situation.you.peaches > 0 || situation.you.lastSeen.length === 0) return undefined;
  return wander(situation, {
    goal: GOALS.glean,
    reason: "The groves are bare, so looking for dropped peaches",
  });
}
