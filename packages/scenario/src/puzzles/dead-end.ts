import { getLegalIntents } from "./legal-intents";
import { getTurnsLowerBound } from "./lower-bound";
import type { PuzzleGame } from "./puzzle-game";

/** Whether the puzzle is provably unsolvable without a search. */
export function isDeadEnd(puzzle: PuzzleGame): boolean {
  if (puzzle.status !== "playing") return puzzle.status === "failed";
  if (getTurnsLowerBound(puzzle) === Infinity) return true;
  const copy = puzzle.createCheckpoint()();
  playForcedWaits(copy);
  return copy.status === "failed";
}

/** Plays `wait` for as long as it is the only legal intent. */
export function playForcedWaits(puzzle: PuzzleGame): void {
  while (getLegalIntents(puzzle).length === 1) puzzle.play({ type: "wait" });
}
