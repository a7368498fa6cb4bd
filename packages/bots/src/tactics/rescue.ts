import { CALL_HEALTH_THRESHOLD, type CallView, PeachHunter } from "@peaches/rules";
import type { Decision } from "../bot";
import { GOALS } from "../goals";
import { isHazard } from "../navigation/hazards";
import type { Situation } from "../situation";
import { topUpLoad } from "./harvesting";
import { walkHome } from "./walking";

const GOAL = GOALS.awaitHelp;
/** Walking causes fatigue, so a caller with this health or less stays in place. */
const MAX_RESTING_HEALTH = 4;
/** Within this distance of its Helper, a caller stands still to be met. */
const HELPER_NEARBY_STEPS = 6;
/** Within this distance, limping Home is as fast as any Helper. */
const HOME_NEARBY_STEPS = 4;
const MIN_PICKING_HEALTH = 20;

/** Calls for help when allowed, and then moves or waits so that the Helper arrives soonest. */
export function seekHelp(situation: Situation): Decision | undefined {
  const { you, view } = situation;
  if (you.notes.lame) return seekMending(situation);
  if (you.health >= CALL_HEALTH_THRESHOLD) return undefined;
  const call = findOwnCall(situation);
  if (!call)
    return situation.act({ type: "call" }, GOAL, { code: "call", health: you.health, isLame: false });

  const mustRest = view.settings.stepsPerFatigue !== null && you.health <= MAX_RESTING_HEALTH;
  const helper = situation.others.find(({ id }) => id === call.helper);
  if (!helper) {
    return mustRest && isWorthWaiting(situation)
      ? situation.wait(GOAL, { code: "waitForStockpile" })
      : undefined;
  }
  if (situation.isAt(helper.at))
    return situation.act({ type: "interact", target: helper.id }, GOAL, {
      code: "meetHelper",
      player: helper,
      isLame: false,
    });

  const steps = situation.stepsTo(helper.at);
  const limp =
    mustRest || steps <= HELPER_NEARBY_STEPS
      ? undefined
      : walkHome(situation, { goal: GOAL, reason: { code: "limpHome", helper } });
  return limp ?? situation.wait(GOAL, { code: "waitForHelper", helper, isLame: false });
}

/** While lame: calls, picks nearby peaches for the Helper to carry, and limps towards it. */
function seekMending(situation: Situation): Decision | undefined {
  const call = findOwnCall(situation);
  const isNearlyHome = situation.stepsTo(situation.home.at) <= HOME_NEARBY_STEPS;
  if (!call && !isNearlyHome)
    return situation.act({ type: "call" }, GOAL, {
      code: "call",
      health: situation.you.health,
      isLame: true,
    });
  const helper = situation.others.find(({ id }) => id === call?.helper);
  if (helper && situation.isAt(helper.at))
    return situation.act({ type: "interact", target: helper.id }, GOAL, {
      code: "meetHelper",
      player: helper,
      isLame: true,
    });
  // The Helper would enter the same hazard.
  const mayStay = !isHazard(situation.map.getTile(situation.cell));
  const isWorthStaying =
    helper !== undefined && (helper.seat !== helper.id || situation.stepsTo(helper.at) <= 2);
  const isSeatChoosing = (call?.heldUntil ?? 0) > situation.view.round && situation.home.stockpile > 0;
  const isFit = situation.you.health >= MIN_PICKING_HEALTH;
  const isAboutToArrive = helper !== undefined && situation.stepsTo(helper.at) <= 2;
  return (
    (isFit && !isAboutToArrive ? topUpLoad(situation, GOAL) : undefined) ??
    (mayStay && isFit && (isWorthStaying || isSeatChoosing)
      ? situation.wait(GOAL, { code: "waitForHelper", helper, isLame: true })
      : undefined) ??
    walkHome(situation, {
      goal: GOAL,
      reason: { code: "limpHome", helper },
    })
  );
}

/** Whether a basket can still arrive. After one has, its peaches are Home's best and are safe to eat. */
export function isHelpAvailable(situation: Situation): boolean {
  const call = findHelpCall(situation);
  if (call) return call.helper !== undefined;
  return situation.home.stockpile > 0 && situation.memory.goalCode !== GOAL.code;
}

export function findOwnCall({ home, you }: Pick<Situation, "home" | "you">): CallView | undefined {
  return home.calls.find(({ caller }) => caller === you.id);
}

/** The player's open call, unless it is only for a carrier. */
export function findHelpCall(situation: Pick<Situation, "home" | "you">): CallView | undefined {
  const call = findOwnCall(situation);
  return call?.isForLoad ? undefined : call;
}

/** If the stockpile is empty and no Hunter is healthy enough to fill it, no Helper will come. */
function isWorthWaiting({ home, others }: Situation): boolean {
  return (
    home.stockpile > 0 ||
    others.some(({ role, health = 0 }) => role === PeachHunter.role.id && health >= CALL_HEALTH_THRESHOLD)
  );
}
