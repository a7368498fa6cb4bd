import {
  type Cell,
  getDistanceFromCell,
  PeachHunter,
  PitFinder,
  type PlayerView,
  type Position,
  SmartyPants,
} from "@peaches/rules";
import type { Decision } from "../bot";
import { GOALS, withTarget } from "../goals";
import type { Situation } from "../situation";
import { eatUpTo } from "../tactics/eating";
import { explore, wander } from "../tactics/exploring";
import { fetchPeaches, takePeachesHere } from "../tactics/gathering";
import { followBearing, getRecentPursuitGoal, pursuePlayer } from "../tactics/pursuit";
import { updateTollStance } from "../tactics/stances";
import { seemsSafe, type Threat, walkTo, walkToAny } from "../tactics/walking";
import { FieldBot } from "./field-bot";

/** Enough health to survive a bear's attack, or a bad peach at the start of a theft. */
const TARGET_HEALTH = 30;
/** Peaches per step. It is high, so that only peaches near the route are collected. */
const MIN_YIELD = 4;
const RESERVED_LOOT_CAPACITY = 8;
const AMBUSH_ROUNDS = 8;
const SMARTY_DETOUR = 12;
/** It flees SmartyPants `within` this distance, `until` it is that far. A human needs time to react. */
const FLEE_STEPS = { bot: { within: 1, until: 3 }, human: { within: 4, until: 5 } } as const;

/**
 * The built-in bot for a Peach Thief (rule T1). It takes the peaches that it finds, follows players who carry
 * some, and avoids SmartyPants.
 */
export class ThiefBot extends FieldBot {
  protected override choose(situation: Situation): Decision {
    const threat = findThreat(situation);
    const goal = getRecentPursuitGoal(situation) ?? GOALS.prowl;
    const options = { goal, reason: { code: "searchPlayers" }, threat } as const;
    return (
      updateTollStance(situation) ??
      eatUpTo(situation, TARGET_HEALTH) ??
      (threat && fleeThreat(situation, threat)) ??
      (situation.you.notes.stash
        ? stashLoot(situation, situation.you.notes.stash, threat)
        : takePeachesHere(situation, getPickCapacity(situation))) ??
      pursuePlayer(situation, {
        isTarget: (player) =>
          player.role === PeachHunter.role.id || (player.role === PitFinder.role.id && hasPeaches(player)),
        isWorthMeeting: hasPeaches,
        getGoal: (player) => withTarget(GOALS.stalk, player),
        getReason: (player) => ({ code: "rob", player }),
        threat,
      }) ??
      waitInAmbush(situation) ??
      (getFreeCapacity(situation) > 0 ? undefined : goToStash(situation, threat)) ??
      (getPickCapacity(situation) > 0
        ? fetchPeaches(situation, { goal, minYield: MIN_YIELD, threat })
        : undefined) ??
      followBearing(situation, goal, threat) ??
      explore(situation, options) ??
      wander(situation, options) ??
      situation.wait(goal, "There is nowhere safe to go")
    );
  }
}

/** Reserves capacity for thefts, and returns to `stash` when that is used up or the stash is near. */
function stashLoot(situation: Situation, stash: Position, threat: Threat | undefined): Decision | undefined {
  const { peaches, notes } = situation.you;
  const isHeadingToStash = situation.memory.goalCode === "stash";
  if (situation.isAt(stash))
    return peaches > 0 && isHeadingToStash
      ? situation.act({ type: "drop" }, GOALS.prowl, { code: "dropAtStash", count: peaches })
      : undefined;
  const shouldStash =
    isHeadingToStash ||
    situation.room < RESERVED_LOOT_CAPACITY / 2 ||
    situation.stepsTo(stash) <= (notes.loot ?? 0);
  return (
    takePeachesHere(situation, getPickCapacity(situation)) ??
    (shouldStash ? goToStash(situation, threat) : undefined)
  );
}

export function goToStash(situation: Situation, threat?: Threat): Decision | undefined {
  const { peaches, notes } = situation.you;
  const reason = { code: "goToStash", count: peaches, loot: notes.loot } as const;
  return notes.stash && peaches > 0
    ? walkTo(situation, notes.stash, { goal: GOALS.stash, reason, threat })
    : undefined;
}

/** The capacity that is left after the reserve for thefts. */
export function getFreeCapacity(situation: Situation): number {
  return situation.room - (situation.you.notes.stash ? RESERVED_LOOT_CAPACITY : 0);
}

/** Picking hinders the team but does not score, so it is never suggested to a human. */
function getPickCapacity(situation: Situation): number {
  return situation.driver === "human" ? 0 : getFreeCapacity(situation);
}

/** Waits for a victim in a stocked grove, where the Thief is invisible, for up to `AMBUSH_ROUNDS`. */
function waitInAmbush(situation: Situation): Decision | undefined {
  const { memory, view, you } = situation;
  if (!you.notes.hiding || !view.tileAt(you.at)?.peaches) return undefined;
  if (memory.goalCode !== "ambush") memory.waitingSince = view.round;
  const isWithinTimeout = view.round - (memory.waitingSince ?? 0) < AMBUSH_ROUNDS;
  return isWithinTimeout ? situation.wait(GOALS.ambush, { code: "waitInGrove" }) : undefined;
}

function hasPeaches({ peaches = 0 }: PlayerView): boolean {
  return peaches > 0;
}

/** Returns SmartyPants, if it is in sight and the bot carries peaches. */
function findThreat(situation: Situation): Threat | undefined {
  if (situation.you.peaches === 0) return undefined;
  const smarty = situation.others.find(
    ({ id, role }) => role === SmartyPants.role.id && situation.cooldownWith(id) === 0,
  );
  return smarty && { at: smarty.at, name: smarty.name, detour: SMARTY_DETOUR };
}

function fleeThreat(situation: Situation, smarty: Threat): Decision | undefined {
  const { within, until } = FLEE_STEPS[situation.driver];
  if (situation.stepsTo(smarty.at) > within) return undefined;
  const isRefuge = (cell: Cell): boolean =>
    getDistanceFromCell(situation.map, cell, smarty.at) >= until && seemsSafe(situation, cell);
  return walkToAny(situation, isRefuge, {
    goal: withTarget(GOALS.avoid, smarty),
    reason: { code: "flee", from: smarty.at, count: situation.you.peaches },
    threat: smarty,
  });
}
