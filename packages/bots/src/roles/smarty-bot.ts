import {
  GROVE_ADVICE_PRICE,
  HAZARD_ADVICE_PRICE,
  PeachHunter,
  PeachThief,
  PitFinder,
  type PlayerView,
} from "@peaches/rules";
import type { Decision } from "../bot";
import { GOALS, withTarget } from "../goals";
import type { Situation } from "../situation";
import { eatUpTo } from "../tactics/eating";
import { wander } from "../tactics/exploring";
import { followBearing, getRecentPursuitGoal, pursuePlayer } from "../tactics/pursuit";
import { updateTollStance } from "../tactics/stances";
import { FieldBot } from "./field-bot";

const TARGET_HEALTH = 30;

/** The minimum number of peaches that each role must carry for a meeting to earn anything. */
const MIN_PEACHES_BY_ROLE: Readonly<Record<string, number>> = {
  [PeachHunter.role.id]: GROVE_ADVICE_PRICE,
  [PitFinder.role.id]: HAZARD_ADVICE_PRICE,
  [PeachThief.role.id]: 1,
};

/**
 * The built-in bot for SmartyPants (rule S1). It wanders and sells advice, and confiscates the peaches of any
 * Thief that it catches.
 */
export class SmartyBot extends FieldBot {
  protected override choose(situation: Situation): Decision {
    const goal = getRecentPursuitGoal(situation) ?? GOALS.seekCustomers;
    return (
      updateTollStance(situation) ??
      eatUpTo(situation, TARGET_HEALTH) ??
      pursuePlayer(situation, {
        isTarget: (player) =>
          player.role === PeachHunter.role.id ||
          (isWorthMeeting(player) && situation.cooldownWith(player.id) === 0),
        // With `smartyCallsEvery`, a customer only has to be in sight.
        isWorthMeeting: (player) =>
          isWorthMeeting(player) && (isThief(player) || situation.view.settings.smartyCallsEvery === null),
        getGoal: (player) => withTarget(isThief(player) ? GOALS.chase : GOALS.sell, player),
        getReason: (player) => ({ code: isThief(player) ? "confiscate" : "sell", player }),
      }) ??
      followBearing(situation, goal) ??
      wander(situation, { goal, reason: "Strolling in search of a customer" }) ??
      situation.wait(goal, "There is nowhere safe to go")
    );
  }
}

function isWorthMeeting({ role, peaches = 0 }: PlayerView): boolean {
  return peaches >= (MIN_PEACHES_BY_ROLE[role] ?? Infinity);
}

function isThief({ role }: PlayerView): boolean {
  return role === PeachThief.role.id;
}
