export { getLegalIntents } from "./legal-intents";
export { isDeadEnd, playForcedWaits } from "./dead-end";
export { findSolverPlayer, PuzzleGame, type PuzzleStatus } from "./puzzle-game";
export { createPuzzleView } from "./puzzle-view";
export {
  getSolveFailureMessage,
  type SearchOptions,
  type SearchProgress,
  solvePuzzle,
  type SolveResult,
} from "./solve";
export { getPuzzleStars, MAX_PUZZLE_STARS } from "./stars";
