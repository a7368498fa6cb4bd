import { CREAM, LEAF, PEACH, PEACH_BLUSH, PEACH_LIGHT } from "./palette";
import {
  createSvg,
  fillPath,
  strokePath,
  withOpacity,
  withOutline,
  withStrokeWidth,
  withTransform,
} from "./svg";

const PEACH_PATH = "M0-8C5-13 12-8 12-1C12 7 7 11 2 11.5Q0 13-2 11.5C-7 11-12 7-12-1C-12-8-5-13 0-8Z";

/** A peach of radius 12, centred on the origin. */
const PEACH_PART = [
  fillPath(PEACH_PATH, PEACH),
  fillPath("M0-8C5-13 12-8 12-1C12 7 7 11 1 12C6 6 5-2 0-8Z", PEACH_BLUSH),
  withOpacity(0.9, strokePath("M-8-1Q-8-5-5-6", PEACH_LIGHT, 2.6)),
  strokePath(PEACH_PATH, undefined, 1.8),
  withStrokeWidth(1.6, withOutline(fillPath("M0-9C1-15 7-17 12-15C10-10 5-8 0-9Z", LEAF))),
].join("");

/** Draws a peach at each of `positions`, back to front. */
export function drawPeaches(positions: readonly (readonly [x: number, y: number])[], scale: number): string {
  return positions
    .map(([x, y], index) => withTransform(PEACH_PART, x, y, scale, ((index * 37) % 50) - 28))
    .join("");
}

export function createPeachSvg(): string {
  return createSvg(
    withTransform(PEACH_PART + withOpacity(0.8, strokePath("M-8.2 2.6v.1", CREAM, 1.8)), 50, 56, 3.1),
  );
}
