import { CREAM, HONEY, INK, LEAF, LEAF_LIGHT, PEACH_BLUSH, STONE, WHITE } from "./palette";
import { HEART_PATH } from "./particles";
import {
  drawCircle,
  drawEllipse,
  drawShadow,
  fillPath,
  strokeOutlinedPath,
  strokePath,
  withMirrorImage,
  withOpacity,
  withOutline,
  withTransform,
} from "./svg";

const FUR = "#a96b3f";
const MUZZLE = "#f3d3a4";

const PIT_HOLE = [
  withOutline(
    fillPath(
      "M8 56q-2-14 13-19q8-11 23-9q14-5 25 3q17 2 20 15q8 12-1 22q-4 12-20 13q-12 7-26 2q-17 1-24-9q-12-6-10-18Z",
      "#d3a066",
    ),
  ),
  withOutline(drawEllipse(50, 56, 34, 21, "#8a5633")),
  fillPath("M18 62q8-17 32-17t32 17q-9 15-32 15t-32-15Z", "#5a3524"),
  fillPath("M25 69q7-13 25-13t25 13q-10 8-25 8t-25-8Z", "#2e1c1c"),
  strokePath("M32 41v5M47 37v5M64 39v5M74 45v4", "#6b4028", 2),
  strokePath("M56 36q3 7-1 10q-2 4 2 7", "#e8c58e", 1.8),
].join("");

export const PIT = [
  PIT_HOLE,
  withOutline(
    drawEllipse(19, 75, 6, 4.5, STONE),
    drawEllipse(28, 81, 4, 3, "#d8d0d0"),
    drawEllipse(81, 38, 5, 4, STONE),
  ),
  withOutline(
    fillPath("M72 84l-2-11l6 5l4-10l3 10l7-4l-4 10Z", LEAF),
    fillPath("M15 40l-2-9l5 4l3-8l3 8l5-3l-3 8Z", LEAF_LIGHT),
  ),
].join("");

const TOADSTOOL = withOutline(
  fillPath("M-3 0v-9h6v9Z", CREAM),
  fillPath("M-9-8q1-10 9-10t9 10Z", PEACH_BLUSH),
);
const FERN = withOutline(fillPath("M0 0L-12-12L-3-7L-4-20L2-8L9-18L7-5L15-9L7 1Z", LEAF));
const DAISY = withOutline(drawCircle(0, 0, 5, WHITE)) + drawCircle(0, 0, 2, HONEY);

/** The same hole at different sizes and angles and with different rims, so that a field of pits has no pattern. */
export const PIT_VARIANTS = [
  PIT,
  transformHole(0.9, -9) + withTransform(TOADSTOOL, 82, 80) + withTransform(TOADSTOOL, 70, 87, 0.7),
  transformHole(0.84, 10) + withTransform(FERN, 18, 44) + withTransform(FERN, 80, 84, 0.9),
  transformHole(0.97, 5) + strokeOutlinedPath("M10 80l24 7m-9-3l5-7", "#8a5633", 3),
  transformHole(0.8, -4) + withTransform(DAISY, 20, 76) + withTransform(DAISY, 82, 40, 0.8),
];

function transformHole(scale: number, degrees: number): string {
  return withTransform(withTransform(PIT_HOLE, -50, -56), 50, 56, scale, degrees);
}

const CAVE = [
  drawShadow(50, 87, 48, 9),
  withOutline(fillPath("M5 84q-3-22 7-36q3-22 22-29q17-12 35-1q18 7 20 28q9 16 6 38q-45 8-90 0Z", STONE)),
  fillPath("M77 26q11 8 11 21q9 16 6 36l-14 2q7-34-3-59Z", "#9a8f9c"),
  withOutline(
    fillPath("M23 27q10-13 27-15q16 0 27 12q-3 7-9 3q-5 8-12 2q-7 6-13 0q-8 6-11 0q-6 3-9-2Z", LEAF),
  ),
  drawCircle(43, 20, 2.2, WHITE) + drawCircle(60, 19, 1.8, HONEY),
  strokePath("M11 62l7-2M15 47l6 1M82 54l6 3", "#857a88", 1.8),
  withOutline(fillPath("M19 86q-2-50 31-50t31 50q-31 4-62 0Z", "#3d2b33")),
].join("");

const BEAR_HEAD = [
  withOutline(withMirrorImage(drawCircle(32, 52, 8, FUR)), drawEllipse(50, 68, 24, 20, FUR)),
  withMirrorImage(drawCircle(31.5, 51, 3.6, MUZZLE)),
  drawEllipse(50, 75, 11, 9, MUZZLE),
  drawEllipse(50, 71, 4.4, 3, INK),
].join("");

const PAWS = withMirrorImage(
  withOutline(drawEllipse(29, 86, 10, 6, FUR)),
  strokePath("M26 87v4M31 87v4", INK, 1.4),
);

export const SLEEPING_DEN = [
  CAVE,
  BEAR_HEAD,
  withMirrorImage(strokePath("M35 65q4 4 8 0")),
  strokePath("M50 73v4") + drawEllipse(50, 79, 2.4, 1.8, INK),
  PAWS,
].join("");

export const FRIENDLY_DEN = [
  CAVE,
  BEAR_HEAD,
  withMirrorImage(strokePath("M35 66q4-6 8 0"), withOpacity(0.7, drawEllipse(33, 73, 4, 2.6, PEACH_BLUSH))),
  strokePath("M50 73v3M44 77q3 3 6-1q3 4 6 1", INK, 1.7),
  PAWS,
  withTransform(withOutline(fillPath(HEART_PATH, "#ff5d7d")), 79, 22, 1.05, 14),
].join("");

/** Draws the bear standing outside its den, roaring or eating according to `mood`. */
export function drawStandingBear(mood: "angry" | "munching"): string {
  const face =
    mood === "angry"
      ? withMirrorImage(strokePath("M34 59l10 4", INK, 2.8), drawCircle(40, 66, 2.3, INK)) +
        drawEllipse(50, 80, 7, 5.5, "#7c2230") +
        withMirrorImage(fillPath("M44.5 76l2 5l2-6Z", WHITE))
      : withMirrorImage(
          strokePath("M35 66q4-6 8 0"),
          withOpacity(0.7, drawEllipse(34, 74, 5, 3.6, PEACH_BLUSH)),
        ) + drawEllipse(50, 79, 4.5, 3.5, "#7c2230");
  return [
    withMirrorImage(
      strokeOutlinedPath("M34 62Q17 58 14 40", FUR, 13),
      strokePath("M9 33l-1-5M14 31v-5M19 33l1-5", CREAM, 2.4),
    ),
    withOutline(withMirrorImage(drawEllipse(35, 90, 10, 6, FUR)), drawEllipse(50, 69, 25, 23, FUR)),
    drawEllipse(50, 74, 14, 14, MUZZLE),
    withTransform(BEAR_HEAD + face, 0, -34),
  ].join("");
}
