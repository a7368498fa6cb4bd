import { drawCrate } from "./home";
import { BERRY, CREAM, HONEY, INK, LEAF, LEAF_DARK, LEAF_LIGHT, PLUM, WHITE, WICKER, WOOD } from "./palette";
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
  withOutline,
  withSharedOutline,
  withStrokeWidth,
  withTransform,
} from "./svg";

const PLANK =
  withOutline(drawRect(-48, -9, 96, 18, 3, WICKER)) +
  strokePath("M-22-2h26M8 4h20M-41 0v.1M41 0v.1", WOOD, 2.4);
const SACK_COLOUR = "#d9b98a";
const GLOW_GRADIENT = `<radialGradient id="light"><stop stop-color="#fff3b0"/>
  <stop offset=".35" stop-color="#ffd25e" stop-opacity=".55"/><stop offset="1" stop-color="#ffb040" stop-opacity="0"/></radialGradient>`;

/** SVGs of the objects that players carry, wear or drop. */
export const GEAR = {
  planks: createSvg(withTransform(PLANK, 50, 46, 1, -9), withTransform(PLANK, 50, 65, 1, -5)),
  lantern: createSvg(
    withStrokeWidth(
      4,
      strokePath("M38 22q0-16 12-16t12 16", INK, 4),
      withOutline(
        drawRect(29, 32, 42, 50, 12, "#ffe97a"),
        fillPath("M27 35q5-16 23-16t23 16Z", BERRY),
        drawRect(28, 79, 44, 12, 5, BERRY),
      ),
    ),
    fillPath("M50 43q14 16 8 25t-16 0t8-25Z", "#ff8a3c"),
  ),
  glow: createSvg(GLOW_GRADIENT, drawCircle(50, 50, 50, "url(#light)")),
  /** Overlay for any character. */
  crutch: createSvg(
    strokeOutlinedPath("M24 64l-3 30M17 63l14 1", WICKER, 3.6),
    withOutline(drawRect(50, 80, 17, 16, 6, WHITE), fillPath("M27 35q23-12 45-6l1 9q-22-6-46 6Z", WHITE)),
    strokePath("M52 86l13-2M52 91l13-2", "#c9b28f", 1.4),
    strokePath("M58 28.5v7M54.5 32h7", BERRY, 2.6),
  ),
  /** Overlay that covers any character up to the eyes. */
  hidingBush: createSvg(
    withSharedOutline(
      drawCircle(24, 77, 17, LEAF_DARK),
      drawCircle(76, 77, 17, LEAF_DARK),
      drawCircle(50, 76, 21, LEAF_DARK),
    ),
    drawCircle(23, 74, 13, LEAF) + drawCircle(75, 74, 13, LEAF) + drawCircle(49, 73, 17, LEAF),
    drawEllipse(44, 65, 8, 4, LEAF_LIGHT) + strokePath("M54 78q4 4 8 0M22 78q3 3 6 0", LEAF_DARK, 1.8),
  ),
  wheelbarrow: createSvg(
    strokeOutlinedPath("M70 62l26-10", WOOD, 4),
    withTransform(drawCrate(13), 0, -8, 0.9),
    withOutline(drawCircle(44, 81, 15, WOOD), drawCircle(44, 81, 5, CREAM)),
  ),
  /** The lines extend to the left. */
  speedLines: createSvg(
    strokePath("M30 28h58M6 50h76M36 72h52", HONEY, 11),
    strokePath("M30 28h58M6 50h76M36 72h52", WHITE, 5),
  ),
  stash: createSvg(
    drawShadow(50, 84, 44, 10),
    withOutline(drawEllipse(50, 76, 42, 14, "#8a5633")),
    withSharedOutline(
      fillPath("M40 34Q14 52 20 72q4 12 30 12t30-12q6-20-20-38Z", SACK_COLOUR),
      fillPath("M42 36L33 15l12 5l7-8l6 9l11-4l-10 19Z", SACK_COLOUR),
    ),
    strokeOutlinedPath("M39 35h22", PLUM, 3),
    withOutline(fillPath("M30 55q20-6 40 0v10q-10 8-20 0q-10 8-20 0Z", PLUM)),
    drawEllipse(40, 60, 4.5, 2.8, WHITE) + drawEllipse(60, 60, 4.5, 2.8, WHITE),
  ),
  windfall: createSvg(
    drawPeaches(
      [
        [16, 58],
        [84, 58],
        [30, 52],
        [70, 52],
        [24, 68],
        [76, 68],
        [40, 72],
        [60, 72],
      ],
      0.72,
    ),
  ),
} as const;
