// Tactics for the `payBears` and `buyAdvice` stances. A human keeps the stances that they have chosen.
import { GROVE_ADVICE_PRICE, type PlayerView, SmartyPants } from "@peaches/rules";
import type { Decision } from "../bot";
import type { Goal } from "../goals";
import type { Situation } from "../situation";
import { seemsSafe, walkTo } from "./walking";

/**
 * Turns `payBears` on, since a toll costs less than an attack. A human in the seat may have turned it off.
 */
export function updateTollStance(situation: Situation): Decision | undefined {
  return situation.you.payBears || situation.driver === "human"
    ? undefined
    : situation.aside({ type: "stance", payBears: true }, "Ready to pay any bear its toll");
}

/** A seller within this distance could meet the bot before its next decision. */
const MAX_SELLER_STEPS = 2;

/**
 * Sets `buyAdvice` from `isWorthBuying`, but only while a seller is near, so that the stance does not
 * oscillate.
 */
export function updateAdviceStance(
  situation: Situation,
  sellers: readonly string[],
  isWorthBuying: (seller: PlayerView) => boolean,
): Decision | undefined {
  const sellsAtRange = situation.view.settings.smartyCallsEvery !== null;
  const seller = situation.others.find(
    ({ role, at }) =>
      sellers.includes(role) &&
      (situation.stepsTo(at) <= MAX_SELLER_STEPS || (sellsAtRange && role === SmartyPants.role.id)),
  );
  if (!seller || situation.driver === "human") return undefined;
  const buyAdvice = isWorthBuying(seller);
  if (buyAdvice === situation.you.buyAdvice) return undefined;
  const verdict = buyAdvice ? "would be worth its price" : "is not worth its price just now";
  return situation.aside({ type: "stance", buyAdvice }, () => `${seller.name}'s advice ${verdict}`);
}

/** Buys a grove from SmartyPants: accepts an open offer, or approaches the seller if it is in sight. */
export function seekAdvice(situation: Situation, goal: Goal): Decision | undefined {
  if (situation.you.peaches < GROVE_ADVICE_PRICE) return undefined;
  const seller = situation.others.find(
    ({ id, role }) => role === SmartyPants.role.id && situation.cooldownWith(id) === 0,
  );
  if (!seller) return undefined;
  const reason = { code: "seekAdvice", player: seller } as const;
  if (situation.you.offers.some((offer) => offer.seller === seller.id))
    return situation.act({ type: "interact", target: seller.id }, goal, reason);
  return seemsSafe(situation, seller.at)
    ? walkTo(situation, seller.at, { goal, task: "advice", reason })
    : undefined;
}
