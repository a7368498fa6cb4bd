import type { Size } from "@peaches/rules";
import { clamp, type Extent, getSmoothingFactor, lerp, lerpPoint, type Point } from "../geometry";
import type { Insets } from "../scene";
import {
  type CameraTarget,
  clampFocus,
  clampZoom,
  getFitCellPixels,
  getFollowCellPixels,
  getUncoveredArea,
  NO_INSETS,
} from "./framing";

const PAN_LAG_MS = 90;
const ZOOM_LAG_MS = 70;
const TARGET_LAG_MS = 200;
/** Zoom easing ends when the relative error is below this. */
const ZOOM_TOLERANCE = 0.004;

/** Follows a focus point, fits the whole world, or keeps a manual pan and zoom. */
export class Camera {
  screen: Extent = { width: 1, height: 1 };
  /** A followed point stays outside these. */
  insets: Insets = NO_INSETS;
  pixelRatio = 1;
  /** False completes each zoom in one frame, since every frame of a zoom redraws the whole screen. */
  isZoomEased = true;
  cellPixels = 1;
  /** The zoom that `cellPixels` is easing towards. */
  targetCellPixels = 1;
  private world: Size = { rows: 1, cols: 1 };
  private centre: Point = { x: 0, y: 0 };
  /**
   * Screen position of the world's top left corner, snapped to a device pixel so that terrain is never
   * resampled.
   */
  private origin: Point = { x: 0, y: 0 };
  private manualCellPixels: number | undefined;
  private isFollowing = false;
  private isManuallyPositioned = false;

  setWorld(world: Size): void {
    // A replay seek sets the same size again, which must not reset the camera.
    if (world.rows !== this.world.rows || world.cols !== this.world.cols) this.reset();
    this.world = { rows: world.rows, cols: world.cols };
  }

  /** Eases towards `focus`, or towards the whole world if it is undefined. */
  advance(focus: Point | undefined, elapsedMs: number): void {
    this.setFollowing(focus !== undefined);
    const { screen, world, insets } = this;
    const defaultCellPixels = focus ? getFollowCellPixels(screen, insets) : getFitCellPixels(screen, world);
    const cellPixels = clampZoom(this.manualCellPixels ?? defaultCellPixels, screen, world, insets);
    this.easeZoom(cellPixels, getSmoothingFactor(elapsedMs, ZOOM_LAG_MS));

    const restPoint = this.isManuallyPositioned ? this.centre : { x: world.cols / 2, y: world.rows / 2 };
    const fraction = getSmoothingFactor(elapsedMs, PAN_LAG_MS);
    if (focus) this.centreOn(lerpPoint(this.centre, this.getFollowCentre(focus), fraction));
    else this.lookAt(lerpPoint(this.centre, restPoint, fraction));
  }

  /**
   * Eases towards a `CameraTarget`. Its `centre` is not clamped, because HUD insets can put it outside the
   * world.
   */
  advanceTo({ centre, cellPixels }: CameraTarget, elapsedMs: number): void {
    const fraction = getSmoothingFactor(elapsedMs, TARGET_LAG_MS);
    this.reset();
    this.easeZoom(cellPixels, fraction);
    this.centreOn(lerpPoint(this.centre, centre, fraction));
  }

  /** Pans by (`x`, `y`) screen pixels. */
  panBy(x: number, y: number): void {
    this.isFollowing = false;
    this.isManuallyPositioned = true;
    this.manualCellPixels ??= this.cellPixels;
    this.lookAt({ x: this.centre.x - x / this.cellPixels, y: this.centre.y - y / this.cellPixels });
  }

  /**
   * Zooms by `factor` about the screen's centre. With an `anchor` and no focus, zooms immediately about
   * `anchor`.
   */
  zoomBy(factor: number, anchor?: Point): void {
    const cellPixels = clampZoom(
      (this.manualCellPixels ?? this.cellPixels) * factor,
      this.screen,
      this.world,
    );
    this.manualCellPixels = cellPixels;
    if (this.isFollowing || !anchor) return;
    const anchorPoint = this.toWorld(anchor);
    this.isManuallyPositioned = true;
    this.cellPixels = cellPixels;
    this.lookAt({
      x: anchorPoint.x - (anchor.x - this.screen.width / 2) / cellPixels,
      y: anchorPoint.y - (anchor.y - this.screen.height / 2) / cellPixels,
    });
  }

  reset(): void {
    this.isManuallyPositioned = false;
    this.manualCellPixels = undefined;
  }

  toScreen({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.cellPixels, y: this.origin.y + y * this.cellPixels };
  }

  toWorld({ x, y }: Point): Point {
    return { x: (x - this.origin.x) / this.cellPixels, y: (y - this.origin.y) / this.cellPixels };
  }

  snapToPixel({ x, y }: Point): Point {
    const { pixelRatio } = this;
    return { x: Math.round(x * pixelRatio) / pixelRatio, y: Math.round(y * pixelRatio) / pixelRatio };
  }

  /** The screen's centre when `focus` is in the middle of the uncovered area, or near it at the world's edge. */
  private getFollowCentre(focus: Point): Point {
    const { screen, cellPixels } = this;
    const { centre, size } = getUncoveredArea(screen, this.insets);
    const { x, y } = clampFocus(focus, cellPixels, size, this.world);
    return {
      x: x + (screen.width / 2 - centre.x) / cellPixels,
      y: y + (screen.height / 2 - centre.y) / cellPixels,
    };
  }

  private setFollowing(isFollowing: boolean): void {
    if (isFollowing === this.isFollowing) return;
    this.isFollowing = isFollowing;
    this.reset();
  }

  private easeZoom(cellPixels: number, fraction: number): void {
    const isZooming = this.isZoomEased && Math.abs(this.cellPixels / cellPixels - 1) > ZOOM_TOLERANCE;
    this.targetCellPixels = cellPixels;
    // `lerp` with a fraction of 1 can miss its target by a rounding error.
    this.cellPixels = isZooming && fraction < 1 ? lerp(this.cellPixels, cellPixels, fraction) : cellPixels;
  }

  private lookAt({ x, y }: Point): void {
    this.centreOn({ x: clamp(x, 0, this.world.cols), y: clamp(y, 0, this.world.rows) });
  }

  private centreOn(centre: Point): void {
    this.centre = centre;
    this.origin = this.snapToPixel({
      x: this.screen.width / 2 - this.centre.x * this.cellPixels,
      y: this.screen.height / 2 - this.centre.y * this.cellPixels,
    });
  }
}
