import { type Direction, type Position, type Random, samePosition, step, type View } from "@peaches/rules";
import { Bot, type Decision } from "../bot";
import { findGoalByCaption, GOALS } from "../goals";
import { createEmptyMemory, type Memory } from "../memory";
import { Situation } from "../situation";
import { answerQuestion, takeAdvisedAction, waitIfBarred } from "../tactics/mod-abilities";
import type { DecisionFactory } from "../decision";

/** Base class of the bots that walk the world. `choose` tries a list of tactics in order of priority. */
export abstract class FieldBot extends Bot<Memory> {
  override decide(view: View, memory: Memory, random: Random, createDecision?: DecisionFactory): Decision {
    const { round } = view;
    // Discard plans made before a gap in play. Fields that a subclass added to `memory` are kept.
    if (memory.round !== undefined && memory.round < round - 1) Object.assign(memory, createEmptyMemory());
    if (memory.goal !== undefined) memory.goalCode ??= findGoalByCaption(memory.goal).code;
    const situation = new Situation(view, memory, random, createDecision);
    const decision =
      situation.you.status === "active"
        ? (answerQuestion(situation) ??
          takeAdvisedAction(situation) ??
          waitIfBarred(situation, this.choose(situation)))
        : situation.wait(GOALS.wait, "Not in play just now");
    memory.round = round;
    memory.goal = decision.goal;
    memory.goalCode = situation.getGoalCode(decision);
    if (!decision.path?.length) memory.route = undefined;
    if (decision.intent.type === "move") recordStep(memory, situation.you.at, decision.intent.direction);
    return decision;
  }

  /** Chooses the decision for a turn in which the player is active. */
  protected abstract choose(situation: Situation): Decision;
}

function recordStep(memory: Memory, from: Position, direction: Direction): void {
  const isTurningBack = memory.cameFrom && samePosition(memory.cameFrom, step(from, direction));
  memory.turnsBack = isTurningBack ? (memory.turnsBack ?? 0) + 1 : undefined;
  memory.cameFrom = from;
}
