import { type Position, step } from "@peaches/rules";
import type { PeachesScenario } from "@peaches/scenario";
import { useState } from "react";
import type { PuzzleState } from "./puzzle-session";
import { useSolver } from "./use-solver";
import { getIntentLabel } from "./puzzle-text";

interface PuzzleHint {
  /** Whether the scenario's hint text is shown. If so, `request` searches for the next move. */
  readonly isRevealed: boolean;
  readonly text: string | undefined;
  readonly cell?: Position;
  request(): void;
}

export function useHint(scenario: PeachesScenario, state: PuzzleState): PuzzleHint {
  const [isRevealed, setRevealed] = useState(scenario.hint === undefined);
  const [job, startSearch] = useSolver(state);
  const { intents, view } = state;
  const request = (): void =>
    isRevealed ? startSearch({ scenario, after: intents, maxTurns: scenario.par }) : setRevealed(true);

  if (job === undefined) return { isRevealed, request, text: isRevealed ? scenario.hint : undefined };
  if (job === "running") return { isRevealed, request, text: "Thinking…" };
  if (job === "failed") return { isRevealed, request, text: "The solver could not be fetched. Try again." };
  if (job.result.kind === "tooLarge")
    return { isRevealed, request, text: "The search reached its limit. Play a few moves, and ask again." };
  const nextIntent = job.result.kind === "solved" ? job.result.intents[intents.length] : undefined;
  if (!nextIntent) return { isRevealed, request, text: "Par is out of reach from here. Undo, or retry." };
  const cell = nextIntent.type === "move" && view.you ? step(view.you.at, nextIntent.direction) : undefined;
  return { isRevealed, request, cell, text: `Next: ${getIntentLabel(nextIntent, state)}.` };
}
