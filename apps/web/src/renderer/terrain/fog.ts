import { type Bounds, clamp, lerp, type Point, smoothStep } from "../geometry";
import { isRough } from "@peaches/rules";
import { type CanvasContext, createCanvasContext } from "../drawing/canvas";
import { Visibility } from "../visibility";
import { CLOUD_PIXELS, getCloudTexture } from "./cloud-texture";
import type { TerrainMap } from "./landscape";

/** Fog pixels per cell. Upscaling them softens the edges. */
const FOG_RESOLUTION = 16;

const FADE_MS = 260;
const CLOUD = { shaded: [168, 212, 204], sunlit: [255, 243, 236], opacity: 0.84 } as const;
const SHADE = { colour: [10, 104, 92], opacity: 0.22 } as const;
/** How far the texture's gaps cut into the fog's edge, in cells. */
const BILLOW_DEPTH = 0.62;

/**
 * Fog of war: clouds over unseen cells and shade over remembered ones. It is one small bitmap of squares,
 * each spanning the centres of four cells. A square is repainted when it is on screen and a corner has changed.
 */
export class Fog {
  /** True until a square is painted. */
  isBlank = true;
  private readonly context: CanvasContext;
  private readonly square = new ImageData(FOG_RESOLUTION, FOG_RESOLUTION);
  /** 1 for each square that is out of date, in row-major order. */
  private readonly dirtySquares: Uint8Array;
  /** Each cell's displayed `Visibility`, fading towards `targetVisibility`. */
  private readonly currentVisibility: Float32Array;
  private targetVisibility: Uint8Array;

  constructor(private readonly world: TerrainMap) {
    this.context = createCanvasContext((world.cols + 1) * FOG_RESOLUTION, (world.rows + 1) * FOG_RESOLUTION);
    this.dirtySquares = new Uint8Array((world.rows + 1) * (world.cols + 1));
    this.targetVisibility = new Uint8Array(world.rows * world.cols).fill(Visibility.Visible);
    this.currentVisibility = Float32Array.from(this.targetVisibility);
  }

  setVisibility(visibility: Uint8Array): void {
    this.targetVisibility = visibility;
  }

  /** Fades towards `targetVisibility`. */
  advance(elapsedMs: number): void {
    const { targetVisibility, currentVisibility, dirtySquares } = this;
    const squaresPerRow = this.world.cols + 1;
    const maxChange = (Visibility.Visible * elapsedMs) / FADE_MS;
    for (let cell = 0; cell < targetVisibility.length; cell++) {
      const target = targetVisibility[cell] ?? 0;
      const current = currentVisibility[cell] ?? 0;
      if (current === target) continue;
      currentVisibility[cell] = clamp(target, current - maxChange, current + maxChange);
      const firstSquare = cell + Math.floor(cell / this.world.cols);
      for (const start of [firstSquare, firstSquare + squaresPerRow]) dirtySquares.fill(1, start, start + 2);
    }
  }

  /** Repaints the dirty squares in a world area, and returns their centres. */
  repaintSquares({ left, top, right, bottom }: Bounds): Point[] {
    const { rows, cols } = this.world;
    const centres: Point[] = [];
    for (let y = Math.max(0, Math.floor(top)); y <= Math.min(rows, Math.ceil(bottom)); y++) {
      for (let x = Math.max(0, Math.floor(left)); x <= Math.min(cols, Math.ceil(right)); x++) {
        if (!this.dirtySquares[y * (cols + 1) + x]) continue;
        this.dirtySquares[y * (cols + 1) + x] = 0;
        this.paintSquare(y, x);
        centres.push({ x, y });
      }
    }
    this.isBlank &&= centres.length === 0;
    return centres;
  }

  /** Draws the fog onto `context`, whose top left corner is at the world point `topLeft`. */
  paint(context: CanvasContext, topLeft: Point, cellPixels: number): void {
    const { rows, cols } = this.world;
    const [left, top] = [(-0.5 - topLeft.x) * cellPixels, (-0.5 - topLeft.y) * cellPixels];
    context.drawImage(this.context.canvas, left, top, (cols + 1) * cellPixels, (rows + 1) * cellPixels);
  }

  /** Cells outside the world are always visible, so that its edge is never fogged. */
  private getVisibility(row: number, col: number): number {
    const isOutside = col < 0 || col >= this.world.cols;
    return (
      (isOutside ? undefined : this.currentVisibility[row * this.world.cols + col]) ?? Visibility.Visible
    );
  }

  private paintSquare(row: number, col: number): void {
    const corners = [
      this.getVisibility(row - 1, col - 1),
      this.getVisibility(row - 1, col),
      this.getVisibility(row, col - 1),
      this.getVisibility(row, col),
    ];
    const unseen = Float32Array.from(corners, (visibility) =>
      clamp(Visibility.Remembered - visibility, 0, 1),
    );
    const unlit = Float32Array.from(corners, (visibility) => clamp(Visibility.Visible - visibility, 0, 1));
    const rough = Float32Array.from(
      [row - 1, row].flatMap((down) =>
        [col - 1, col].map((right) => Number(isRough(this.world, [down, right]))),
      ),
    );
    const { thickness, sunlight } = getCloudTexture();
    const [left, top] = [col * FOG_RESOLUTION, row * FOG_RESOLUTION];
    for (let y = 0; y < FOG_RESOLUTION; y++) {
      for (let x = 0; x < FOG_RESOLUTION; x++) {
        const textureIndex = ((top + y) % CLOUD_PIXELS) * CLOUD_PIXELS + ((left + x) % CLOUD_PIXELS);
        const cover = interpolateBilinear(unseen, x, y) + ((thickness[textureIndex] ?? 0) - 1) * BILLOW_DEPTH;
        const cloud = smoothStep(0.2, 0.38, cover) * CLOUD.opacity;
        const shade = smoothStep(0.15, 0.85, interpolateBilinear(unlit, x, y)) * SHADE.opacity * (1 - cloud);
        const roughTint =
          smoothStep(0.3, 0.7, interpolateBilinear(rough, x, y)) * this.world.theme.fogTint.share;
        this.setPixel((y * FOG_RESOLUTION + x) * 4, cloud, shade, sunlight[textureIndex] ?? 0, roughTint);
      }
    }
    this.context.putImageData(this.square, left, top);
  }

  private setPixel(offset: number, cloud: number, shade: number, sunlight: number, roughTint: number): void {
    const { data } = this.square;
    const cloudFraction = cloud > 0 ? cloud / (cloud + shade) : 0;
    for (let channel = 0; channel < 3; channel++) {
      const lit = lerp(CLOUD.shaded[channel] ?? 0, CLOUD.sunlit[channel] ?? 0, sunlight);
      data[offset + channel] = lerp(
        SHADE.colour[channel] ?? 0,
        lerp(lit, this.world.theme.fogTint.colour[channel] ?? 0, roughTint),
        cloudFraction,
      );
    }
    data[offset + 3] = (cloud + shade) * 255;
  }
}

/** Interpolates the value at pixel (`x`, `y`) of a square from its `corners`, in row-major order. */
function interpolateBilinear(corners: Float32Array, x: number, y: number): number {
  const fractionX = (x + 0.5) / FOG_RESOLUTION;
  const upper = lerp(corners[0] ?? 0, corners[1] ?? 0, fractionX);
  const lower = lerp(corners[2] ?? 0, corners[3] ?? 0, fractionX);
  return lerp(upper, lower, (y + 0.5) / FOG_RESOLUTION);
}
