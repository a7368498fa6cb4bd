import type { Colour } from "@peaches/rules";
import { BERRY, CREAM, HONEY, INK, LEAF_DARK, WHITE, WOOD } from "./palette";
import { drawPeaches } from "./peach";
import { HEART_PATH } from "./particles";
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
  withOpacity,
  withOutline,
  withStrokeWidth,
  withTransform,
} from "./svg";

const DRAUGHT_COLOUR = "#2b7fc4";
const PIT_BROWN = "#5a3524";
const DRAUGHT_PATH = "M16 42h42a11 11 0 1 0-10-15M12 56h64a11 11 0 1 1-10 16M24 70h20";
const SNORING_PATH = "M18 50h24l-24 26h24M54 22h30l-30 34h30";
const QUESTION_MARK_PATH = "M-8-8a8 8 0 1 1 11 7q-3 2-3 6M0 13v.1";
const PAW =
  drawEllipse(0, 6, 10, 8, INK) +
  [
    [-12, -3],
    [-5, -10],
    [5, -10],
    [12, -3],
  ]
    .map(([x = 0, y = 0]) => drawCircle(x, y, 4.2, INK))
    .join("");
const HOLE = drawEllipse(0, 3, 17, 10, "#b07a48") + drawEllipse(0, 5, 14, 7.5, "#2e1c1c");

function strokeWithHalo(path: string, colour: Colour, width: number): string {
  return strokePath(path, WHITE, width * 2.2) + strokePath(path, colour, width);
}

/** Marker for a possible hazard: a dashed ring with a question mark. */
function createPossibleHazardSvg(symbol: string, colour: Colour): string {
  return createSvg(
    withOpacity(0.75, drawCircle(50, 50, 42, CREAM)),
    `<g stroke-dasharray="12 10">${strokePath("M50 8a42 42 0 1 0 .01 0", colour, 5)}</g>`,
    withTransform(strokePath(QUESTION_MARK_PATH, colour, 6), 50, 34, 1.05),
    withTransform(symbol, 50, 67, 0.95),
  );
}

/** Marker for a certain hazard: a warning triangle. */
function createCertainHazardSvg(symbol: string): string {
  return createSvg(
    withStrokeWidth(4, withOutline(fillPath("M44 10q6-8 12 0l39 68q3 10-7 10h-76q-10 0-7-10Z", HONEY))),
    strokePath("M50 24v14M50 47v.1", BERRY, 7),
    withTransform(symbol, 50, 68, 1.05),
  );
}

/** Ground markers for a player's clues and deductions. */
export const CLUE_MARKERS = {
  draught: createSvg(strokeWithHalo(DRAUGHT_PATH, DRAUGHT_COLOUR, 7)),
  snoring: createSvg(strokeWithHalo(SNORING_PATH, "#7a4fb8", 7)),
  possiblePit: createPossibleHazardSvg(HOLE, DRAUGHT_COLOUR),
  certainPit: createCertainHazardSvg(HOLE),
  possibleDen: createPossibleHazardSvg(PAW, "#7a4fb8"),
  certainDen: createCertainHazardSvg(PAW),
  cleared: createSvg(strokeWithHalo("M24 52l18 18l34-38", LEAF_DARK, 10)),
  provenSafe: createSvg(
    withOpacity(0.85, drawCircle(50, 50, 46, "#eaffd6")),
    strokePath("M28 52l16 16l29-33", LEAF_DARK, 12),
  ),
  footprints: createSvg(
    withOpacity(0.2, drawEllipse(38, 58, 8, 14, PIT_BROWN), drawEllipse(62, 40, 8, 14, PIT_BROWN)),
  ),
  flag: createSvg(
    strokeOutlinedPath("M34 92v-80", WOOD, 4),
    withStrokeWidth(3.5, withOutline(fillPath("M37 12q22 2 50 18q-26 14-50 18Z", BERRY))),
  ),
} as const;

export const HOVER_MARKER = createSvg(
  withOpacity(0.25, drawRect(5, 5, 90, 90, 18, WHITE)),
  strokePath("M23 5h54q18 0 18 18v54q0 18-18 18h-54q-18 0-18-18v-54q0-18 18-18Z", WHITE, 4),
);

export const FOOT_SHADOW = createSvg(drawShadow(50, 50, 44, 16));

export const OWN_PLAYER_RING = createSvg(
  withOpacity(0.5, drawEllipse(50, 50, 44, 20, WHITE)),
  strokeOutlinedPath("M6 50a44 20 0 1 0 88 0a44 20 0 1 0-88 0", HONEY, 5),
);

export const CALL_MARKER = createSvg(
  withStrokeWidth(4, withOutline(fillPath("M50 95l-13-17a36 36 0 1 1 26 0Z", BERRY))),
  withTransform(fillPath(HEART_PATH, WHITE), 50, 44, 2.1),
  strokePath("M50 39v14M43 46h14", BERRY, 5),
);

const LOOSE_PEACHES = [
  [50, 64],
  [28, 58],
  [72, 58],
  [39, 42],
  [62, 42],
] as const;

/** The SVG at index `n` shows `n + 1` peaches on the ground. */
export const PEACH_HEAPS = LOOSE_PEACHES.map((_, lastIndex) =>
  createSvg(
    drawShadow(50, 76, 20 + lastIndex * 5, 8),
    drawPeaches(LOOSE_PEACHES.slice(0, lastIndex + 1).toReversed(), 1.25),
  ),
);

/** The arrow points down. */
export function createArrowSvg(colour: Colour): string {
  return createSvg(
    withStrokeWidth(7, withOutline(fillPath("M50 90L12 32q-4-14 10-14l28 10l28-10q14 0 10 14Z", colour))),
  );
}

export function createPinSvg(colour: Colour): string {
  return createSvg(
    withStrokeWidth(
      5,
      withOutline(
        fillPath("M50 95Q20 60 20 37a30 30 0 0 1 60 0q0 23-30 58Z", colour),
        drawCircle(50, 37, 11, WHITE),
      ),
    ),
  );
}

export function createDotSvg(colour: Colour): string {
  return createSvg(drawCircle(50, 50, 46, WHITE), drawCircle(50, 50, 32, colour));
}

export function createTargetSvg(colour: Colour): string {
  return createSvg(withMirrorImage(strokeWithHalo("M12 32v-8q0-12 12-12h8M12 68v8q0 12 12 12h8", colour, 6)));
}

/** A signpost for a location kind that has no SVG. The caller draws the glyph over it. */
export function createBlankSignSvg(colour: Colour): string {
  return createSvg(
    drawShadow(50, 88, 26, 7),
    strokeOutlinedPath("M50 60v26", WOOD, 7),
    withOutline(drawRect(14, 10, 72, 60, 16, colour), drawCircle(50, 40, 22, CREAM)),
  );
}
