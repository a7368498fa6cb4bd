import type { Camera } from "../camera/camera";
import { clamp, type Point } from "../geometry";
import type { DisplayList } from "./display-list";
import { type Box, boxesOverlap, resolveOverlap } from "./label-layout";
import { type Label, LABEL_RESOLUTION, paintLabel } from "./labels";
import { LruCache } from "./lru-cache";
import type { SvgBitmapCache } from "./svg-bitmap-cache";

interface SpriteStyle {
  readonly alpha?: number;
  readonly rotation?: number;
  /** Scaling for animation. A negative `scaleX` mirrors. */
  readonly scaleX?: number;
  readonly scaleY?: number;
  /** The vertical anchor: 0 is the top and 1 the bottom. The default is 0.5. */
  readonly anchorY?: number;
}

interface LabelStyle extends SpriteStyle {
  /**
   * Keeps the label on screen, and moves it down (1) or up (−1) to avoid earlier labels that set this option.
   */
  readonly avoidDirection?: 1 | -1;
}

/** A label is culled when its anchor is further off screen than this. */
const LABEL_MARGIN_PIXELS = 16;
const MAX_CACHED_LABELS = 300;

function getLabelBox(label: HTMLCanvasElement, { x, y }: Point, { anchorY = 0.5 }: SpriteStyle): Box {
  const [width, height] = [label.width / LABEL_RESOLUTION, label.height / LABEL_RESOLUTION];
  return { width, height, x, y: y + (0.5 - anchorY) * height };
}

/**
 * Immediate-mode drawing into a `DisplayList`, back to front, with off-screen culling. Callers own no sprites,
 * so no sprite can get out of sync with the scene.
 */
export class SpritePainter {
  private readonly labelCache = new LruCache<HTMLCanvasElement>();
  private labelBoxes: Box[] = [];

  constructor(
    private readonly displayList: DisplayList,
    private readonly svgCache: SvgBitmapCache,
    private readonly camera: Camera,
  ) {}

  beginFrame(): void {
    this.displayList.clear();
    this.labelBoxes = [];
    this.labelCache.trim(MAX_CACHED_LABELS);
  }

  /** Draws `svg` at a world point, `size` cells wide. */
  drawInWorld(svg: string, at: Point, size: number, style?: SpriteStyle): void {
    this.drawOnScreen(svg, this.camera.toScreen(at), size * this.camera.cellPixels, style);
  }

  /** Draws `svg` at a screen point, `size` pixels wide. */
  drawOnScreen(svg: string, at: Point, size: number, style?: SpriteStyle): void {
    if (!this.isNearScreen(at, size)) return;
    const bitmap = this.svgCache.getBitmap(svg, size * this.camera.pixelRatio);
    if (bitmap) this.placeSprite(bitmap, at, size / bitmap.width, style);
  }

  /** Draws `label` at a screen point. */
  drawLabel(label: Label, at: Point, style: LabelStyle = {}): void {
    if (!this.isNearScreen(at, LABEL_MARGIN_PIXELS)) return;
    const canvas = this.getLabelCanvas(label);
    const preferredBox = getLabelBox(canvas, at, style);
    const box = style.avoidDirection ? this.placeLabelBox(preferredBox, style.avoidDirection) : preferredBox;
    const topLeft = this.camera.snapToPixel({ x: box.x - box.width / 2, y: box.y - box.height / 2 });
    const centre = { x: topLeft.x + box.width / 2, y: topLeft.y + box.height / 2 };
    this.placeSprite(canvas, centre, 1 / LABEL_RESOLUTION, { ...style, anchorY: 0.5 });
  }

  measureLabelWidth(label: Label): number {
    return this.getLabelCanvas(label).width / LABEL_RESOLUTION;
  }

  /** Makes later labels with `avoidDirection` avoid a square of `size` pixels around a screen point. */
  reserveSquare(at: Point, size: number): void {
    this.labelBoxes.push({ ...at, width: size, height: size });
  }

  /** Whether `label` would overlap none of the labels drawn with `avoidDirection`. */
  canFitLabel(label: Label, at: Point, style: SpriteStyle): boolean {
    const box = getLabelBox(this.getLabelCanvas(label), at, style);
    return !this.labelBoxes.some((other) => boxesOverlap(box, other));
  }

  /** Draws the caller's `canvas` with its top left corner at a screen point. */
  drawCanvas(bitmap: HTMLCanvasElement, topLeft: Point, scale: number, isSmooth = true): void {
    const { pixelRatio } = this.camera;
    this.displayList.add({
      bitmap,
      x: Math.round(topLeft.x * pixelRatio),
      y: Math.round(topLeft.y * pixelRatio),
      anchorX: 0,
      anchorY: 0,
      scaleX: scale * pixelRatio,
      scaleY: scale * pixelRatio,
      rotation: 0,
      alpha: 1,
      isSmooth,
    });
  }

  /** Call after modifying a canvas that has already been drawn. */
  invalidate(): void {
    this.displayList.invalidate();
  }

  private isNearScreen({ x, y }: Point, margin: number): boolean {
    const { width, height } = this.camera.screen;
    return x > -margin && y > -margin && x < width + margin && y < height + margin;
  }

  private placeLabelBox(preferredBox: Box, direction: 1 | -1): Box {
    const inset = preferredBox.width / 2 + 2;
    const x = clamp(preferredBox.x, inset, this.camera.screen.width - inset);
    const box = resolveOverlap(this.labelBoxes, { ...preferredBox, x }, direction);
    this.labelBoxes.push(box);
    return box;
  }

  private getLabelCanvas(label: Label): HTMLCanvasElement {
    return this.labelCache.getOrCreate(JSON.stringify(label), () => paintLabel(label));
  }

  private placeSprite(bitmap: HTMLCanvasElement, at: Point, scale: number, style: SpriteStyle = {}): void {
    const { pixelRatio } = this.camera;
    this.displayList.add({
      bitmap,
      x: at.x * pixelRatio,
      y: at.y * pixelRatio,
      anchorX: 0.5,
      anchorY: style.anchorY ?? 0.5,
      scaleX: scale * pixelRatio * (style.scaleX ?? 1),
      scaleY: scale * pixelRatio * (style.scaleY ?? 1),
      rotation: style.rotation ?? 0,
      // A canvas ignores a value outside this range.
      alpha: clamp(style.alpha ?? 1, 0, 1),
      isSmooth: true,
    });
  }
}
