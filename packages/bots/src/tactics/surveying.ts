import { getPitCount, type Position } from "@peaches/rules";
import type { Decision } from "../bot";
import { GOALS } from "../goals";
import { findProvenPitDirection, findSurveyStep, type SurveyStep } from "../navigation/survey";
import type { Situation } from "../situation";
import { createTerritoryTest, findPartner } from "./territory";
import { getCurrentDestination, seemsSafe, walkTo } from "./walking";

const goal = GOALS.survey;
const REASONS = { tread: { code: "treadTrail" }, count: { code: "countPits" } } as const;

export function flagProvenPit(situation: Situation): Decision | undefined {
  if (
    situation.view.settings.wrongFlagCost === null ||
    getPitCount(situation.map, situation.cell) === undefined
  )
    return undefined;
  const direction = findProvenPitDirection(situation.view, situation.you.at);
  return direction && situation.aside({ type: "flag", direction }, { code: "flagByCounts" });
}

/** Continues the current trail. Undefined once it reaches its clearing. */
export function finishTrail(situation: Situation): Decision | undefined {
  const { clearing } = situation.memory;
  if (!clearing) return undefined;
  for (const task of ["tread", "count"] as const) {
    const kept = getCurrentDestination(situation, { goal, task });
    if (kept && seemsSafe(situation, kept))
      return walkTo(situation, kept, { goal, task, reason: REASONS[task] });
  }
  return takeSurveyStep(situation, clearing);
}

/**
 * Starts a trail to the nearest clearing that has no acceptable route, preferring those near the bot's partner, or
 * else its own territory.
 */
export function beginTrail(situation: Situation): Decision | undefined {
  return takeSurveyStep(situation, undefined);
}

function takeSurveyStep(situation: Situation, only: Position | undefined): Decision | undefined {
  const partner = findPartner(situation);
  const preference = partner ? { near: partner.at } : { isOwnTerritory: createTerritoryTest(situation) };
  const step = findSurveyStep(situation.view, { only, ...preference });
  const decision = step && walkToSurveyStep(situation, step);
  situation.memory.clearing = decision && step.clearing;
  return decision;
}

export function walkToSurveyStep(situation: Situation, { to, aim }: SurveyStep): Decision | undefined {
  return walkTo(situation, to, { goal, task: aim, reason: REASONS[aim] });
}
