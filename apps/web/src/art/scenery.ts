import type { Colour } from "@peaches/rules";
import { HONEY, mixColours, NIGHT, ROSE, WHITE } from "./palette";
import {
  createSvg,
  drawCircle,
  drawEllipse,
  drawRect,
  drawShadow,
  fillPath,
  strokePath,
  withOpacity,
  withTransform,
} from "./svg";

// Scenery has no outline, which distinguishes it from objects that affect the game.

const GRASS_COLOUR = "#74b853";
const STALK_COLOUR = "#5fa64b";

const TUFT = strokePath("M0 0q-2-8-8-11M2 0q0-10 1-16M4 0q3-7 9-9", GRASS_COLOUR, 4);

function drawFlower(petalColour: Colour, centreColour: Colour): string {
  const petal = drawCircle(0, -6, 4.6, petalColour);
  return (
    [0, 72, 144, 216, 288].map((degrees) => withTransform(petal, 0, 0, 1, degrees)).join("") +
    drawCircle(0, 0, 3.6, centreColour)
  );
}

function createFlowerPairSvg(petalColour: Colour, centreColour: Colour): string {
  return createSvg(
    strokePath("M34 44v22M66 58v20", STALK_COLOUR, 3.5),
    fillPath("M34 66q0-12 13-12q-1 12-13 12ZM66 78q0-11-12-11q1 11 12 11Z", GRASS_COLOUR),
    withTransform(drawFlower(petalColour, centreColour), 34, 40, 1.4),
    withTransform(drawFlower(petalColour, centreColour), 66, 55, 1.1, 30),
  );
}

export const TUFTS = [
  createSvg(withTransform(TUFT, 48, 66, 1.6)),
  createSvg(withTransform(TUFT, 30, 50, 1.2), withTransform(TUFT, 66, 76, 1.4)),
  createSvg(strokePath("M30 60l-3-11M40 60l3-13M64 42l-2-10M73 43l4-9", "#cdea95", 5)),
  createSvg(
    drawCircle(42, 50, 9, GRASS_COLOUR),
    drawCircle(57, 50, 9, GRASS_COLOUR),
    drawCircle(50, 38, 9, GRASS_COLOUR),
    strokePath("M50 50q0 12 5 18", GRASS_COLOUR, 4),
  ),
];

export const FLOWERS = [
  createFlowerPairSvg(WHITE, HONEY),
  createFlowerPairSvg("#ffc2d1", WHITE),
  createFlowerPairSvg("#ffe680", "#f5a340"),
  createFlowerPairSvg("#c9c2ff", WHITE),
];

export const STONES_AND_MUSHROOMS = [
  createSvg(
    drawShadow(50, 66, 27, 6),
    drawEllipse(42, 57, 16, 11, "#cfd0bd"),
    drawEllipse(39, 53, 10, 5, "#e6e6d6"),
    drawEllipse(65, 63, 9, 6, "#dcdcc8"),
  ),
  createSvg(
    drawShadow(50, 74, 18, 5),
    drawRect(44, 52, 12, 22, 5, "#fff6e0"),
    fillPath("M29 56q1-23 21-23t21 23q-21 6-42 0Z", "#ec7a6a"),
    drawCircle(42, 45, 3.6, WHITE) + drawCircle(57, 43, 3, WHITE) + drawCircle(61, 52, 2.6, WHITE),
  ),
];

function drawFoliage(
  clumps: readonly (readonly [x: number, y: number, radius: number])[],
  leafColour: Colour,
): string {
  return [
    ...clumps.map(([x, y, radius]) => drawCircle(x, y, radius + 1.6, mixColours(leafColour, NIGHT, 0.4))),
    ...clumps.map(([x, y, radius]) => drawCircle(x, y, radius, mixColours(leafColour, NIGHT, 0.15))),
    ...clumps.map(([x, y, radius]) => drawCircle(x - 1, y - 3, radius - 3, leafColour)),
    drawEllipse(43, 27, 12, 7, mixColours(leafColour, "#f4ffb0", 0.25)),
    strokePath("M54 44q4 4 8 0M30 50q4 4 8 0M52 62q3 3 6 0", mixColours(leafColour, NIGHT, 0.2), 1.8),
  ].join("");
}

const BUSH = [
  [50, 38, 24],
  [27, 52, 21],
  [73, 52, 21],
  [50, 61, 22],
] as const;
const TREETOP = [
  [50, 30, 22],
  [30, 45, 19],
  [70, 45, 19],
  [39, 61, 17],
  [61, 61, 17],
] as const;
const BUSH_BLOSSOMS = [
  [30, 42],
  [62, 32],
  [70, 60],
  [42, 66],
] as const;

function createBushSvg(blossom?: Colour): string {
  const blossoms =
    blossom === undefined
      ? []
      : BUSH_BLOSSOMS.map(([x, y]) => withTransform(drawFlower(blossom, HONEY), x, y, 0.48));
  return createSvg(drawShadow(50, 78, 46, 14), drawFoliage(BUSH, "#5cae55"), ...blossoms);
}

function createWoodlandTreeSvg(leafColour: Colour): string {
  return createSvg(
    drawShadow(50, 90, 30, 8),
    drawRect(44, 66, 12, 26, 4, "#74502f"),
    drawFoliage(TREETOP, leafColour),
  );
}

export const HEDGE = [createBushSvg(), createBushSvg(WHITE), createBushSvg(), createBushSvg(ROSE)];

export const WOODS = ["#3f9155", "#4a9c52", "#378662", "#5ba553", "#3f9155", "#80ad4a", "#4a9c52"].map(
  createWoodlandTreeSvg,
);

/** The sandy ground under Home. */
export const YARD = createSvg(
  withOpacity(0.45, drawEllipse(50, 52, 48, 40, "#cfe592")),
  fillPath("M14 52q-2-18 16-24q20-10 40 0q18 6 16 24q0 17-17 22q-19 8-38 0q-17-5-17-22Z", "#e2d08f"),
  fillPath("M17 52q-2-16 14-22q19-9 38 0q16 6 14 22q0 15-15 19q-18 8-36 0q-15-4-15-19Z", "#f3e2ab"),
  drawEllipse(50, 67, 5, 2.4, "#fff6e0") +
    drawEllipse(47, 73.5, 4.4, 2.2, "#fff6e0") +
    drawEllipse(51, 80, 4, 2, "#f3e9cc"),
  ...[
    [12, 62],
    [19, 73],
    [30, 80],
    [70, 80],
    [82, 72],
    [89, 60],
    [11, 40],
    [89, 40],
  ].map(([x = 0, y = 0], index) =>
    withTransform(drawFlower(index % 2 === 0 ? WHITE : ROSE, HONEY), x, y, 0.26),
  ),
);
