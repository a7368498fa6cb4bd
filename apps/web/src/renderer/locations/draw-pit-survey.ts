import { samePosition } from "@peaches/rules";
import { CLUE_MARKERS } from "../../art/markers";
import { TRAIL_END, TRAIL_FILL, TRAILS } from "../../art/rough-ground";
import { isOverview, type RenderContext } from "../render-context";
import { getCellCentre, lerpPoint, type Point, translatePoint } from "../geometry";
import type { Character } from "../players/character";
import { getClampedSvg } from "../sprite-svgs";
import type { PitCount, ProvenCell, TrailCell } from "./pit-survey";

/** Slightly more than one cell, to hide seams. */
const TRAIL_CELLS = 1.03;
const PROVEN_MARKER_CELLS = { safe: 0.4, pit: 0.62 };
/** The cell size at which a pit count is drawn at scale 1. */
const COUNT_CELL_PIXELS = 62;

export function drawTrails({ painter }: RenderContext, trails: readonly TrailCell[]): void {
  for (const { at, sideMask, exits } of trails) {
    for (const exit of exits)
      painter.drawInWorld(TRAIL_END, lerpPoint(getCellCentre(at), getCellCentre(exit), 0.5), TRAIL_CELLS);
    painter.drawInWorld(getClampedSvg(TRAILS, sideMask), getCellCentre(at), TRAIL_CELLS);
  }
  for (const { at, fillsCorner } of trails)
    if (fillsCorner) painter.drawInWorld(TRAIL_FILL, translatePoint(getCellCentre(at), 0.5, 0.5), 1);
}

export function drawProvenCells(frame: RenderContext, provenCells: readonly ProvenCell[]): void {
  if (isOverview(frame)) return;
  for (const { at, isPit } of provenCells) {
    if (isPit) frame.painter.drawInWorld(CLUE_MARKERS.certainPit, getCellCentre(at), PROVEN_MARKER_CELLS.pit);
    else frame.painter.drawInWorld(CLUE_MARKERS.provenSafe, getCellCentre(at), PROVEN_MARKER_CELLS.safe);
  }
}

function drawPitCount({ painter, camera }: RenderContext, pits: number, at: Point): void {
  const scale = camera.cellPixels / COUNT_CELL_PIXELS;
  painter.drawLabel({ style: "pits", pits }, camera.toScreen(at), { scaleX: scale, scaleY: scale });
}

/** Draws the pit counts, except the one under `ownCharacter`. Zero is omitted, as in Minesweeper. */
export function drawPitCounts(
  frame: RenderContext,
  counts: readonly PitCount[],
  ownCharacter: Character | undefined,
): void {
  if (isOverview(frame)) return;
  for (const { at, pits } of counts)
    if (pits > 0 && !(ownCharacter && samePosition(at, ownCharacter.player.at)))
      drawPitCount(frame, pits, getCellCentre(at));
}

/** Draws the pit count of `ownCharacter`'s cell beside the character, which would otherwise cover it. */
export function drawOwnPitCount(
  frame: RenderContext,
  counts: readonly PitCount[],
  ownCharacter: Character | undefined,
): void {
  const count = ownCharacter && counts.find(({ at }) => samePosition(at, ownCharacter.player.at));
  if (count && !isOverview(frame))
    drawPitCount(frame, count.pits, translatePoint(ownCharacter.at, -0.4, -0.46));
}
