// How a driver picks among the options that a person is shown.
import type { Situation } from "@peaches/bots";
import type { AdviceOption } from "@peaches/bots/hints";
import { stepsBetween } from "@peaches/rules";

/** Scores an option. The driver takes the highest. */
export type Strategy = (option: AdviceOption, situation: Situation) => number;

/** Costs are in steps. */
const WEIGHTS = {
  fixedCost: 4,
  fallCost: 25,
  costPerDamage: 0.3,
  costPerStepFromHome: 0.3,
  contestedValue: 0.4,
  unseenValue: 0.8,
  trailValue: 0.7,
} as const;
/** The person-like driver misjudges each score by a factor of up to this, in either direction. */
const MAX_MISJUDGEMENT = 1.3;

/** The usable reward for each step of the walk, the wait, the way back and the expected harm. */
function weighOption(option: AdviceOption, { home, room }: Situation): number {
  const { kind, value, steps, fallRisk, damage, waitRounds = 0, isContested, at } = option;
  // A trail and a great tree also serve the rest of the team.
  const usableValue =
    kind === "trail"
      ? WEIGHTS.trailValue * value
      : option.waitRounds !== undefined
        ? value
        : Math.min(value, room);
  const expectedValue =
    usableValue *
    (kind === "clearing" ? WEIGHTS.unseenValue : 1) *
    (isContested ? WEIGHTS.contestedValue : 1);
  const harm = WEIGHTS.fallCost * fallRisk + WEIGHTS.costPerDamage * damage;
  const returnCost = WEIGHTS.costPerStepFromHome * stepsBetween(at, home.at);
  return expectedValue / (WEIGHTS.fixedCost + steps + waitRounds + harm + returnCost);
}

export const STRATEGIES = {
  nearest: ({ steps }) => -steps,
  richest: ({ value }) => value,
  weighing: weighOption,
  person: (option, situation) =>
    weighOption(option, situation) * MAX_MISJUDGEMENT ** (2 * situation.random.fraction() - 1),
} as const satisfies Record<string, Strategy>;
