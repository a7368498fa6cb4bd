import { BERRY, CREAM, HONEY, INK, LEAF_LIGHT, ROSE, SKY, WHITE } from "./palette";
import {
  createSvg,
  drawCircle,
  drawEllipse,
  drawRect,
  fillPath,
  strokePath,
  withOutline,
  withTransform,
} from "./svg";

/** A heart of radius 11, centred on the origin. */
export const HEART_PATH = "M0-5C4-14 15-8 10 1Q7 6 0 11Q-7 6-10 1C-15-8-4-14 0-5Z";

/** A bee of radius 12, centred on the origin and facing right. */
export const BEE_PART = [
  withOutline(
    drawEllipse(-3, -9, 4, 6, "#e6f8ff"),
    drawEllipse(3, -9, 4, 5.5, WHITE),
    drawEllipse(0, 0, 11, 8, HONEY),
  ),
  strokePath("M-5-6v12M1-7v14M-11 0h-3", INK, 2.8),
  drawCircle(6.5, -1, 1.5, INK),
].join("");

const STAR_PATH = "M0-12l3.7 7.5l8.3 1.2l-6 5.8l1.4 8.3l-7.4-3.9l-7.4 3.9l1.4-8.3l-6-5.8l8.3-1.2Z";

function createCentredSvg(part: string): string {
  return createSvg(withTransform(part, 50, 52, 3));
}

/** SVGs for particle effects. */
export const PARTICLE_SVGS = {
  bee: createCentredSvg(BEE_PART),
  heart: createCentredSvg(
    withOutline(fillPath(HEART_PATH, "#ff5d7d")) + strokePath("M-8-3q0-3 3-3", WHITE, 1.8),
  ),
  star: createCentredSvg(withOutline(fillPath(STAR_PATH, HONEY))),
  twinkle: createCentredSvg(fillPath("M0-14Q2-2 14 0Q2 2 0 14Q-2 2-14 0Q-2-2 0-14Z", "#fffbd0")),
  leaf: createCentredSvg(withOutline(fillPath("M-11 8Q-10-10 11-9Q10 9-11 8Z", LEAF_LIGHT))),
  sweat: createCentredSvg(withOutline(fillPath("M0-13Q10 0 8 6a8.5 8.5 0 0 1-16 0Q-10 0 0-13Z", SKY))),
  puff: createSvg(
    drawCircle(35, 55, 24, CREAM),
    drawCircle(62, 58, 24, CREAM),
    drawCircle(52, 38, 24, CREAM),
  ),
  claws: createSvg(
    withOutline(
      ...[-22, 0, 22].map((x) => withTransform(fillPath("M22-38Q14 8-22 38Q-4-2 22-38Z", WHITE), 50 + x, 50)),
    ),
  ),
  ring: createSvg(strokePath("M50 6a44 44 0 1 0 .01 0", CREAM, 3.5)),
  snore: createSvg(strokePath("M28 28h44l-44 46h44", INK, 26), strokePath("M28 28h44l-44 46h44", WHITE, 13)),
} as const;

export const CONFETTI = [BERRY, HONEY, ROSE, LEAF_LIGHT, "#5ab8f0", WHITE].map((colour) =>
  createSvg(drawRect(15, 30, 70, 40, 8, colour)),
);
