// A Helper seat's tactics for answering calls and buying wares.
import {
  fitBasketSize,
  type HomeView,
  HUNTER_CAPACITY,
  LARGEST_BASKET,
  PeachHunter,
  type PlayerView,
  type Position,
  priceOf,
  stepsBetween,
  type Ware,
} from "@peaches/rules";
import type { Decision } from "../bot";
import { GOALS, withTarget } from "../goals";
import { getPathCost } from "../navigation/pathfinder";
import type { Situation } from "../situation";
import { createPathQuery } from "./walking";

/** Home packs its ripest peaches. */
const HEALTH_PER_PEACH = 9;
const MIN_BASKET = 2;
/** Priority bonus, in steps, of a Hunter's call, since its load can be carried Home. */
const HUNTER_PRIORITY_STEPS = 20;
/** The value of a rescue, in peaches. */
export const RESCUE_VALUE = 40;
/** The fixed cost of a mission. */
const MISSION_OVERHEAD_STEPS = 6;
const MIN_CARRY_STEPS = 6;
const MIN_DASH_STEPS = 12;
const MIN_PLANK_SAVING_STEPS = 6;
/**
 * While more rounds than this remain, a lantern is bought only if `PURSE_RESERVE` is left for dashes and
 * planks.
 */
const LANTERN_ROUNDS_LEFT = 150;
const PURSE_RESERVE = 20;

/** Answers the call of highest priority, skipping those that an automatic Helper would reach first. */
export function answerCall(situation: Situation): Decision | undefined {
  const { home, view } = situation;
  if (view.settings.dispatchRounds === null || home.stockpile === 0) return undefined;
  const findPlayer = (id: string | undefined): PlayerView | undefined =>
    situation.others.find((other) => other.id === id);
  const getPriority = (caller: PlayerView): number =>
    view.settings.carrierLoad === null
      ? situation.stepsTo(caller.at) + (caller.role === PeachHunter.role.id ? HUNTER_PRIORITY_STEPS : 0)
      : estimateCallYield(situation, caller);
  const [caller] = home.calls
    .flatMap((call) => {
      const [caller, helper] = [findPlayer(call.caller), findPlayer(call.helper)];
      if (caller && call.isForLoad && !isWorthCarrying(home, caller)) return [];
      if (!caller || !helper) return caller && !call.helper ? [caller] : [];
      return helper.seat === helper.id &&
        2 * stepsBetween(helper.at, caller.at) > situation.stepsTo(caller.at)
        ? [caller]
        : [];
    })
    .sort((a, b) => getPriority(b) - getPriority(a));
  if (!caller) return undefined;
  const isForLoad = !needsRescue(situation, caller);
  const neededCount = getBasketSize(caller);
  const basket = fitBasketSize(home, neededCount);
  return situation.act(
    { type: "answer", caller: caller.id, ...(basket !== undefined && { basket }) },
    withTarget(GOALS.rescue, caller),
    { code: "answerCall", player: caller, isForLoad, basket, neededCount, stockpile: home.stockpile },
  );
}

/** Whether a player is too far from Home to bring its load there before a Helper could help. */
export function isWorthCarrying(home: HomeView, { at }: Pick<PlayerView, "at">): boolean {
  return stepsBetween(at, home.at) >= MIN_CARRY_STEPS;
}

function needsRescue({ home }: Situation, { id }: PlayerView): boolean {
  return home.calls.some(({ caller, isForLoad }) => caller === id && !isForLoad);
}

/** The value of a mission to `caller`, in peaches for each step of the round trip. */
function estimateCallYield(situation: Situation, caller: PlayerView): number {
  const { peaches = 0, at } = caller;
  const cost = getPathCost(createPathQuery(situation), at);
  const steps = situation.stepsTo(at);
  const value = peaches + (needsRescue(situation, caller) ? RESCUE_VALUE : 0);
  return (value * steps) / (MISSION_OVERHEAD_STEPS + cost);
}

/** Returns the basket size that restores enough health for a Hunter to carry a full load. */
export function getBasketSize({ health = 0 }: Pick<PlayerView, "health">): number {
  const size = Math.ceil((HUNTER_CAPACITY.weakBelowHealth - health) / HEALTH_PER_PEACH) + MIN_BASKET;
  return Math.min(LARGEST_BASKET, Math.max(MIN_BASKET, size));
}

export function buyLantern(situation: Situation): Decision | undefined {
  if (situation.view.settings.duskRounds === null) return undefined;
  if (situation.roundsLeft <= LANTERN_ROUNDS_LEFT) return buyWare(situation, "lantern");
  const hasSpareCoins = (situation.home.purse ?? 0) >= priceOf("lantern", situation.home) + PURSE_RESERVE;
  return hasSpareCoins ? buyWare(situation, "lantern", { isSpare: true }) : undefined;
}

/** At Home, buys a dash or a plank if the route to `to` needs one. */
export function buyEquipment(situation: Situation, to: Position): Decision | undefined {
  const { dash, planks } = situation.you.notes;
  if (!situation.isHome || dash === undefined) return undefined;
  return (
    (dash === 0 && situation.stepsTo(to) >= MIN_DASH_STEPS ? buyWare(situation, "dash") : undefined) ??
    (planks === 0 && needsDetour(situation, to) ? buyWare(situation, "plank") : undefined)
  );
}

function needsDetour(situation: Situation, to: Position): boolean {
  const cost = getPathCost(createPathQuery(situation), to);
  return cost >= situation.stepsTo(to) + MIN_PLANK_SAVING_STEPS;
}

function buyWare(situation: Situation, ware: Ware, { isSpare = false } = {}): Decision | undefined {
  const mayBuy =
    situation.you.notes.dash !== undefined && (situation.home.purse ?? 0) >= priceOf(ware, situation.home);
  return mayBuy ? situation.aside({ type: "buy", ware }, { code: "buy", ware, isSpare }) : undefined;
}
