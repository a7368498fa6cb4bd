import type { Colour } from "@peaches/rules";
import {
  BERRY,
  CREAM,
  darkenColour,
  HONEY,
  INK,
  LEAF,
  lightenColour,
  PEACH,
  PEACH_BLUSH,
  STONE,
  WICKER,
  WOOD,
} from "./palette";
import { drawPeaches } from "./peach";
import {
  createSvg,
  drawCircle,
  drawEllipse,
  drawRect,
  drawShadow,
  fillPath,
  strokeOutlinedPath,
  strokePath,
  withMirrorImage,
  withOutline,
  withStrokeWidth,
} from "./svg";

// The buildings of Home's levels. Each has the cottage's baseline (y = 88) and stroke width.

const WINDOW_COLOUR = "#ffe27d";
const BOARD_COLOUR = "#7f4c28";

function createBuildingSvg(...parts: string[]): string {
  return createSvg(withStrokeWidth(1.5, ...parts));
}

export const SHED = createBuildingSvg(
  drawShadow(50, 87, 36, 6),
  withOutline(fillPath("M23 88V55L50 37L77 55V88Z", WICKER)),
  strokePath("M32 53v34M41 46v16M59 46v16M68 53v34", WOOD, 1),
  withOutline(fillPath("M50 29L85 53l-4 7L50 40L19 60l-4-7Z", PEACH_BLUSH)),
  withOutline(
    fillPath("M41 88V69a9 9 0 0 1 18 0V88Z", "#4fb0a5"),
    withMirrorImage(drawCircle(31, 68, 5, WINDOW_COLOUR)),
  ),
  withMirrorImage(strokePath("M26 68h10M31 63v10", INK, 1)),
  drawCircle(55.5, 77, 1.3, HONEY),
  drawPeaches([[50, 52]], 0.42),
  withOutline(drawEllipse(50, 89, 12, 3, "#e4d6c6")),
);

export const BARN = createBuildingSvg(
  drawShadow(50, 87, 36, 6),
  withOutline(fillPath("M20 88V52l9-18L50 24l21 10l9 18V88Z", "#d9604f")),
  strokeOutlinedPath("M17 55l11-22L50 22l22 11l11 22", CREAM, 3),
  withOutline(drawRect(36, 58, 28, 30, 1, "#b8473f"), drawCircle(50, 42, 6, WINDOW_COLOUR)),
  strokePath("M38 60l24 26M62 60L38 86M38 60h24v26H38Z", CREAM, 1.8),
);

/** The Helper's standby post before Home has a watchtower. */
export const LOOKOUT = createBuildingSvg(
  drawShadow(50, 87, 18, 4),
  withMirrorImage(strokeOutlinedPath("M38 88l4-40", WOOD, 2.2)),
  strokePath("M41 58h18M40 67h20M39 76h22", BOARD_COLOUR, 2),
  withMirrorImage(strokePath("M39 42V30", INK, 1.8)),
  withOutline(drawRect(35, 40, 30, 11, 2, WICKER), fillPath("M31 31L50 18L69 31Z", LEAF)),
  strokePath("M43 41v9M50 41v9M57 41v9", WOOD, 1),
  withOutline(fillPath("M46.5 38q0-6 3.5-6t3.5 6Z", HONEY)),
);

export const WATCHTOWER = createBuildingSvg(
  drawShadow(50, 87, 22, 5),
  withOutline(fillPath("M35 88l3-46h24l3 46Z", "#e4d6c6")),
  strokePath("M39 54h7M54 62h8M38 72h8M52 80h9", STONE, 1.8),
  withOutline(
    drawRect(37, 25, 26, 14, 1, WINDOW_COLOUR),
    drawRect(33, 37, 34, 8, 2, WOOD),
    drawRect(46, 54, 8, 12, 4, WINDOW_COLOUR),
  ),
  strokePath("M45.5 26v11M54.5 26v11M50 12V2", INK, 1.3),
  withOutline(fillPath("M30 27Q44 21 50 10Q56 21 70 27Z", PEACH), fillPath("M50 2l14 3.5L50 9Z", BERRY)),
  strokePath("M36 87q8-8 2-16q6-4 3-10", LEAF, 3.2),
);

/** A crate of peaches in the depositor's `colour`. */
export function createCrateSvg(colour: Colour): string {
  const fruit = drawPeaches(
    [
      [28, 34],
      [72, 34],
      [50, 28],
    ],
    1.35,
  );
  const slats =
    strokePath("M16 66h68", darkenColour(colour), 4) + strokePath("M18 50h22", lightenColour(colour), 5);
  return createSvg(fruit, withStrokeWidth(5, withOutline(drawRect(8, 40, 84, 52, 7, colour))), slats);
}
