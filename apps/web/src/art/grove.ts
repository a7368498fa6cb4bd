import { HONEY, INK, LEAF, LEAF_DARK, LEAF_LIGHT, mixColours, WOOD } from "./palette";
import { drawPeaches } from "./peach";
import {
  drawCircle,
  drawEllipse,
  drawRect,
  drawShadow,
  fillPath,
  strokePath,
  withOutline,
  withSharedOutline,
  withStrokeWidth,
} from "./svg";

const FRUIT_POSITIONS = [
  [52, 36],
  [28, 45],
  [72, 48],
  [38, 22],
  [68, 25],
  [47, 56],
  [17, 33],
  [85, 38],
] as const;
const CROWN_CIRCLES = [
  [50, 27, 22],
  [28, 33, 17],
  [72, 33, 17],
  [20, 47, 14],
  [80, 47, 14],
  [37, 53, 16],
  [63, 53, 16],
] as const;
const BARE_LEAF_COLOUR = "#b9b978";

export const MAX_TREE_PEACHES = FRUIT_POSITIONS.length;

/** Draws a tree with `peachCount` peaches, up to `MAX_TREE_PEACHES`. At 0 the leaves are faded. */
export function drawTree(peachCount: number): string {
  const getLeafColour = (colour: string): string =>
    peachCount === 0 ? mixColours(colour, BARE_LEAF_COLOUR, 0.6) : colour;
  return [
    drawShadow(50, 89, 34, 8),
    withOutline(fillPath("M42 60h16q-2 18 6 29q-7 3-11 0q-4 4-8 0q-5 2-9 0q8-11 6-29Z", WOOD)),
    strokePath("M48 75v7M53 78v4", "#7f4c28", 1.5),
    withSharedOutline(
      ...CROWN_CIRCLES.map(([x, y, radius]) => drawCircle(x, y, radius, getLeafColour(LEAF_DARK))),
    ),
    ...CROWN_CIRCLES.map(([x, y, radius]) => drawCircle(x - 1, y - 3, radius - 3, getLeafColour(LEAF))),
    drawEllipse(45, 17, 13, 8, getLeafColour(LEAF_LIGHT)),
    drawEllipse(25, 27, 8, 6, getLeafColour(LEAF_LIGHT)),
    strokePath(
      "M56 44q4 4 8 0M33 36q4 4 8 0M73 35q3 3 6 0M26 55q3 3 6 0M55 22q3 3 6 0",
      getLeafColour(LEAF_DARK),
      1.8,
    ),
    drawPeaches(FRUIT_POSITIONS.slice(0, peachCount), 0.66),
  ].join("");
}

/** Positioned to hang from the left side of `drawTree`'s crown. */
export const HIVE = [
  strokePath("M19 58v8"),
  withOutline(
    drawRect(12, 63, 14, 8, 4, HONEY),
    drawRect(11, 79, 16, 8, 4, "#f2b02e"),
    drawRect(8, 68, 22, 8, 4, HONEY),
    drawRect(7, 74, 24, 8, 4, HONEY),
  ),
  drawCircle(19, 78, 3, INK),
].join("");

const GREAT_CROWN_CIRCLES = [
  [50, 22, 19],
  [29, 27, 16],
  [71, 27, 16],
  [16, 41, 13],
  [84, 41, 13],
  [33, 46, 14],
  [67, 46, 14],
  [50, 42, 15],
] as const;
const GREAT_FRUIT_POSITIONS = [
  [50, 13],
  [36, 19],
  [64, 19],
  [23, 27],
  [77, 27],
  [50, 28],
  [36, 34],
  [64, 34],
  [12, 42],
  [88, 42],
  [25, 45],
  [75, 45],
  [50, 45],
  [37, 52],
  [63, 52],
] as const;
const GREAT_LEAF_COLOURS = { dark: "#256b52", middle: "#35916a", light: "#6cc08a" };

/** Draws a great tree: darker than a grove's, with a ribbon round the trunk. */
export function drawGreatTree(hasCrop: boolean): string {
  return withStrokeWidth(
    1.5,
    drawShadow(50, 89, 36, 7),
    withOutline(fillPath("M38 52h24q-4 24 10 37q-9 3-15-1q-7 5-14 0q-6 4-15 1q14-13 10-37Z", WOOD)),
    strokePath("M45 75v8M54 77v6M50 61v4", "#7f4c28", 1.2),
    withOutline(
      fillPath("M38.5 66q11.5 4 23 0l.8 5q-12 4-24.6 0Z", HONEY),
      fillPath("M60 69l10-4v9Z", HONEY),
    ),
    withSharedOutline(
      ...GREAT_CROWN_CIRCLES.map(([x, y, radius]) => drawCircle(x, y, radius, GREAT_LEAF_COLOURS.dark)),
    ),
    ...GREAT_CROWN_CIRCLES.map(([x, y, radius]) =>
      drawCircle(x - 1, y - 2, radius - 2.5, GREAT_LEAF_COLOURS.middle),
    ),
    drawEllipse(44, 12, 10, 5, GREAT_LEAF_COLOURS.light) +
      drawEllipse(25, 20, 6, 4, GREAT_LEAF_COLOURS.light),
    strokePath("M54 36q3 3 6 0M28 36q3 3 6 0M72 36q3 3 6 0M41 44q3 3 6 0", GREAT_LEAF_COLOURS.dark, 1.4),
    hasCrop ? drawPeaches(GREAT_FRUIT_POSITIONS, 0.46) : "",
  );
}
