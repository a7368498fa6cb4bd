import {
  getHandOverCount,
  type Mission,
  nearest,
  type Random,
  stepsBetween,
  type View,
} from "@peaches/rules";
import type { Decision } from "../bot";
import type { DecisionFactory } from "../decision";
import { GOALS, withTarget } from "../goals";
import { hasForagerRole, Situation } from "../situation";
import type { Memory } from "../memory";
import { isHazard } from "../navigation/hazards";
import { answerCall, buyEquipment, buyLantern, isWorthCarrying } from "../tactics/dispatching";
import { eatUpTo } from "../tactics/eating";
import { walkHome, walkTo } from "../tactics/walking";
import { DroppyBot } from "./droppy-bot";
import { FieldBot } from "./field-bot";

/** The basket belongs to the caller, so a Helper eats from it only below this health. */
const EAT_BELOW_HEALTH = 10;
const MAX_MEND_STEPS = 14;
const MIN_ROUNDS_FOR_DETOUR = 60;
/** A load is collected if the distance to it is less than this multiple of its distance from Home. */
const LOAD_DETOUR_FACTOR = 2;
/** Where players can call for a carrier, a smaller load is not worth keeping the next caller waiting. */
const MIN_COLLECTED_LOAD = 50;
const CATCHER = new DroppyBot();

/** The built-in bot for a Helper (rule E2). It takes the basket to its caller, and then walks Home. */
export class HelperBot extends FieldBot {
  /** On standby, it answers calls and buys lanterns, and otherwise plays Droppy. */
  override playDroppy(
    view: View,
    memory: Memory,
    random: Random,
    createDecision?: DecisionFactory,
  ): Decision {
    const situation = new Situation(view, memory, random, createDecision);
    return (
      answerCall(situation) ?? buyLantern(situation) ?? CATCHER.decide(view, memory, random, createDecision)
    );
  }

  protected override choose(situation: Situation): Decision {
    const { mission } = situation.you.notes;
    return (
      (situation.you.peaches > 1 ? eatUpTo(situation, EAT_BELOW_HEALTH) : undefined) ??
      buyLantern(situation) ??
      (mission?.stage === "delivering"
        ? deliverBasket(situation, mission)
        : (mendTeammate(situation) ?? collectLoad(situation))) ??
      walkHome(situation, {
        goal: GOALS.goHome,
        reason: { code: "endMission", notes: situation.you.notes },
      }) ??
      situation.wait(GOALS.wait, "There is no way to the caller")
    );
  }
}

function deliverBasket(situation: Situation, mission: Mission): Decision | undefined {
  const caller = situation.others.find(({ id }) => id === mission.caller);
  if (!caller) return undefined;
  const goal = withTarget(GOALS.rescue, caller);
  const count = situation.you.peaches;
  if (situation.isAt(caller.at))
    return situation.act({ type: "interact", target: caller.id }, goal, {
      code: "handOverBasket",
      player: caller,
      count,
    });
  const reason = { code: "carryBasket", player: caller, count, steps: situation.stepsTo(caller.at) } as const;
  return buyEquipment(situation, caller.at) ?? walkTo(situation, caller.at, { goal, reason });
}

/**
 * A seat's Helper detours to mend another lame player, if it is nearer to them than Home and their own Helper
 * are.
 */
function mendTeammate(situation: Situation): Decision | undefined {
  const { you, home, view } = situation;
  if (you.id === view.seat || you.notes.lame || situation.roundsLeft < MIN_ROUNDS_FOR_DETOUR)
    return undefined;
  const patient = nearest(
    you.at,
    situation.others.filter(({ id, at, role, lame }) => {
      if (!lame || role === view.role || isHazard(view.tileAt(at))) return false;
      const helperId = home.calls.find(({ caller }) => caller === id)?.helper;
      const helper = situation.others.find((other) => other.id === helperId);
      return (
        situation.stepsTo(at) < (helper ? 2 * stepsBetween(helper.at, at) : stepsBetween(home.at, at)) &&
        situation.stepsTo(at) <= MAX_MEND_STEPS
      );
    }),
  );
  return (
    patient &&
    walkTo(situation, patient.at, {
      goal: withTarget(GOALS.mend, patient),
      reason: { code: "mend", player: patient },
    })
  );
}

/** Collecting a load saves its carrier a round trip Home, which justifies any shorter detour. */
function collectLoad(situation: Situation): Decision | undefined {
  const { you, home, view } = situation;
  const { load = 0, lame } = you.notes;
  if (
    !view.settings.carryLoads ||
    you.id === view.seat ||
    lame ||
    situation.roundsLeft < MIN_ROUNDS_FOR_DETOUR
  )
    return undefined;
  if (home.stockpile + load > view.settings.target || home.calls.some(({ isForLoad }) => !isForLoad))
    return undefined;
  const picker = nearest(
    you.at,
    situation.others.filter(
      ({ role, at, peaches = 0 }) =>
        hasForagerRole({ role }) &&
        (home.hasCarrier
          ? getHandOverCount(peaches, 0, load) >= MIN_COLLECTED_LOAD && isWorthCarrying(home, { at })
          : getHandOverCount(peaches, 0, load) > 0) &&
        situation.stepsTo(at) < stepsBetween(at, home.at) * LOAD_DETOUR_FACTOR &&
        !isHazard(view.tileAt(at)),
    ),
  );
  if (!picker) return undefined;
  const reason = { code: "collectLoad", player: picker } as const;
  return walkTo(situation, picker.at, { goal: withTarget(GOALS.collect, picker), reason });
}
