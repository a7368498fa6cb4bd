import { BARN, LOOKOUT, SHED, WATCHTOWER } from "../art/home-buildings";
import { drawGreatTree, drawTree, HIVE, MAX_TREE_PEACHES } from "../art/grove";
import { drawStandingBear, FRIENDLY_DEN, PIT_VARIANTS, SLEEPING_DEN } from "../art/hazards";
import { COTTAGE, drawCrate, MAX_PILE_PEACHES } from "../art/home";
import { createPeachSvg } from "../art/peach";
import { createSvg } from "../art/svg";

/** The renderer's SVG documents, composed once. */
export const SPRITE_SVGS = {
  peach: createPeachSvg(),
  cottage: createSvg(COTTAGE),
  shed: SHED,
  barn: BARN,
  lookout: LOOKOUT,
  watchtower: WATCHTOWER,
  ladenTree: createSvg(drawGreatTree(true)),
  shakenTree: createSvg(drawGreatTree(false)),
  hive: createSvg(HIVE),
  sleepingDen: createSvg(SLEEPING_DEN),
  friendlyDen: createSvg(FRIENDLY_DEN),
  angryBear: createSvg(drawStandingBear("angry")),
  munchingBear: createSvg(drawStandingBear("munching")),
} as const;

export const PIT_SVGS = PIT_VARIANTS.map((pit) => createSvg(pit));
export const TREE_SVGS = Array.from({ length: MAX_TREE_PEACHES + 1 }, (_, peachCount) =>
  createSvg(drawTree(peachCount)),
);
export const PILE_SVGS = Array.from({ length: MAX_PILE_PEACHES + 1 }, (_, peachCount) =>
  createSvg(drawCrate(peachCount)),
);

/** Returns `svgs[index]`, or the last SVG if `index` is out of range. */
export function getClampedSvg(svgs: readonly string[], index: number): string {
  return svgs[Math.min(index, svgs.length - 1)] ?? SPRITE_SVGS.peach;
}

export function getPileSvg(peachCount: number): string {
  return getClampedSvg(PILE_SVGS, peachCount);
}
