import { DIRECTIONS, type Intent, isInside, pitRisk, type Position, step, type View } from "@peaches/rules";
import type { PeachesScenario } from "../..";
import { PuzzleGame } from "../puzzle-game";
import { createPuzzleView } from "../puzzle-view";

/** The distance to Home from each cell, assuming that the only pits are those that the counts prove. */
function getOptimisticDistances(view: View): Map<string, number> {
  const steps = new Map([[String(view.home.at), 0]]);
  const frontier: Position[] = [view.home.at];
  for (const at of frontier) {
    for (const next of DIRECTIONS.map((direction) => step(at, direction))) {
      if (!isInside(view, next) || steps.has(String(next)) || pitRisk(view, next) === 1) continue;
      steps.set(String(next), (steps.get(String(at)) ?? 0) + 1);
      frontier.push(next);
    }
  }
  return steps;
}

/**
 * The turn counts of all Finder strategies that use only the displayed view, enter only provably safe cells,
 * and follow an apparently shortest path. `Infinity` means that a strategy would have to guess.
 */
export function getTurnCountsByDeduction(
  scenario: PeachesScenario,
  played: readonly Intent[] = [],
): number[] {
  const puzzle = PuzzleGame.create(scenario, played);
  if (puzzle.status !== "playing") return [puzzle.status === "solved" ? puzzle.turns : Infinity];
  const view = createPuzzleView(puzzle);
  const at = view.you?.at ?? view.home.at;
  const steps = getOptimisticDistances(view);
  const remainingSteps = steps.get(String(at)) ?? Infinity;
  if (remainingSteps === 0) return getTurnCountsByDeduction(scenario, [...played, { type: "drop" }]);
  const directions = DIRECTIONS.filter(
    (direction) =>
      steps.get(String(step(at, direction))) === remainingSteps - 1 &&
      pitRisk(view, step(at, direction)) === 0,
  );
  if (directions.length === 0) return [Infinity];
  return directions.flatMap((direction) =>
    getTurnCountsByDeduction(scenario, [...played, { type: "move", direction }]),
  );
}
