import { memoize } from "../memoize";
import { drawGreatTree, drawTree, HIVE, MAX_TREE_PEACHES } from "./grove";
import { PIT, SLEEPING_DEN } from "./hazards";
import { COTTAGE, drawCrate } from "./home";
import { PEACH_HEAPS } from "./markers";
import { BEE_PART, PARTICLE_SVGS } from "./particles";
import { createSvg, withTransform } from "./svg";

const LOCATION_SVGS = new Map([
  ["home", createSvg(COTTAGE, withTransform(drawCrate(6), 59, 60, 0.4))],
  ["grove", createSvg(drawTree(MAX_TREE_PEACHES), HIVE, withTransform(BEE_PART, 80, 77, 0.6, -12))],
  ["pit", createSvg(PIT)],
  [
    "den",
    createSvg(
      SLEEPING_DEN,
      withTransform(PARTICLE_SVGS.snore, 72, 20, 0.16),
      withTransform(PARTICLE_SVGS.snore, 79, 1, 0.21),
    ),
  ],
]);

/** The SVG of a built-in location `kind`, or undefined for any other kind. */
export function getLocationSvg(kind: string): string | undefined {
  return LOCATION_SVGS.get(kind);
}

export interface MapLocation {
  readonly kind: string;
  readonly peaches: number;
  readonly great?: boolean;
  readonly bees?: boolean;
}

/** Cached, because the map editor renders every grove on each pointer move. */
const getGroveSvg = memoize(
  ({ peaches, great, bees }: MapLocation) =>
    createSvg(
      great ? drawGreatTree(peaches > 0) : drawTree(peaches > 0 ? MAX_TREE_PEACHES : 0),
      bees ? HIVE : "",
    ),
  ({ peaches, great, bees }) => [peaches > 0, great, bees].join(),
);

/** The SVG of a location on an overview map, or undefined for a mod's kind. */
export function getMapLocationSvg(location: MapLocation): string | undefined {
  const { kind } = location;
  if (kind === "empty") return PEACH_HEAPS.at(-1);
  if (kind !== "grove") return getLocationSvg(kind);
  return getGroveSvg(location);
}
