import type { Colour } from "@peaches/rules";
import {
  BERRY,
  CREAM,
  darkenColour,
  HONEY,
  INK,
  LEAF,
  lightenColour,
  NIGHT,
  PEACH_BLUSH,
  WHITE,
  WICKER,
  WOOD,
} from "./palette";
import {
  createSvg,
  drawCircle,
  drawEllipse,
  drawRect,
  fillPath,
  strokeOutlinedPath,
  strokePath,
  withMirrorImage,
  withOpacity,
  withOutline,
  withSharedOutline,
  withStrokeWidth,
  withTransform,
} from "./svg";
import { drawPeaches } from "./peach";
import { HEART_PATH } from "./particles";

// Parts shared by all characters. The head is centred at (50, 43) and the feet are at y = 94.

const BOOTS = withOutline(withMirrorImage(fillPath("M39 84h9v8q0 3-3 3h-7q-3 0-3-3t4-4Z", "#7a4a2c")));

const EYES =
  withMirrorImage(drawEllipse(41.5, 47, 2.7, 3.5, INK)) +
  drawCircle(42.4, 45.7, 1.1, WHITE) +
  drawCircle(59.4, 45.7, 1.1, WHITE);

const CHEEKS = withOpacity(0.5, withMirrorImage(drawEllipse(35.5, 53, 4, 2.6, PEACH_BLUSH)));

const SMILE = strokePath("M46 53.5q4 4 8 0", INK, 1.9);

const GRIN = fillPath("M45 53h10q-.5 6.5-5 6.5t-5-6.5Z", INK) + drawEllipse(50, 57.6, 2.7, 1.5, "#ff8a80");

function drawTunic(colour: Colour): string {
  const outline = "M39 60h22q6 10 7 22q0 5-18 5t-18-5q1-12 7-22Z";
  return (
    fillPath(outline, colour) +
    fillPath("M39 60h22l3 7q-14 5-28 0Z", darkenColour(colour)) +
    strokePath(outline)
  );
}

function drawHead(skin: Colour): string {
  return withOutline(
    withMirrorImage(drawCircle(28.5, 47, 4, skin)),
    fillPath("M50 23c14 0 22 9 22 22c0 12-9 19-22 19s-22-7-22-19c0-13 8-22 22-22Z", skin),
  );
}

/** Draws a sleeve from the nearer shoulder to (`handX`, `handY`), and the hand. */
function drawArm(handX: number, handY: number, sleeve: Colour, skin: Colour): string {
  const shoulderX = handX < 50 ? 38 : 62;
  return (
    strokeOutlinedPath(`M${shoulderX} 67L${handX} ${handY}`, sleeve, 6) +
    withOutline(drawCircle(handX, handY, 4, skin))
  );
}

const SKIN_FAIR = "#ffdcb8";
const SKIN_TAN = "#f2bf8c";
const SKIN_BROWN = "#cf9463";
const STRAW = "#f9dc85";

function createHunterSvg(colour: Colour): string {
  return createSvg(
    BOOTS,
    drawArm(28, 76, colour, SKIN_FAIR),
    drawTunic(colour),
    withMirrorImage(drawCircle(45, 74, 1.7, CREAM)),
    drawHead(SKIN_FAIR),
    withOutline(fillPath("M28 43q-1-14 10-15h24q11 1 10 15q-6-2-9-7q-7 6-16 1q-9 5-19 6Z", "#c8642e")),
    EYES + CHEEKS + GRIN,
    withOutline(drawEllipse(50, 27, 36, 9, STRAW), fillPath("M33 26q0-20 17-20t17 20q-17 6-34 0Z", STRAW)),
    withOutline(fillPath("M33 26l1-8q16 5 32 0l1 8q-17 6-34 0Z", colour)),
    withOutline(fillPath("M63 21q2-12 14-13q0 12-14 13Z", LEAF)),
    strokePath("M20 27l4 1M76 29l4-1M43 12l3-1", WICKER, 1.6),
    strokeOutlinedPath("M64 76q0-17 13-17t13 17", WICKER, 2),
    drawPeaches(
      [
        [71, 72],
        [83, 72],
      ],
      0.58,
    ),
    withOutline(
      fillPath("M61 77h32l-3 13q-1 4-5 4h-16q-4 0-5-4Z", WICKER),
      drawRect(59, 74, 36, 6, 3, STRAW),
    ),
    strokePath("M65 86h24M71 81v12M77 81v12M83 81v12", WOOD, 1.3),
  );
}

function createFinderSvg(colour: Colour): string {
  return createSvg(
    withOpacity(0.3, drawCircle(82, 68, 17.5, "#fff3a0")),
    BOOTS,
    withOutline(fillPath("M36 56h28l9 30q-23 6-46 0Z", darkenColour(colour))),
    drawArm(30, 77, colour, SKIN_BROWN),
    drawTunic(colour),
    withOutline(
      fillPath("M50 68q-27 0-27-24q0-17 12-27q-4-6-13-7q14-10 31-1q24 11 24 35q0 24-27 24Z", colour),
    ),
    strokePath("M56 15q8 4 12 12", lightenColour(colour), 2.6),
    withOutline(drawEllipse(50, 46, 21, 18, SKIN_BROWN)),
    withOutline(fillPath("M29.5 43q3-15 20.5-15t20.5 15q-10-1-16-8q-9 8-25 8Z", "#4a3038")),
    EYES + CHEEKS + SMILE,
    withOutline(drawCircle(50, 69, 3, HONEY)),
    strokePath("M77 60q0-9 5-9t5 9"),
    withOutline(
      drawRect(74, 61, 16, 19, 5, "#ffe97a"),
      fillPath("M74 62q2-6 8-6t8 6Z", WOOD),
      drawRect(74, 78, 16, 4.5, 2, WOOD),
    ),
    fillPath("M82 65q5 6 3 9t-6 0t3-9Z", "#ff8a3c"),
    strokeOutlinedPath("M64 69L73 60", colour, 5.5) + withOutline(drawCircle(77, 54, 4, SKIN_BROWN)),
  );
}

function createHelperSvg(colour: Colour): string {
  return createSvg(
    BOOTS,
    withOutline(withMirrorImage(drawCircle(22, 35, 9.5, "#7b4327"))),
    drawArm(77, 60, colour, SKIN_TAN),
    drawTunic(colour),
    withOutline(fillPath("M43 68h14l3 18q-10 2-20 0Z", CREAM)),
    strokeOutlinedPath("M60 63L33 80", WOOD, 2.4),
    drawHead(SKIN_TAN),
    withOutline(fillPath("M27.5 46q-3-25 22.5-25t22.5 25q-15-2-22.5-13q-7 11-22.5 13Z", "#7b4327")),
    withOutline(withMirrorImage(drawEllipse(28, 34, 3, 5.5, colour))),
    EYES + CHEEKS + GRIN,
    withOutline(fillPath("M35 27l-4-15q19-10 38 0l-4 15q-15-5-30 0Z", WHITE)),
    withTransform(fillPath(HEART_PATH, BERRY), 50, 16, 0.5),
    withOutline(
      drawRect(12, 68, 29, 23, 6, "#d98d4e"),
      fillPath("M12 76q0-9 6-9h17q6 0 6 9q-14 7-29 0Z", WOOD),
    ),
    withOutline(drawCircle(26.5, 79, 7, WHITE)),
    withTransform(fillPath(HEART_PATH, BERRY), 26.5, 79.3, 0.4),
  );
}

function createSmartySvg(colour: Colour): string {
  return createSvg(
    BOOTS,
    drawArm(29, 76, colour, SKIN_FAIR),
    drawTunic(colour),
    withSharedOutline(withMirrorImage(drawCircle(25, 38, 7, "#eee8f2"), drawCircle(29, 30, 6, "#eee8f2"))),
    drawHead(SKIN_FAIR),
    withOutline(fillPath("M50 68l-9-4v9ZM50 68l9-4v9Z", HONEY), drawCircle(50, 68, 2.2, HONEY)),
    withStrokeWidth(3.2, withOutline(withMirrorImage(drawCircle(37.5, 44, 11.5, "#e6f8ff")))),
    withMirrorImage(drawEllipse(39, 45, 3.4, 4.2, INK)) +
      drawCircle(40.2, 43.4, 1.4, WHITE) +
      drawCircle(62.2, 43.4, 1.4, WHITE),
    strokePath("M46 58q5 3 9-1", INK, 1.9),
    withOutline(
      fillPath("M33 18h34v11q-17-5-34 0Z", darkenColour(colour)),
      fillPath("M50 4l33 11l-33 10l-33-10Z", colour),
    ),
    strokePath("M50 14l29 4v10", HONEY, 2) +
      withOutline(fillPath("M79 26l3.5 9h-7Z", HONEY), drawCircle(50, 14, 2, HONEY)),
    withTransform(
      withOutline(fillPath("M-13-11l9 2l9-2l9 2v21l-9-2l-9 2l-9-2Z", CREAM)) +
        strokePath("M-9 6q2-9 7-5t6-3", WOOD, 1.4) +
        strokePath("M6-6l4 4m0-4l-4 4", BERRY, 1.8),
      78,
      75,
      1,
      10,
    ),
    withOutline(drawCircle(65, 77, 4, SKIN_FAIR)),
  );
}

function createThiefSvg(colour: Colour): string {
  return createSvg(
    withSharedOutline(
      fillPath("M30 58q-12-12-22 0q-8 12-2 21q7 8 20 3q10-6 4-24Z", "#d9b98a"),
      fillPath("M21 53l-5-11l7 2l6-3l-1 13Z", "#d9b98a"),
    ),
    withOutline(withTransform(drawRect(-4, -4, 8, 8, 1, lightenColour(colour)), 15, 72, 1, 14)),
    BOOTS,
    drawArm(72, 76, colour, NIGHT),
    drawTunic(colour),
    strokePath("M37 73q13 3 26 0M35.5 80q14.5 3 29 0", CREAM, 3),
    withOutline(fillPath("M70 44q10-10 19-6q-5 8-19 6q12 1 15 10q-10 1-15-10Z", NIGHT)),
    drawHead(SKIN_TAN),
    withOutline(fillPath("M28 39q22-5 44 0l.5 10q-11 7-22.5 0q-11 7-22.5 0Z", NIGHT)),
    withMirrorImage(fillPath("M35 43l11 1.5q0 5.5-5.5 5.5t-5.5-7Z", WHITE)),
    drawCircle(42.5, 46.5, 2.3, INK) + drawCircle(61.5, 46, 2.3, INK),
    withStrokeWidth(1.5, withOutline(fillPath("M44 57q8 0 14-3q-2 7-8 6q-4 0-6-3Z", WHITE))),
    withOutline(drawCircle(41, 11, 6, CREAM), fillPath("M29 33q-1-20 20-20t22 20Z", colour)),
    withOutline(fillPath("M27 31q23-7 46 0v7q-23-6-46 0Z", darkenColour(colour))),
    strokePath("M42 18l-2 7M51 17v7M60 19l2 6", lightenColour(colour), 1.6),
    drawArm(28, 63, colour, NIGHT),
  );
}

const FRINGE = withOutline(fillPath("M28 44q-2-23 22-23t22 23q-8-2-11-9q-6 6-14 1q-6 7-19 8Z", "#8a4e2a"));

function createCatcherSvg(colour: Colour): string {
  const body = [
    BOOTS,
    withMirrorImage(strokeOutlinedPath("M39 68Q16 60 21 24", colour, 6.5)),
    drawTunic(colour),
    drawHead(SKIN_FAIR) + FRINGE + EYES + CHEEKS + GRIN,
  ].join("");
  return createSvg(
    withTransform(body, 8, 15.5, 0.84),
    withOutline(fillPath("M13 11h74q-4 21-23 21h-28q-19 0-23-21Z", WICKER)),
    strokePath("M20 21h60M29 14l4 16M43 14l1 17M57 14l-1 17M71 14l-4 16", WOOD, 1.4),
    withOutline(drawRect(9, 6, 82, 8, 4, STRAW), withMirrorImage(drawCircle(25, 31, 4, SKIN_FAIR))),
  );
}

function createFallbackCharacterSvg(colour: Colour): string {
  return createSvg(
    BOOTS,
    drawArm(29, 77, colour, SKIN_TAN) + drawArm(71, 77, colour, SKIN_TAN),
    drawTunic(colour),
    drawHead(SKIN_TAN) + FRINGE + EYES + CHEEKS + SMILE,
    withOutline(fillPath("M50 21q-12 1-14-10q12-2 14 10q1-14 15-13q-1 13-15 13Z", colour)),
  );
}

const SVG_FACTORY_BY_ROLE = new Map(
  Object.entries({
    hunter: createHunterSvg,
    finder: createFinderSvg,
    helper: createHelperSvg,
    smarty: createSmartySvg,
    thief: createThiefSvg,
    catcher: createCatcherSvg,
  }),
);

export function hasCharacterSvg(role: string): boolean {
  return SVG_FACTORY_BY_ROLE.has(role);
}

/** The character SVG of `role` in `colour`, or the fallback character if the role has none. */
export function createCharacterSvg(role: string, colour: Colour): string {
  return (SVG_FACTORY_BY_ROLE.get(role) ?? createFallbackCharacterSvg)(colour);
}
