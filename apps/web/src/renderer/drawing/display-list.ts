import type { CanvasContext } from "./canvas";

/** A bitmap with its transform. Positions are in device pixels. */
export interface Sprite {
  readonly bitmap: HTMLCanvasElement;
  readonly x: number;
  readonly y: number;
  /** The point of the bitmap that is at (`x`, `y`), as fractions of its size. */
  readonly anchorX: number;
  readonly anchorY: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly rotation: number;
  readonly alpha: number;
  /** False scales by nearest neighbour, which is several times faster without a GPU. */
  readonly isSmooth: boolean;
}

/** Exponential easing never reaches its target, so a smaller movement counts as none. */
const TOLERANCE_PIXELS = 0.05;

function isSameSprite(a: Sprite, b: Sprite | undefined): boolean {
  return (
    a.bitmap === b?.bitmap &&
    Math.abs(a.x - b.x) < TOLERANCE_PIXELS &&
    Math.abs(a.y - b.y) < TOLERANCE_PIXELS &&
    a.anchorY === b.anchorY &&
    a.scaleX === b.scaleX &&
    a.scaleY === b.scaleY &&
    a.rotation === b.rotation &&
    a.isSmooth === b.isSmooth &&
    a.alpha === b.alpha
  );
}

/** Collects a frame's sprites, back to front, and draws them only if they differ from those on the canvas. */
export class DisplayList {
  private sprites: Sprite[] = [];
  private drawnSprites: readonly Sprite[] | undefined;

  constructor(private readonly context: CanvasContext) {}

  clear(): void {
    this.sprites = [];
  }

  add(sprite: Sprite): void {
    this.sprites.push(sprite);
  }

  /** Call after resizing the canvas, or modifying the bitmap of a sprite. */
  invalidate(): void {
    this.drawnSprites = undefined;
  }

  /** Returns whether the canvas changed. The sprites must cover it, since it is not cleared. */
  draw(): boolean {
    const { context, sprites, drawnSprites } = this;
    if (
      drawnSprites?.length === sprites.length &&
      sprites.every((sprite, index) => isSameSprite(sprite, drawnSprites[index]))
    )
      return false;
    for (const { bitmap, x, y, anchorX, anchorY, scaleX, scaleY, rotation, alpha, isSmooth } of sprites) {
      const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
      context.setTransform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y);
      context.globalAlpha = alpha;
      context.imageSmoothingEnabled = isSmooth;
      context.drawImage(bitmap, -anchorX * bitmap.width, -anchorY * bitmap.height);
    }
    this.drawnSprites = sprites;
    return true;
  }
}
