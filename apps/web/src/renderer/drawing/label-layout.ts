import type { Extent, Point } from "../geometry";

/** A screen rectangle whose `x` and `y` are its centre. */
export type Box = Point & Extent;

export function boxesOverlap(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;
}

/** Moves `box` down (`direction` 1) or up (−1) until it overlaps none of `placedBoxes`. */
export function resolveOverlap(placedBoxes: readonly Box[], box: Box, direction: 1 | -1): Box {
  const blocker = placedBoxes.find((other) => boxesOverlap(box, other));
  if (!blocker) return box;
  const y = blocker.y + direction * ((blocker.height + box.height) / 2 + 1);
  return resolveOverlap(placedBoxes, { ...box, y }, direction);
}
