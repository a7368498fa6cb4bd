import type { Size } from "@peaches/rules";
import { clamp, type Extent, type Point } from "../geometry";
import type { Insets } from "../scene";

const DESKTOP_CELL_PIXELS = 72;
const MIN_VISIBLE_CELLS = 7.5;
/** Measured along the screen's short side. On larger screens the cells grow instead. */
const MAX_VISIBLE_CELLS = 13;
const MAX_CELL_PIXELS = 144;
const MAX_FITTED_CELL_PIXELS = 96;
/** How far past the world's edge a following camera may show, so that the HUD does not cover the player. */
const CELLS_BEYOND_EDGE = 4;
/** The player, a neighbour on each side, and a margin for the head of a character above. */
const MIN_UNCOVERED_CELLS = 4;
/** Half the size of an edge arrow, and a gap. */
const ARROW_MARGIN_PIXELS = 20;
/** An arrow closer to its target would cover it. */
const MIN_ARROW_DISTANCE_PIXELS = 40;
const FRAME_MARGIN_CELLS = 2;
/** `fitPoints` zooms in discrete steps, because each new scale repaints the terrain. */
const FRAME_ZOOM_STEP = 1.2;
const FIT_MARGIN: Extent = { width: 16, height: 96 };

export const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };

/** The centre and size of the part of `screen` that is outside `insets`. */
export function getUncoveredArea(screen: Extent, insets: Insets): { centre: Point; size: Extent } {
  const width = Math.max(1, screen.width - insets.left - insets.right);
  const height = Math.max(1, screen.height - insets.top - insets.bottom);
  return { centre: { x: insets.left + width / 2, y: insets.top + height / 2 }, size: { width, height } };
}

export function getFollowCellPixels(screen: Extent, insets = NO_INSETS): number {
  const shortSide = Math.min(screen.width, screen.height);
  const { width, height } = getUncoveredArea(screen, insets).size;
  return Math.min(
    Math.min(width, height) / MIN_UNCOVERED_CELLS,
    shortSide / MIN_VISIBLE_CELLS,
    Math.max(DESKTOP_CELL_PIXELS, shortSide / MAX_VISIBLE_CELLS),
  );
}

/** The cell size at which the whole world and its hedge fit on `screen`. */
export function getFitCellPixels(screen: Extent, world: Size): number {
  const fitByWidth = (screen.width - FIT_MARGIN.width) / (world.cols + 1);
  const fitByHeight = (screen.height - FIT_MARGIN.height) / (world.rows + 1);
  return clamp(Math.min(fitByWidth, fitByHeight), 2, MAX_FITTED_CELL_PIXELS);
}

export function clampZoom(cellPixels: number, screen: Extent, world: Size, insets = NO_INSETS): number {
  const min = Math.min(getFitCellPixels(screen, world), getFollowCellPixels(screen, insets));
  return clamp(cellPixels, min, MAX_CELL_PIXELS);
}

/** Clamps `focus` so that at most `CELLS_BEYOND_EDGE` cells outside the world are visible. */
export function clampFocus(focus: Point, cellPixels: number, screen: Extent, world: Size): Point {
  const clampAxis = (coordinate: number, pixels: number, cells: number): number => {
    const inset = clamp(pixels / cellPixels / 2 - CELLS_BEYOND_EDGE, 0, cells / 2);
    return clamp(coordinate, inset, cells - inset);
  };
  return {
    x: clampAxis(focus.x, screen.width, world.cols),
    y: clampAxis(focus.y, screen.height, world.rows),
  };
}

export interface EdgeArrow {
  readonly at: Point;
  /** Clockwise from the right, in radians. */
  readonly angle: number;
}

/** Distance from the screen's centre to the HUD: side panels, or a phone's bars and touch pad. */
function getUncoveredHalfSize({ width, height }: Extent): Extent {
  const hasSidePanels = width >= 960 && height >= 560;
  const [horizontalInset, verticalInset] = hasSidePanels
    ? [Math.max(320, Math.min(width / 5, height / 2.7)), Math.max(160, height / 5)]
    : width > height
      ? [200, 80]
      : [28, 190];
  return {
    width: Math.max(width / 2 - horizontalInset, width / 6),
    height: Math.max(height / 2 - verticalInset, height / 6),
  };
}

/** A camera position and zoom. */
export interface CameraTarget {
  readonly centre: Point;
  readonly cellPixels: number;
}

/** Fits the world to the screen, with a margin for the hedge and for characters in the top row. */
export function fitWorld({ width, height }: Extent, { rows, cols }: Size): CameraTarget {
  const cellPixels = Math.min(width / (cols + 0.6), height / (rows + 0.8), MAX_FITTED_CELL_PIXELS);
  return { centre: { x: cols / 2, y: rows / 2 - 0.1 }, cellPixels };
}

function getDefaultInsets(screen: Extent): Insets {
  const halfSize = getUncoveredHalfSize(screen);
  const [horizontalInset, verticalInset] = [
    screen.width / 2 - halfSize.width,
    screen.height / 2 - halfSize.height,
  ];
  return { top: verticalInset, right: horizontalInset, bottom: verticalInset, left: horizontalInset };
}

/**
 * The closest camera target that keeps all `points` outside `insets`. It zooms in from `currentCellPixels` only by
 * two steps or more, so that a point that moves back and forth does not alternate the zoom.
 */
export function fitPoints(
  points: readonly Point[],
  screen: Extent,
  insets = getDefaultInsets(screen),
  currentCellPixels = Infinity,
): CameraTarget {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const fitting = Math.min(
    (screen.width - insets.left - insets.right) / (right - left + 2 * FRAME_MARGIN_CELLS),
    (screen.height - insets.top - insets.bottom) / (bottom - top + 2 * FRAME_MARGIN_CELLS),
  );
  const stepped = FRAME_ZOOM_STEP ** Math.floor(Math.log(Math.max(2, fitting)) / Math.log(FRAME_ZOOM_STEP));
  const keepsZoom = currentCellPixels <= fitting && fitting < currentCellPixels * FRAME_ZOOM_STEP ** 2;
  const cellPixels = Math.min(keepsZoom ? currentCellPixels : stepped, getFollowCellPixels(screen));
  const centre = {
    x: (left + right + (insets.right - insets.left) / cellPixels) / 2,
    y: (top + bottom + (insets.bottom - insets.top) / cellPixels) / 2,
  };
  return { centre, cellPixels };
}

/**
 * The position and angle of an arrow towards `target`, or undefined if `target` is visible. Without `insets`,
 * the area that the HUD covers is an estimate.
 */
export function getEdgeArrow(target: Point, screen: Extent, insets?: Insets): EdgeArrow | undefined {
  const { centre, size } = getUncoveredArea(screen, insets ?? getDefaultInsets(screen));
  const [margin, minDistance] = insets ? [ARROW_MARGIN_PIXELS, 0] : [0, MIN_ARROW_DISTANCE_PIXELS];
  const [x, y] = [target.x - centre.x, target.y - centre.y];
  const getScale = (marginPixels: number): number =>
    Math.min((size.width / 2 - marginPixels) / Math.abs(x), (size.height / 2 - marginPixels) / Math.abs(y));
  if (getScale(0) >= 1 || (1 - getScale(0)) * Math.hypot(x, y) < minDistance) return undefined;
  const scale = getScale(margin);
  return { at: { x: centre.x + x * scale, y: centre.y + y * scale }, angle: Math.atan2(y, x) };
}
