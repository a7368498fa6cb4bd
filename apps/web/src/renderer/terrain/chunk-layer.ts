import type { Position } from "@peaches/rules";
import { type CanvasContext, createCanvasContext } from "../drawing/canvas";
import { LruCache } from "../drawing/lru-cache";
import type { SvgBitmapCache } from "../drawing/svg-bitmap-cache";
import { type Bounds, clamp, type Point } from "../geometry";
import type { Fog } from "./fog";
import { listScenery, paintLandscape, type TerrainMap } from "./landscape";

const CHUNK_PIXELS = 192;
/** Chunks overlap by 2 pixels, to prevent seams while they are scaled. */
const CANVAS_PIXELS = CHUNK_PIXELS + 2;
/** A fog square extends half a cell from its centre, and smoothing extends it slightly further. */
const FOG_SQUARE_REACH = 0.6;
const WHOLE_CHUNK: Bounds = { left: 0, top: 0, right: CANVAS_PIXELS, bottom: CANVAS_PIXELS };

interface Chunk {
  /** In world coordinates. */
  readonly topLeft: Point;
  readonly baseCanvas: HTMLCanvasElement;
  /** `baseCanvas` with the fog drawn over it. Undefined while there is no fog. */
  foggedContext?: CanvasContext;
  /** The pixels of `foggedContext` that are out of date. */
  dirtyBounds: Bounds | undefined;
}

function createChunkContext(): CanvasContext {
  return createCanvasContext(CANVAS_PIXELS, CANVAS_PIXELS, { alpha: false });
}

/** The terrain and the fog at one scale, as square canvases that are painted on first use. */
export class ChunkLayer {
  /** The side of a chunk, in cells. */
  readonly span: number;
  /** The number of times that a chunk or its fog has been painted. */
  paintCount = 0;
  private readonly chunks = new LruCache<Chunk>();

  constructor(
    /** Device pixels per cell. */
    readonly scale: number,
    private readonly map: TerrainMap,
    private readonly fog: Fog,
    private readonly svgCache: SvgBitmapCache,
  ) {
    this.span = CHUNK_PIXELS / scale;
  }

  /** The row and column of each chunk that overlaps the world area `bounds`. */
  listIndices({ left, top, right, bottom }: Bounds): Position[] {
    const { span } = this;
    const indices: Position[] = [];
    for (let row = Math.floor(top / span); row * span < bottom; row++) {
      for (let col = Math.floor(left / span); col * span < right; col++) indices.push([row, col]);
    }
    return indices;
  }

  listMissingIndices(bounds: Bounds): Position[] {
    return this.listIndices(bounds).filter((index) => !this.chunks.has(index.join()));
  }

  getBounds([row, col]: Position): Bounds {
    const { span } = this;
    return { left: col * span, top: row * span, right: (col + 1) * span, bottom: (row + 1) * span };
  }

  /** The chunk at `index`, painted if necessary. Undefined while its SVGs are loading. */
  getCanvas(index: Position): HTMLCanvasElement | undefined {
    const chunk = this.chunks.getOrCreate(index.join(), () => this.createChunk(index));
    return chunk && (this.fog.isBlank ? chunk.baseCanvas : this.getFoggedCanvas(chunk));
  }

  /** Extends each chunk's `dirtyBounds` over the fog square whose centre is (`x`, `y`). */
  markDirty({ x, y }: Point): void {
    const toPixel = (cells: number): number => clamp(Math.round(cells * this.scale), 0, CANVAS_PIXELS);
    for (const chunk of this.chunks.values()) {
      const left = toPixel(x - FOG_SQUARE_REACH - chunk.topLeft.x);
      const right = toPixel(x + FOG_SQUARE_REACH - chunk.topLeft.x);
      if (left === right) continue;
      const top = toPixel(y - FOG_SQUARE_REACH - chunk.topLeft.y);
      const bottom = toPixel(y + FOG_SQUARE_REACH - chunk.topLeft.y);
      if (top === bottom) continue;
      const bounds = chunk.dirtyBounds ?? { left, top, right, bottom };
      chunk.dirtyBounds = {
        left: Math.min(left, bounds.left),
        top: Math.min(top, bounds.top),
        right: Math.max(right, bounds.right),
        bottom: Math.max(bottom, bounds.bottom),
      };
    }
  }

  /** Evicts the least recently used chunks until at most `maxCount` remain. */
  trim(maxCount: number): void {
    this.chunks.trim(maxCount);
  }

  private getFoggedCanvas(chunk: Chunk): HTMLCanvasElement {
    const context = (chunk.foggedContext ??= createChunkContext());
    if (chunk.dirtyBounds) {
      const { left, top, right, bottom } = chunk.dirtyBounds;
      context.save();
      context.beginPath();
      context.rect(left, top, right - left, bottom - top);
      context.clip();
      context.drawImage(chunk.baseCanvas, 0, 0);
      this.fog.paint(context, chunk.topLeft, this.scale);
      context.restore();
      chunk.dirtyBounds = undefined;
      this.paintCount++;
    }
    return context.canvas;
  }

  private createChunk(index: Position): Chunk | undefined {
    const { left: x, top: y } = this.getBounds(index);
    const topLeft = { x, y };
    const scenery = listScenery(this.map, topLeft, CANVAS_PIXELS / this.scale);
    for (const { svg } of scenery) void this.svgCache.load(svg);
    if (this.svgCache.isLoading) return undefined;
    const context = createChunkContext();
    paintLandscape(context, this.svgCache, this.map, scenery, topLeft, this.scale);
    this.paintCount++;
    return { topLeft, baseCanvas: context.canvas, dirtyBounds: WHOLE_CHUNK };
  }
}
