export const MAX_PUZZLE_STARS = 3;
/** Allows one wrong step and the step back. */
const TWO_STAR_MARGIN = 2;

export function getPuzzleStars(turns: number, par: number): number {
  if (turns <= par) return MAX_PUZZLE_STARS;
  return turns <= par + TWO_STAR_MARGIN ? MAX_PUZZLE_STARS - 1 : 1;
}
