import { drawPeaches } from "./peach";
import { drawCircle, toSvgDataUrl } from "./svg";

const STRIP_WIDTH = 700;

/**
 * Creates a background tile seven lanes wide. CSS repeats it horizontally, so its left and right edges must
 * match.
 */
function createStripUrl(height: number, shapes: string): string {
  return toSvgDataUrl(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${STRIP_WIDTH} ${height}">${shapes}</svg>`,
  );
}

/** Draws overlapping circles at `heights`, repeating the first at the right edge. */
function drawCircleRow(heights: readonly number[], radius: number, fill: string): string {
  const gap = STRIP_WIDTH / heights.length;
  return [...heights, ...heights.slice(0, 1)]
    .map((y, index) => drawCircle(index * gap, y, radius, fill))
    .join("");
}

function drawLeaf(x: number, y: number, degrees: number): string {
  return `<path transform="translate(${x} ${y}) rotate(${degrees})" d="M0 0q12-12 28 0-16 12-28 0" fill="#86bf62"/>`;
}

function drawCloud(x: number, y: number, scale: number): string {
  return `<path transform="translate(${x} ${y}) scale(${scale})" fill="#fff" opacity=".65"
    d="M0 0a22 22 0 0 1 6-43 34 34 0 0 1 62-14 27 27 0 0 1 42 17A20 20 0 0 1 112 0z"/>`;
}

function drawDistantTree(x: number, y: number, scale: number): string {
  return `<g transform="translate(${x} ${y}) scale(${scale})"><rect x="-4" y="-30" width="8" height="36" rx="4" fill="#c9b08a"/>
    <path d="M-16-20a17 17 0 0 1-7-32 23 23 0 0 1 46 0 17 17 0 0 1-7 32z" fill="#b3d592"/>
    <path d="M-12-38h0M4-58h0M15-35h0" stroke="#ffc39c" stroke-width="8" stroke-linecap="round"/></g>`;
}

function drawTuft(x: number, y: number): string {
  return `<path d="M${x} ${y}l-7-11m12 11v-15m5 15l7-11" stroke="#5c9e4b" stroke-width="4" stroke-linecap="round"/>`;
}

function drawDaisy(x: number, y: number): string {
  return `<path d="M${x} ${y}h0m10 0h0m-5-5h0m0 10h0" stroke="#fff7e8" stroke-width="8" stroke-linecap="round"/>
    <circle cx="${x + 5}" cy="${y}" r="3.5" fill="#ffd04d"/>`;
}

export const CANOPY_URL = createStripUrl(
  130,
  [
    drawCircleRow([70, 52, 64, 48, 60, 46, 66, 54], 58, "#356b38"),
    `<path d="M-10 96q90 6 170-30t150-50M710 96q-90 6-170-30T390 16" fill="none" stroke="#7a5238" stroke-width="13"/>`,
    drawCircleRow([30, 36, 22, 40, 26, 38, 24], 64, "#4f8f45"),
    drawCircleRow([-4, 6, -8, 8, -2, 4, -10, 6, 0], 50, "#66a651"),
    [
      drawLeaf(40, 84, 40),
      drawLeaf(250, 62, 130),
      drawLeaf(318, 22, 20),
      drawLeaf(372, 76, 50),
      drawLeaf(470, 60, 120),
      drawLeaf(640, 78, 70),
    ],
    drawPeaches(
      [
        [112, 98],
        [288, 84],
        [352, 46],
        [424, 82],
        [588, 96],
      ],
      1.25,
    ),
  ]
    .flat()
    .join(""),
);

export const CLOUDS_URL = createStripUrl(
  560,
  drawCloud(40, 290, 1.3) + drawCloud(490, 400, 1.1) + drawCloud(230, 540, 0.8),
);

export const MEADOW_URL = createStripUrl(
  300,
  [
    `<path d="M0 100q120-70 270-20t430 20v200H0z" fill="#dbe9b0"/>`,
    [
      drawDistantTree(80, 78, 0.9),
      drawDistantTree(170, 70, 0.7),
      drawDistantTree(470, 124, 1),
      drawDistantTree(610, 122, 0.8),
    ],
    `<path d="M0 140q170 24 350-4t350 4v160H0z" fill="#bfdf93"/>`,
    `<path d="M0 196q175-16 350 0t350 0v116H0z" fill="#86bf62"/>`,
    [
      drawTuft(30, 225),
      drawTuft(200, 216),
      drawTuft(400, 228),
      drawTuft(640, 228),
      drawTuft(90, 280),
      drawTuft(590, 284),
    ],
    [drawDaisy(120, 218), drawDaisy(300, 216), drawDaisy(530, 224), drawDaisy(32, 262), drawDaisy(660, 260)],
  ]
    .flat()
    .join(""),
);
