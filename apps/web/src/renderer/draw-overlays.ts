import { type Colour, isInside, type Position, samePosition, stepsBetween } from "@peaches/rules";
import { createArrowSvg, createDotSvg, createPinSvg, createTargetSvg, HOVER_MARKER } from "../art/markers";
import { AMBER, BERRY, HONEY, LEAF_DARK, PEACH_BLUSH, PLUM } from "../art/palette";
import { PARTICLE_SVGS } from "../art/particles";
import { type EdgeArrow, getEdgeArrow, getUncoveredArea } from "./camera/framing";
import { isolateBidi } from "../format";
import { getOscillation, getSignalProgress, type RenderContext } from "./render-context";
import { FULL_TURN, getCellCentre, lerpPoint, type Point, toCellPosition, translatePoint } from "./geometry";
import { memoize } from "../memoize";
import type { CharacterSet } from "./players/character-set";
import type { SceneBeacon } from "./scene";

const BEACON_COLOURS: Readonly<Record<SceneBeacon["tone"], Colour>> = {
  home: PEACH_BLUSH,
  help: BERRY,
  grove: LEAF_DARK,
  tree: AMBER,
  stash: PLUM,
  option: HONEY,
};
const ARROW_PIXELS = 32;
/** The part of an arrow's bitmap that its shape covers. */
const ARROW_SHAPE_PIXELS = 26;
const PIN_PIXELS = 40;
const MIN_DOT_PIXELS = 6;

const getArrowSvg = memoize(createArrowSvg);
const getDotSvg = memoize(createDotSvg);
const getPinSvg = memoize(createPinSvg);
const getTargetSvg = memoize(createTargetSvg);

export function drawHover({ painter, camera, scene }: RenderContext, pointer: Point | undefined): void {
  const cell = pointer && toCellPosition(camera.toWorld(pointer));
  if (cell && isInside(scene.view, cell)) painter.drawInWorld(HOVER_MARKER, getCellCentre(cell), 1);
}

/** Draws each route as a dotted line in its player's colour, ending in a target. */
export function drawRoutes({ painter, camera, scene }: RenderContext, characterSet: CharacterSet): void {
  const dotCells = Math.max(0.22, MIN_DOT_PIXELS / camera.cellPixels);
  for (const { player, cells } of scene.routes) {
    const colour = characterSet.find(player)?.player.colour;
    if (colour === undefined) continue;
    const points = cells.map(getCellCentre);
    points.forEach((point, index) => {
      const next = points[index + 1];
      if (next)
        for (const fraction of [0, 0.5])
          painter.drawInWorld(getDotSvg(colour), lerpPoint(point, next, fraction), dotCells);
      else painter.drawInWorld(getTargetSvg(colour), point, 0.9);
    });
  }
}

function findEdgeArrow({ camera, scene }: RenderContext, at: Position): EdgeArrow | undefined {
  if (scene.framedCells?.some((framed) => samePosition(framed, at))) return undefined;
  return getEdgeArrow(camera.toScreen(getCellCentre(at)), camera.screen, scene.insets);
}

/**
 * Draws an arrow at the screen's edge towards the cell `at`. Returns false, and draws nothing, if the cell is
 * visible.
 */
function drawEdgeArrow(
  frame: RenderContext,
  at: Position,
  text: string,
  colour: Colour,
  { showsDistance = true } = {},
): boolean {
  const { painter, camera, scene } = frame;
  const arrow = findEdgeArrow(frame, at);
  if (!arrow) return false;
  const getPointOnAxis = (pixels: number): Point =>
    translatePoint(arrow.at, Math.cos(arrow.angle) * pixels, Math.sin(arrow.angle) * pixels);
  const from = scene.predictedPosition ?? scene.view.you?.at;
  const caption = from && showsDistance ? `${isolateBidi(text)} · ${stepsBetween(from, at)}` : text;
  painter.drawOnScreen(getArrowSvg(colour), getPointOnAxis(getOscillation(frame, 900) * 3), ARROW_PIXELS, {
    rotation: arrow.angle - FULL_TURN / 4,
  });
  const { centre, size } = getUncoveredArea(camera.screen, camera.insets);
  const label = { style: "tag", text: caption, border: colour } as const;
  const [x, y] = [arrow.at.x - centre.x, arrow.at.y - centre.y];
  if (Math.abs(y) / size.height > Math.abs(x) / size.width) {
    // At the top or bottom edge the label is beside the arrow, where it does not cover the player's neighbours.
    const offset = (painter.measureLabelWidth(label) + ARROW_PIXELS) / 2;
    const outwards = Math.sign(x) || 1;
    const [outer, inner] = [
      translatePoint(arrow.at, outwards * offset, 0),
      translatePoint(arrow.at, -outwards * offset, 0),
    ];
    const fitsOutside =
      Math.abs(x) + 2 * offset < size.width / 2 + ARROW_PIXELS && painter.canFitLabel(label, outer, {});
    painter.drawLabel(label, fitsOutside ? outer : inner, { avoidDirection: y > 0 ? -1 : 1 });
  } else {
    const side = y > ARROW_PIXELS ? -1 : 1;
    painter.drawLabel(label, translatePoint(arrow.at, 0, side * (ARROW_PIXELS - 4)), {
      avoidDirection: side,
    });
  }
  return true;
}

/** Draws the beacons' ground markers. Call before drawing the characters. */
export function drawBeaconTargets(frame: RenderContext): void {
  const pulse = 1 + getOscillation(frame, 1200) * 0.06;
  for (const { at, tone } of frame.scene.beacons) {
    // Home needs no marker.
    if (tone !== "home")
      frame.painter.drawInWorld(getTargetSvg(BEACON_COLOURS[tone]), getCellCentre(at), 1.6, {
        scaleX: pulse,
        scaleY: pulse,
      });
  }
}

export function drawBeaconArrows(frame: RenderContext): void {
  const { painter, camera, scene } = frame;
  for (const { at } of scene.beacons) {
    const arrow = findEdgeArrow(frame, at);
    if (arrow) painter.reserveSquare(arrow.at, ARROW_SHAPE_PIXELS);
  }
  for (const { at, label, tone, number } of scene.beacons) {
    const text = number === undefined ? label : `${number} · ${label}`;
    // An option's button shows the length of the route, which may differ from the direct distance.
    drawEdgeArrow(frame, at, text, BEACON_COLOURS[tone], {
      showsDistance: number === undefined,
    });
    if (number === undefined) continue;
    // A marker between the panels is visible although it has an arrow, so every marker is numbered.
    // The number alone, at a corner of the marker, covers no neighbour. A grove's count is at the top right.
    const corner = camera.toScreen(translatePoint(getCellCentre(at), -0.55, -0.5));
    painter.drawLabel({ style: "badge", text: String(number) }, corner);
  }
}

export function drawPings(frame: RenderContext): void {
  const { painter, camera, scene } = frame;
  const progress = getSignalProgress(frame, 1100);
  for (const { at, name, colour } of scene.pings) {
    if (drawEdgeArrow(frame, at, name, colour)) continue;
    const point = camera.toScreen(getCellCentre(at));
    painter.drawOnScreen(PARTICLE_SVGS.ring, point, PIN_PIXELS * 2.5, {
      alpha: 1 - progress,
      scaleX: progress,
      scaleY: progress * 0.6,
    });
    painter.drawOnScreen(
      getPinSvg(colour),
      translatePoint(point, 0, -Math.abs(getOscillation(frame, 1100)) * 6),
      PIN_PIXELS,
      {
        anchorY: 1,
      },
    );
    painter.drawLabel(
      { style: "tag", text: name, border: colour },
      translatePoint(point, 0, -PIN_PIXELS - 6),
      {
        anchorY: 1,
        avoidDirection: -1,
      },
    );
  }
}
