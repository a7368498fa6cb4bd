import { getEntryRefusal, type Place, samePosition, type Tile } from "@peaches/rules";
import { createSignpostSvg, getModSvg } from "../../art/mod-art";
import { GEAR } from "../../art/gear";
import { MAX_TREE_PEACHES } from "../../art/grove";
import { CLUE_MARKERS, PEACH_HEAPS } from "../../art/markers";
import { AMBER, BERRY } from "../../art/palette";
import { PARTICLE_SVGS } from "../../art/particles";
import { getLoopProgress, getOscillation, isOverview, type RenderContext } from "../render-context";
import { getCellCentre, getParabolaHeight, hashToFraction, type Point, translatePoint } from "../geometry";
import { memoize } from "../../memoize";
import type { Scene } from "../scene";
import { listStashPositions } from "./stashes";
import { getClampedSvg, PIT_SVGS, SPRITE_SVGS, TREE_SVGS } from "../sprite-svgs";

const TREE_CELLS = 1.4;
const MOD_SVG_CELLS = 1.25;
const GREAT_TREE_CELLS = 2.2;
/** The number of peaches that one drawn fruit represents. */
const PEACHES_PER_FRUIT = 5;
const getSignpostSvg = memoize((colour: string) =>
  memoize((glyph: string) => createSignpostSvg({ colour, glyph })),
);

/** Draws one kind of location. `phase` offsets its idle animation from its neighbours'. */
type LocationDrawer = (frame: RenderContext, at: Point, tile: Tile, phase: number) => void;

/** The crop is drawn on the tree until it is shaken, and then on the ground. */
const drawGreatGrove: LocationDrawer = (frame, at, tile, phase) => {
  const { painter } = frame;
  const crown = translatePoint(at, 0, -0.55);
  painter.drawInWorld(
    hasCropAloft(tile) ? SPRITE_SVGS.ladenTree : SPRITE_SVGS.shakenTree,
    crown,
    GREAT_TREE_CELLS,
  );
  if (tile.peaches > 0) painter.drawInWorld(GEAR.windfall, translatePoint(at, 0, 0.08), 1.4);
  if (!hasCropAloft(tile)) return;
  const alpha = getParabolaHeight(getLoopProgress(frame, 1900, phase));
  painter.drawInWorld(PARTICLE_SVGS.twinkle, translatePoint(crown, -0.55, -0.65), 0.45, { alpha });
};

function hasCropAloft({ notes, counted }: Tile): boolean {
  return Boolean(notes.great) && (!counted || Number(notes.aloft) > 0);
}

const drawSmallGrove: LocationDrawer = (frame, at, { peaches, counted, notes }, phase) => {
  const { painter } = frame;
  const crown = translatePoint(at, 0, -0.2);
  painter.drawInWorld(
    getClampedSvg(TREE_SVGS, counted ? Math.ceil(peaches / PEACHES_PER_FRUIT) : MAX_TREE_PEACHES / 2),
    crown,
    TREE_CELLS,
  );
  if (!notes.bees) return;
  painter.drawInWorld(SPRITE_SVGS.hive, crown, TREE_CELLS);
  if (isOverview(frame)) return;
  for (const beePhase of [phase, phase + 0.4]) {
    const point = translatePoint(
      at,
      -0.3 + getOscillation(frame, 3100, beePhase) * 0.4,
      (beePhase - phase) * 0.6 - 0.1 + getOscillation(frame, 1300, beePhase) * 0.12,
    );
    painter.drawInWorld(PARTICLE_SVGS.bee, point, 0.26, {
      scaleX: Math.sign(getOscillation(frame, 3100, beePhase + 0.25)) || 1,
    });
  }
};

const drawGrove: LocationDrawer = (frame, at, tile, phase) =>
  (tile.notes.great ? drawGreatGrove : drawSmallGrove)(frame, at, tile, phase);

/**
 * Whether pits found without a fall get a flag. Without fog, or for SmartyPants, all pits are visible and
 * none do.
 */
function showsFlags({ view, sightOrigins }: Scene): boolean {
  return (
    view.role === "finder" ||
    (view.settings.pitCounts && sightOrigins !== "everywhere" && view.role !== "smarty")
  );
}

const drawPit: LocationDrawer = ({ painter, scene }, at, { peaches, notes }, phase) => {
  const pitSvg = getClampedSvg(PIT_SVGS, Math.floor(phase * PIT_SVGS.length));
  painter.drawInWorld(pitSvg, translatePoint(at, 0, -0.03), 1.05);
  if (peaches > 0)
    painter.drawInWorld(getClampedSvg(PEACH_HEAPS, peaches - 1), translatePoint(at, 0, 0.04), 0.5);
  if (notes.plank) painter.drawInWorld(GEAR.planks, at, 1.08);
  else if (showsFlags(scene) && !notes.fellIn)
    painter.drawInWorld(CLUE_MARKERS.flag, translatePoint(at, 0.3, -0.22), 0.62);
};

const drawDen: LocationDrawer = (frame, at, { notes }, phase) => {
  frame.painter.drawInWorld(
    notes.befriended ? SPRITE_SVGS.friendlyDen : SPRITE_SVGS.sleepingDen,
    translatePoint(at, 0, -0.08),
    1.18,
  );
  if (notes.befriended || isOverview(frame)) return;
  const progress = getLoopProgress(frame, 2400, phase);
  const style = {
    alpha: getParabolaHeight(progress),
    scaleX: 0.5 + progress / 2,
    scaleY: 0.5 + progress / 2,
  };
  frame.painter.drawInWorld(
    PARTICLE_SVGS.snore,
    translatePoint(at, 0.28 + progress * 0.2, -0.25 - progress * 0.45),
    0.3,
    style,
  );
};

/** Draws a mod's location kind, or peaches on empty ground. */
const drawOtherLocation: LocationDrawer = ({ painter, scene }, at, { kind, peaches }) => {
  const description = kind === "empty" ? undefined : scene.descriptions.find(({ id }) => id === kind);
  if (description) {
    painter.drawInWorld(getSignpostSvg(description.colour)(description.glyph), at, 1);
  } else if (peaches > 0) {
    painter.drawInWorld(getClampedSvg(PEACH_HEAPS, peaches - 1), at, 0.72);
  }
};

const LOCATION_DRAWERS = new Map(Object.entries({ grove: drawGrove, pit: drawPit, den: drawDen }));

function excludeHome({ scene }: RenderContext, locations: readonly Place[]): Place[] {
  return locations.filter(({ at }) => !samePosition(at, scene.view.home.at));
}

export function drawLocations(frame: RenderContext, locations: readonly Place[]): void {
  for (const at of listStashPositions(frame.scene.view))
    frame.painter.drawInWorld(GEAR.stash, translatePoint(getCellCentre(at), 0, -0.2), 1);
  for (const { at, tile } of excludeHome(frame, locations)) {
    const modSvg = getModSvg(frame.scene.descriptions.find(({ id }) => id === tile.kind));
    if (modSvg) frame.painter.drawInWorld(modSvg, translatePoint(getCellCentre(at), 0, -0.1), MOD_SVG_CELLS);
    else
      (LOCATION_DRAWERS.get(tile.kind) ?? drawOtherLocation)(
        frame,
        getCellCentre(at),
        tile,
        hashToFraction(...at),
      );
  }
}

function formatPeachCount({ kind, counted, peaches, notes }: Tile): string | undefined {
  if (notes.aloft) return String(notes.aloft);
  if (kind === "grove" && !counted) return "?";
  const isCountVisible = kind === "pit" && peaches <= PEACH_HEAPS.length;
  return peaches > 0 && !isCountVisible ? String(peaches) : undefined;
}

/** Draws each location's peach count, mod counter and great tree label. */
export function drawLocationLabels(frame: RenderContext, locations: readonly Place[]): void {
  if (isOverview(frame)) return;
  const { painter, camera } = frame;
  for (const { at, tile } of excludeHome(frame, locations)) {
    const peaches = formatPeachCount(tile);
    const point = translatePoint(getCellCentre(at), 0.4, tile.kind === "grove" ? -0.72 : -0.32);
    if (peaches) painter.drawLabel({ style: "count", text: peaches }, camera.toScreen(point));
    const { shownCounter } = tile.notes;
    if (shownCounter !== undefined)
      painter.drawLabel(
        { style: "tag", text: String(shownCounter), border: getEntryRefusal(tile) ? BERRY : AMBER },
        camera.toScreen(translatePoint(getCellCentre(at), -0.35, -0.6)),
      );
    if (hasCropAloft(tile))
      painter.drawLabel(
        { style: "tag", text: "Takes two", border: AMBER },
        camera.toScreen(translatePoint(getCellCentre(at), 0, -1.55)),
      );
  }
}
