// What the hints and the play screen read from a player's view.
import {
  CALL_HEALTH_THRESHOLD,
  estimatePitProbability,
  getHandOverCount,
  GROVE_ADVICE_PRICE,
  HAZARD_ADVICE_PRICE,
  isGrove,
  isInSight,
  pitRisk,
  type Place,
  type PlayerId,
  type PlayerView,
  type Position,
  samePosition,
  type Self,
  stepsBetween,
  type View,
} from "@peaches/rules";
import { isPit, knowsEveryPit } from "../navigation/hazards";
import { hasForagerRole } from "../situation";
import { hasLoadForCarrier } from "../tactics/carriers";

/** A Helper's panel lists a load of at least `minPeaches`, `minStepsFromHome` out and within `maxSteps`. */
const LISTED_LOAD = { minPeaches: 30, minStepsFromHome: 8, maxSteps: 10 } as const;

/** A view that has a player. On the play screen, `you.at` is the predicted position. */
export type SeatedView = View & { readonly you: Self };

export function findPlayerView(view: View, id: PlayerId | undefined): PlayerView | undefined {
  return view.players.find((player) => player.id === id);
}

export function isAtHome({ you, home }: SeatedView): boolean {
  return samePosition(you.at, home.at);
}

export function getPlayersInSight({ you, players }: SeatedView): PlayerView[] {
  return players.filter(
    ({ id, at, status }) => id !== you.id && status === "active" && isInSight(you.at, at),
  );
}

/** Rounds until the viewer and `other` can trade with or rob each other again. */
export function getCooldownRounds({ you, round }: SeatedView, other: PlayerId): number {
  return Math.max(0, (you.cooldowns[other] ?? 0) - (round + 1));
}

export function isSeated(view: View): view is SeatedView {
  return view.you !== undefined;
}

/** Whether `at` is Home under the `safeHome` setting, where nobody is robbed or caught. */
export function isSanctuary({ home, settings }: View, at: Position): boolean {
  return settings.safeHome && samePosition(at, home.at);
}

/** Probability that `at` is a pit. */
export function getFallRisk(view: View, at: Position): number {
  const tile = view.tileAt(at);
  if (tile) return isPit(tile) ? 1 : 0;
  return knowsEveryPit(view) ? 0 : Math.max(pitRisk(view, at), estimatePitProbability(view, at));
}

/** The health that the ripest peach gives if it is good. Undefined with no peach, or at maximum health. */
export function getNextMealHealth({ you, settings }: SeatedView): number | undefined {
  const ripenesses = Object.entries(you.ripeness).flatMap(([ripeness, count]) =>
    count > 0 ? Number(ripeness) : [],
  );
  const missingHealth = (settings.maxHealth ?? Infinity) - you.health;
  return ripenesses.length > 0 && missingHealth > 0
    ? Math.min(Math.max(...ripenesses), missingHealth)
    : undefined;
}

/** Whether the player is hurt enough that a call is for help, and not for a carrier. */
export function needsHelp({ you }: SeatedView): boolean {
  return you.health < CALL_HEALTH_THRESHOLD || you.notes.lame === true;
}

/** Whether the rules would accept a `call` intent. */
export function canCall(view: SeatedView): boolean {
  const { you, home } = view;
  return (
    hasForagerRole(view) &&
    (needsHelp(view) || hasLoadForCarrier(view)) &&
    !home.calls.some(({ caller }) => caller === you.id)
  );
}

/** The known groves that may still have peaches. */
export function getKnownGroves(view: View): Place[] {
  return view
    .places()
    .filter(({ tile }) => isGrove(tile) && (tile.peaches > 0 || !tile.counted || tile.notes.aloft));
}

/** The price that SmartyPants charges a player of `role`. */
export function getAdvicePrice({ role }: { readonly role: string }): number {
  return role === "hunter" ? GROVE_ADVICE_PRICE : HAZARD_ADVICE_PRICE;
}

/** The number of peaches that `teammate` would hand to this Helper if they met now. */
export function getTransferableLoad({ you, settings }: SeatedView, teammate: PlayerView): number {
  const canHandOver = settings.carryLoads && hasForagerRole(teammate) && teammate.status === "active";
  const { mission, load } = you.notes;
  const basketSize = mission?.stage === "delivering" && mission.caller === teammate.id ? you.peaches : 0;
  return canHandOver ? getHandOverCount(teammate.peaches ?? 0, basketSize, load) : 0;
}

/** The teammates whose load this Helper could usefully carry, nearest first. */
export function findLoadedTeammates(view: SeatedView): PlayerView[] {
  const { you, home, players } = view;
  return players
    .filter(
      (teammate) =>
        getTransferableLoad(view, teammate) >= LISTED_LOAD.minPeaches &&
        stepsBetween(teammate.at, home.at) >= LISTED_LOAD.minStepsFromHome &&
        stepsBetween(you.at, teammate.at) <= LISTED_LOAD.maxSteps,
    )
    .sort((a, b) => stepsBetween(you.at, a.at) - stepsBetween(you.at, b.at));
}

/** Whether stashing its loot would take a Thief to its goal. */
export function hasWinningLoot({ you: { notes, score } }: SeatedView): boolean {
  const { loot = 0, goal = Infinity } = notes;
  return score < goal && score + loot >= goal;
}
