// A Hunter's or Finder's tactics for having its load carried Home (rule A9).
import {
  getHandOverCount,
  getMinCarrierLoad,
  Helper,
  type PlayerView,
  samePosition,
  type View,
} from "@peaches/rules";
import type { Decision } from "../bot";
import { GOALS } from "../goals";
import { isHazard } from "../navigation/hazards";
import type { Situation } from "../situation";
import { findOwnCall } from "./rescue";
import { walkTo } from "./walking";

/** A bot calls with `minPeaches`, or a full load if that is less, at `minStepsFromHome` or more. */
const CALL_LIMITS = { minPeaches: 30, minStepsFromHome: 6 } as const;
/** Within this distance of its carrier, a caller with a full load stands still to be met. */
const CARRIER_NEARBY_STEPS = 2;
const MIN_PICKING_ROOM = 25;

function isSeatedHelper({ id, seat, role }: PlayerView): boolean {
  return role === Helper.role.id && id !== seat;
}

/** Whether the rules would accept a call for a carrier from an unhurt Hunter or Finder with no open call. */
export function hasLoadForCarrier({ you, home, settings }: View): boolean {
  const { carrierLoad, carryLoads } = settings;
  if (!you || !carryLoads || carrierLoad === null || !home.hasCarrier) return false;
  return you.peaches >= getMinCarrierLoad(carrierLoad) && !samePosition(you.at, home.at);
}

/** Calls for a carrier, if the load repays a Helper's round trip. */
export function callCarrier(situation: Situation): Decision | undefined {
  const { you, home, view } = situation;
  const stepsToHome = situation.stepsTo(home.at);
  const isWorthCalling =
    you.peaches >= Math.min(CALL_LIMITS.minPeaches, you.capacity) &&
    stepsToHome >= CALL_LIMITS.minStepsFromHome &&
    situation.roundsLeft > 3 * stepsToHome &&
    !you.notes.uncharted &&
    !you.notes.lame;
  return isWorthCalling && hasLoadForCarrier(view) && !findOwnCall(situation)
    ? situation.aside({ type: "call" }, { code: "callCarrier", count: you.peaches })
    : undefined;
}

/** Returns the Helper who is on the way for the player's load. */
function findOwnCarrier(situation: Situation): PlayerView | undefined {
  const call = findOwnCall(situation);
  return call?.isForLoad ? situation.others.find(({ id }) => id === call.helper) : undefined;
}

/**
 * Whether to go on picking with a load, since there is room for much more, and a carrier is on the way or a
 * seat on standby is choosing a call.
 */
export function mayPickUntilCarrier(situation: Situation): boolean {
  const call = findOwnCall(situation);
  const { goalCode } = situation.memory;
  if (!call?.isForLoad || goalCode === "goHome" || goalCode === "handOver") return false;
  return situation.room >= MIN_PICKING_ROOM && (call.helper !== undefined || call.heldUntil !== undefined);
}

/**
 * Hands the load to the player's own carrier, or else to a seat's returning Helper who is less than half as
 * far as Home.
 */
export function meetCarrier(situation: Situation): Decision | undefined {
  const ownCarrier = findOwnCarrier(situation);
  if (ownCarrier && situation.isAt(ownCarrier.at))
    return situation.act({ type: "interact", target: ownCarrier.id }, GOALS.handOver, {
      code: "meetHelper",
      player: ownCarrier,
      isLame: false,
    });
  const mayWait = !isHazard(situation.map.getTile(situation.cell));
  if (ownCarrier && mayWait && situation.stepsTo(ownCarrier.at) <= CARRIER_NEARBY_STEPS)
    return situation.wait(GOALS.handOver, { code: "waitForCarrier", player: ownCarrier });
  const carrier = ownCarrier ?? findReturningCarrier(situation);
  if (carrier && situation.stepsTo(carrier.at) >= situation.stepsTo(situation.home.at)) return undefined;
  return (
    carrier &&
    walkTo(situation, carrier.at, { goal: GOALS.handOver, reason: { code: "meetCarrier", player: carrier } })
  );
}

function findReturningCarrier(situation: Situation): PlayerView | undefined {
  const { view, home, you } = situation;
  if (!view.settings.carryLoads || home.calls.some(({ isForLoad }) => !isForLoad)) return undefined;
  return situation.others.find(
    (other) =>
      isSeatedHelper(other) &&
      !other.lame &&
      !home.calls.some(({ helper }) => helper === other.id) &&
      !situation.isAt(other.at) &&
      getHandOverCount(you.peaches, 0, other.load) > you.peaches / 2 &&
      2 * situation.stepsTo(other.at) < situation.stepsTo(home.at),
  );
}
