import { createSvg, drawCircle, drawEllipse, fillPath, strokePath, withOpacity, withTransform } from "./svg";

// Like all scenery, rough ground has no outline.

const SEDGE = { dark: "#77743c", pale: "#dccf8a" };
const BRAMBLE = { cane: "#6d4a45", leaf: "#5f7a42", berry: "#55305e" };
const TRAIL_COLOURS = { edge: "#c7a468", dust: "#f3e2ab", pebble: "#dcc48a" };

const TUSSOCK = [
  withOpacity(0.35, drawEllipse(0, 1, 17, 5, SEDGE.dark)),
  fillPath("M-14 1L-21-14L-10-7L-11-24L-3-11L1-29L5-11L13-23L11-7L22-13L14 1Q0 5-14 1Z", SEDGE.dark),
  strokePath("M-7 0l-4-11M0 0l1-17M7 0l4-10", SEDGE.pale, 2.4),
].join("");

const HEATHER = [
  strokePath("M0 0l-9-15M0 0v-21M0 0l10-14", BRAMBLE.leaf, 2.6),
  strokePath("M-8-13l-4-7M0-17v-9M9-12l4-7", "#b683b8", 6),
].join("");

const BRIAR = [
  withOpacity(0.3, drawEllipse(50, 72, 36, 7, SEDGE.dark)),
  strokePath("M18 72q2-34 28-28t10 28M38 72q4-44 32-34q14 8 12 32", BRAMBLE.cane, 3.6),
  strokePath("M23 54l-7-3M35 44l-2-7M60 55l6-2M52 40l-3-7M72 39l4-6M81 55l7-2", BRAMBLE.cane, 2.4),
  fillPath(
    "M28 60q-2-13 12-13q1 12-12 13ZM62 38q2-13 14-9q-2 11-14 9ZM62 68q2-13 15-10q-2 12-15 10Z",
    BRAMBLE.leaf,
  ),
  drawCircle(47, 56, 4, BRAMBLE.berry) + drawCircle(74, 49, 3.6, BRAMBLE.berry),
].join("");

export const ROUGH_PLANTS = [
  createSvg(withTransform(TUSSOCK, 32, 48, 1), withTransform(TUSSOCK, 68, 80, 1.15)),
  createSvg(BRIAR),
  createSvg(withTransform(TUSSOCK, 64, 50, 1.15), withTransform(HEATHER, 30, 80, 1.2)),
  createSvg(
    withTransform(HEATHER, 36, 50, 1.1),
    withTransform(HEATHER, 66, 76, 1.3),
    drawEllipse(28, 76, 9, 6, "#c5bda2"),
  ),
  createSvg(withTransform(TUSSOCK, 50, 68, 1.5)),
];

/** Paths from the cell's centre to its north, east, south and west sides. */
const TRAIL_SEGMENTS = [
  "M50 50Q45 25 50 8V-9",
  "M50 50Q75 45 92 50H109",
  "M50 50Q55 75 50 92V109",
  "M50 50Q25 55 8 50H-9",
];

/** The end of a trail, where it meets plain ground. */
export const TRAIL_END = createSvg(
  drawCircle(50, 50, 19, TRAIL_COLOURS.edge),
  drawCircle(50, 50, 15, TRAIL_COLOURS.dust),
);

/** Fills the hole at the shared corner of four trail cells. */
export const TRAIL_FILL = createSvg(
  drawCircle(50, 50, 54, TRAIL_COLOURS.dust),
  drawEllipse(52, 48, 4, 2.6, TRAIL_COLOURS.pebble),
);

/** Trail SVGs, indexed by a bitmask of the connected sides: 1 north, 2 east, 4 south, 8 west. */
export const TRAILS = Array.from({ length: 2 ** TRAIL_SEGMENTS.length }, (_, sideMask) => {
  const path = TRAIL_SEGMENTS.filter((_segment, side) => sideMask & (1 << side)).join("");
  return createSvg(
    strokePath(path, TRAIL_COLOURS.edge, 38) + drawCircle(50, 50, 19, TRAIL_COLOURS.edge),
    strokePath(path, TRAIL_COLOURS.dust, 30) + drawCircle(50, 50, 15, TRAIL_COLOURS.dust),
    drawEllipse(44, 43, 4, 2.6, TRAIL_COLOURS.pebble) +
      drawEllipse(57, 55, 4, 3, TRAIL_COLOURS.pebble) +
      drawEllipse(46, 59, 2.5, 2, TRAIL_COLOURS.pebble),
  );
});
