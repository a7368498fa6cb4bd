import {
  BERRY,
  CREAM,
  HONEY,
  INK,
  LEAF,
  LEAF_DARK,
  LEAF_LIGHT,
  PEACH,
  PEACH_BLUSH,
  PEACH_LIGHT,
  ROSE,
  SKY,
  WHITE,
  WICKER,
  WOOD,
} from "./palette";
import { drawPeaches } from "./peach";
import { HEART_PATH } from "./particles";
import {
  drawCircle,
  drawEllipse,
  drawRect,
  drawShadow,
  fillPath,
  strokePath,
  withMirrorImage,
  withOutline,
  withStrokeWidth,
  withTransform,
} from "./svg";

const ROOF = "M50 19C62 7 89 17 88 47Q88 57 79 56Q66 55 50 43Q34 55 21 56Q12 57 12 47C11 17 38 7 50 19Z";
const BUNTING = [
  [22, 36.5, BERRY],
  [31, 38.5, CREAM],
  [40, 37.5, SKY],
  [60, 37.5, HONEY],
  [69, 38.5, CREAM],
  [78, 36.5, SKY],
] as const;
const BLOSSOMS = [
  [13, 79, ROSE],
  [20, 76, WHITE],
  [24, 83, HONEY],
  [16, 85, WHITE],
  [86, 79, WHITE],
  [79, 78, ROSE],
  [83, 85, HONEY],
] as const;

/** The cottage. It is displayed larger than a cell, so its stroke is thinner. */
export const COTTAGE = withStrokeWidth(
  1.5,
  drawShadow(50, 86, 45, 8),
  withOutline(drawRect(68, 9, 10, 18, 2, "#d9c7bd"), drawRect(66, 7, 14, 5, 2, CREAM)),
  withOutline(fillPath("M22 44h56l2 38q0 5-5 5h-50q-5 0-5-5Z", CREAM)),
  fillPath("M22.5 50l27.5-8l27.5 8l.5 10q-14-1-28-11q-14 10-28 11Z", "#f2d5ac"),
  fillPath(ROOF, PEACH),
  fillPath("M50 19C62 7 89 17 88 47Q88 57 79 56Q66 55 50 43Q58 31 50 19Z", PEACH_BLUSH),
  strokePath("M19 31q4-10 15-12", PEACH_LIGHT, 3.6),
  strokePath(ROOF, INK, 1.5),
  withOutline(
    fillPath("M50 17Q44 2 28 5Q33 19 50 17Z", LEAF),
    fillPath("M50 17Q50 5 62 3Q64 14 50 17Z", LEAF_LIGHT),
  ),
  strokePath("M50 19Q43 11 36 9", LEAF_DARK, 1.2),
  strokePath("M14 34q18 8 36 1q18 7 36-1", INK, 0.9),
  withStrokeWidth(
    0.9,
    withOutline(...BUNTING.map(([x, y, colour]) => fillPath(`M${x - 3.5} ${y - 0.5}h7l-3.5 7Z`, colour))),
  ),
  withOutline(fillPath("M40 87v-19a10 10 0 0 1 20 0v19Z", "#4fb0a5")),
  strokePath("M46.5 71v15M53.5 71v15", "#3a8f88", 1),
  withTransform(fillPath(HEART_PATH, HONEY), 50, 66, 0.36),
  drawCircle(56.5, 76, 1.3, HONEY),
  withMirrorImage(
    withOutline(drawCircle(30.5, 67, 5.5, "#ffe27d")),
    strokePath("M25 67h11M30.5 61.5v11", INK, 1),
    withOutline(drawRect(24, 72, 13, 3.5, 1.5, WOOD)),
  ),
  withOutline(drawEllipse(50, 88.5, 13, 3.2, "#e4d6c6")),
  withOutline(withMirrorImage(fillPath("M11 89q-7-6-1-12q2-7 9-5q7 0 8 7q5 7-1 10Z", LEAF))),
  ...BLOSSOMS.map(([x, y, colour]) => drawCircle(x, y, 2.1, colour) + drawCircle(x, y, 0.8, PEACH_BLUSH)),
);

/** Peach positions in the pile, in fill order. */
const PILE_POSITIONS = [
  [50, 66],
  [34, 67],
  [66, 67],
  [42, 54],
  [58, 54],
  [20, 67],
  [80, 67],
  [27, 54],
  [73, 54],
  [50, 42],
  [35, 41],
  [65, 41],
  [42, 29],
  [58, 29],
  [50, 17],
] as const;

export const MAX_PILE_PEACHES = PILE_POSITIONS.length;

/** Draws a crate with `peachCount` peaches, up to `MAX_PILE_PEACHES`. */
export function drawCrate(peachCount: number): string {
  const backToFront = PILE_POSITIONS.slice(0, peachCount).toSorted((a, b) => a[1] - b[1]);
  return [
    drawShadow(50, 92, 46, 7),
    withOutline(drawEllipse(50, 71, 39, 8, WOOD)),
    drawPeaches(backToFront, 0.8),
    withOutline(fillPath("M11 72q39 9 78 0l-5 17q-1 6-34 6t-34-6Z", WICKER)),
    strokePath("M15 83q35 8 70 0M28 77l2 16M42 78l1 16M58 78l-1 16M72 77l-2 16", WOOD, 1.6),
  ].join("");
}
