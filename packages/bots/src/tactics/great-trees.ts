import { nearest, type Place, type PlayerView, samePosition, stepsBetween } from "@peaches/rules";
import type { Decision } from "../bot";
import { GOALS } from "../goals";
import { hasForagerRole, type Situation } from "../situation";
import { walkTo } from "./walking";

/**
 * The bot waits up to `timeoutRounds` for a teammate within `steps` of a tree, and then ignores trees for
 * `backoffRounds`.
 */
const PARTNER_LIMITS = { steps: 10, stepsOnceChosen: 20, timeoutRounds: 24, backoffRounds: 60 } as const;
/** Larger than the limit for waiting, since the teammate is already under the tree. */
const MAX_JOIN_STEPS = 30;

export function findShakeableTrees(situation: Situation): Place[] {
  if (isBackingOff(situation)) return [];
  const chosen = situation.memory.route?.to;
  return getLadenTrees(situation).filter(({ at }) => {
    const maxSteps =
      chosen && samePosition(chosen, at) ? PARTNER_LIMITS.stepsOnceChosen : PARTNER_LIMITS.steps;
    return (
      !situation.isAt(at) &&
      getPartners(situation).some((teammate) => stepsBetween(teammate.at, at) <= maxSteps)
    );
  });
}

/**
 * Waits under a great tree, or joins a teammate who is waiting there if this bot is the nearest or was
 * pinged.
 */
export function shakeTree(situation: Situation): Decision | undefined {
  for (const { at } of getLadenTrees(situation)) {
    if (situation.isAt(at)) return waitForPartner(situation);
    const waiting = getPartners(situation).find((teammate) => samePosition(teammate.at, at));
    if (!waiting || situation.stepsTo(at) > MAX_JOIN_STEPS) continue;
    const isNearest = getPartners(situation).every(
      (teammate) => teammate === waiting || stepsBetween(teammate.at, at) >= situation.stepsTo(at),
    );
    const isAsked = situation.memory.goalCode === "shakeTree" || situation.memory.goalCode === "heedPing";
    if (isNearest || isAsked)
      return walkTo(situation, at, {
        goal: GOALS.shakeTree,
        reason: { code: "joinAtGreatTree", player: waiting },
      });
  }
  return undefined;
}

function waitForPartner(situation: Situation): Decision | undefined {
  const { memory, view } = situation;
  const player = nearest(situation.you.at, getPartners(situation));
  if (isBackingOff(situation) || !player) return undefined;
  if (stepsBetween(situation.you.at, player.at) > PARTNER_LIMITS.stepsOnceChosen) return undefined;
  if (memory.goalCode !== "shakeTree" || memory.route) memory.waitingSince = view.round;
  return situation.wait(GOALS.shakeTree, { code: "waitAtGreatTree", player });
}

function isBackingOff({ memory: { waitingSince = -Infinity }, view }: Situation): boolean {
  const waited = view.round - waitingSince;
  return (
    waited > PARTNER_LIMITS.timeoutRounds &&
    waited <= PARTNER_LIMITS.timeoutRounds + PARTNER_LIMITS.backoffRounds
  );
}

/** Keyed by the list of places, which a map replaces whenever a tile changes. */
const ladenTreesByPlaces = new WeakMap<readonly Place[], readonly Place[]>();

function getLadenTrees({ view }: Situation): readonly Place[] {
  if (!view.settings.greatTrees) return [];
  const places = view.places();
  let trees = ladenTreesByPlaces.get(places);
  if (!trees) ladenTreesByPlaces.set(places, (trees = places.filter(({ tile }) => tile.notes.aloft)));
  return trees;
}

function getPartners({ others, home, driver }: Situation): PlayerView[] {
  // A hint has no timeout, so it must not wait for a teammate who may be idle at Home.
  return others.filter(
    (other) => !other.lame && hasForagerRole(other) && (driver === "bot" || !samePosition(other.at, home.at)),
  );
}
