import type { WorldKind } from "@peaches/rules";
import { ROUGH_PLANTS } from "./rough-ground";
import { createSvg, drawEllipse, fillPath, strokePath, withOpacity, withTransform } from "./svg";

/** The colours and scenery that tell the kinds of world apart. */
export interface WorldTheme {
  readonly grass: Readonly<Record<"lush" | "sunny" | "seam", string>>;
  readonly rough: Readonly<Record<"fringe" | "even" | "odd", string>>;
  readonly roughScenery: readonly string[];
  /** The tint of clouds over rough ground, so that the world's layout is visible from the start. */
  readonly fogTint: { readonly colour: readonly [number, number, number]; readonly share: number };
  readonly minimapRough: Readonly<Record<"unseen" | "seen", string>>;
}

const RIPPLE = withOpacity(0.75, strokePath("M-18 0q6-7 12 0t12 0t12 0", "#e6f7ff", 3));
const REEDS = [
  strokePath("M-7 0l-4-20M0 0v-28M7 0l5-18", "#3f8a5a", 2.8),
  strokePath("M0-24v-9M-10-17l-2-8", "#8a5a3a", 6),
].join("");
const LILY_PAD = fillPath("M0 0L12-5A14 9 0 1 0 13 3Z", "#5fb566");
const BOULDER = [
  withOpacity(0.3, drawEllipse(0, 1, 19, 5, "#4d4858")),
  fillPath("M-17 0L-12-15L2-21L14-12L18 0Z", "#817b8e"),
  fillPath("M-12-15L2-21L7-11L-5-6Z", "#d3cedb"),
].join("");

export const WORLD_THEMES: Readonly<Record<WorldKind, WorldTheme>> = {
  rings: {
    grass: { lush: "#8fcf68", sunny: "#bce07c", seam: "#9cd06b" },
    rough: { fringe: "#aebb68", even: "#b3a968", odd: "#a89e60" },
    roughScenery: ROUGH_PLANTS,
    fogTint: { colour: [158, 138, 112], share: 0.4 },
    minimapRough: { unseen: "#c6c2a8", seen: "#a0965a" },
  },
  river: {
    grass: { lush: "#7ccb72", sunny: "#a9de86", seam: "#8fd077" },
    rough: { fringe: "#e9dca6", even: "#7cc4e8", odd: "#6fb9e2" },
    roughScenery: [
      createSvg(withTransform(RIPPLE, 40, 35), withTransform(RIPPLE, 60, 68)),
      createSvg(withTransform(REEDS, 36, 66, 1.1), withTransform(RIPPLE, 62, 78)),
      createSvg(withTransform(LILY_PAD, 62, 40, 1.2), withTransform(RIPPLE, 42, 72)),
      createSvg(withTransform(RIPPLE, 52, 52, 1.2)),
    ],
    fogTint: { colour: [70, 150, 226], share: 0.6 },
    minimapRough: { unseen: "#9ccbec", seen: "#4fa3dc" },
  },
  hills: {
    grass: { lush: "#c2cc62", sunny: "#e6da84", seam: "#cbcd6c" },
    rough: { fringe: "#b9b58e", even: "#aaa5b2", odd: "#9f99a9" },
    roughScenery: [
      createSvg(withTransform(BOULDER, 50, 66, 1.5)),
      createSvg(withTransform(BOULDER, 34, 46, 0.9), withTransform(BOULDER, 64, 78, 1.1)),
      createSvg(withTransform(BOULDER, 62, 48, 1.1), withTransform(BOULDER, 32, 78, 0.6)),
    ],
    fogTint: { colour: [122, 106, 150], share: 0.5 },
    minimapRough: { unseen: "#b9b2c8", seen: "#847c96" },
  },
};
