import type { Position } from "./position";
import type { View } from "./view";

/** The light radius at nightfall, in cells. */
const MIN_LIGHT_RADIUS = 4;
/** The fraction of `roundLimit` that must remain for a second star, and for a third. */
export const STAR_THRESHOLDS = [0.15, 0.4] as const;

/** The state that the light depends on. Any `View` satisfies it. */
export interface DaylightState extends Pick<View, "rows" | "cols" | "round" | "settings"> {
  readonly home: Pick<View["home"], "at" | "nightfall">;
}

/** Returns the last round: `roundLimit`, or later if lanterns have been bought. */
export function nightfallOf({ home, settings }: Pick<DaylightState, "home" | "settings">): number {
  return home.nightfall ?? settings.roundLimit;
}

/** Returns the Euclidean radius of the light round Home in `round`. It is `Infinity` before dusk. */
export function getLightRadius(state: DaylightState, round: number = state.round): number {
  const { duskRounds } = state.settings;
  const roundsLeft = Math.max(0, nightfallOf(state) - round);
  if (duskRounds === null || roundsLeft > duskRounds) return Infinity;
  const [row, col] = state.home.at;
  const farthest = Math.sqrt(
    Math.max(row, state.rows - 1 - row) ** 2 + Math.max(col, state.cols - 1 - col) ** 2,
  );
  return MIN_LIGHT_RADIUS + (Math.max(0, farthest - MIN_LIGHT_RADIUS) * roundsLeft) / duskRounds;
}

export function isOutsideRadius(radius: number, home: Position, at: Position): boolean {
  return (at[0] - home[0]) ** 2 + (at[1] - home[1]) ** 2 > radius * radius;
}

/** Whether `at` is dark in `round`, which defaults to the current one. */
export function isDark(state: DaylightState, at: Position, round: number = state.round): boolean {
  return isOutsideRadius(getLightRadius(state, round), state.home.at, at);
}

/** Returns the stars, from 1 to 3, that a win would earn now. */
export function getStarCount(state: Pick<DaylightState, "home" | "settings" | "round">): number {
  const fractionLeft = (nightfallOf(state) - state.round) / state.settings.roundLimit;
  return 1 + STAR_THRESHOLDS.filter((threshold) => fractionLeft >= threshold).length;
}
