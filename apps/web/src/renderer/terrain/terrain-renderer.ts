import type { Position } from "@peaches/rules";
import type { Camera } from "../camera/camera";
import type { SvgBitmapCache } from "../drawing/svg-bitmap-cache";
import type { Bounds } from "../geometry";
import type { RenderContext } from "../render-context";
import { ChunkLayer } from "./chunk-layer";
import { Fog } from "./fog";
import type { TerrainMap } from "./landscape";

/** During a zoom, chunks are scaled by up to this factor before they are all repainted at once. */
const MAX_STRETCH = 1.6;
const MAX_OFFSCREEN_CHUNKS = 48;
/**
 * A zoom that would leave the chunks scaled by more than `toleratedStretch` repaints them, over about `frameCount`
 * frames.
 */
const REPAINT_POLICIES = {
  withEffects: { toleratedStretch: 1, frameCount: 12 },
  withoutEffects: { toleratedStretch: 1.25, frameCount: 48 },
};

function getStretch({ scale }: ChunkLayer, shownScale: number): number {
  return Math.max(scale / shownScale, shownScale / scale);
}

/** The world area that the screen shows at a zoom of `cellPixels`. */
function getVisibleBounds(camera: Camera, cellPixels: number): Bounds {
  const { width, height } = camera.screen;
  const { x, y } = camera.toWorld({ x: width / 2, y: height / 2 });
  const [halfWidth, halfHeight] = [width / cellPixels / 2, height / cellPixels / 2];
  return { left: x - halfWidth, top: y - halfHeight, right: x + halfWidth, bottom: y + halfHeight };
}

/**
 * Draws the ground, the surrounding woods and the fog as cached chunks, copied to the screen without scaling.
 * Without a GPU this is far cheaper than blending the fog over the whole screen in every frame.
 */
export class TerrainRenderer {
  readonly fog: Fog;
  private layer: ChunkLayer | undefined;
  /** The layer for the camera's target zoom, which replaces `layer` once it is complete. */
  private nextLayer: ChunkLayer | undefined;
  private lastBounds: Bounds | undefined;

  constructor(
    private readonly map: TerrainMap,
    private readonly svgCache: SvgBitmapCache,
  ) {
    this.fog = new Fog(map);
  }

  get isRepainting(): boolean {
    return this.nextLayer !== undefined;
  }

  draw(frame: RenderContext): void {
    const { camera, painter, detail } = frame;
    const layer = this.updateLayers(frame);
    const bounds = getVisibleBounds(camera, camera.cellPixels);
    const indices = layer.listIndices(bounds);
    const { paintCount } = layer;
    this.repaintFog(bounds);
    for (const index of indices) {
      const canvas = layer.getCanvas(index);
      const { left: x, top: y } = layer.getBounds(index);
      if (canvas)
        painter.drawCanvas(
          canvas,
          camera.toScreen({ x, y }),
          camera.cellPixels / layer.scale,
          detail.hasEffects,
        );
    }
    if (layer.paintCount !== paintCount) painter.invalidate();
    else if (!this.nextLayer) this.paintAhead(layer, bounds);
    this.lastBounds = bounds;
    layer.trim(indices.length + MAX_OFFSCREEN_CHUNKS);
  }

  /** Continues painting `nextLayer`, and returns the layer to draw. */
  private updateLayers({ camera, detail }: RenderContext): ChunkLayer {
    const [scale, targetScale] = [
      camera.cellPixels * camera.pixelRatio,
      camera.targetCellPixels * camera.pixelRatio,
    ];
    if (!this.layer || getStretch(this.layer, scale) > MAX_STRETCH) this.layer = this.createLayer(scale);
    const { toleratedStretch, frameCount } =
      REPAINT_POLICIES[detail.hasEffects ? "withEffects" : "withoutEffects"];
    if (getStretch(this.layer, targetScale) <= toleratedStretch) {
      this.nextLayer = undefined;
      return this.layer;
    }
    if (this.nextLayer?.scale !== targetScale) {
      // Painting starts in the next frame, so that a pinch, which changes the target in every frame, wastes none.
      this.nextLayer = this.createLayer(targetScale);
      return this.layer;
    }
    const { nextLayer } = this;
    const bounds = getVisibleBounds(camera, camera.targetCellPixels);
    const maxChunkCount = Math.ceil(nextLayer.listIndices(bounds).length / frameCount);
    const missingIndices = nextLayer.listMissingIndices(bounds);
    for (const index of missingIndices.slice(0, maxChunkCount)) this.paintChunk(nextLayer, index);
    if (missingIndices.length <= maxChunkCount && scale === targetScale)
      [this.layer, this.nextLayer] = [nextLayer, undefined];
    return this.layer;
  }

  private createLayer(scale: number): ChunkLayer {
    return new ChunkLayer(scale, this.map, this.fog, this.svgCache);
  }

  /** Paints one chunk that the camera is approaching, so that a whole row of them does not fall in one frame. */
  private paintAhead(layer: ChunkLayer, bounds: Bounds): void {
    const { left, top, right, bottom } = bounds;
    const { lastBounds = bounds } = this;
    const [x, y] = [
      Math.sign(left - lastBounds.left) * layer.span,
      Math.sign(top - lastBounds.top) * layer.span,
    ];
    const [index] = layer.listMissingIndices({
      left: left + x,
      top: top + y,
      right: right + x,
      bottom: bottom + y,
    });
    if (index) this.paintChunk(layer, index);
  }

  private paintChunk(layer: ChunkLayer, index: Position): void {
    this.repaintFog(layer.getBounds(index));
    layer.getCanvas(index);
  }

  private repaintFog(bounds: Bounds): void {
    for (const square of this.fog.repaintSquares(bounds)) {
      this.layer?.markDirty(square);
      this.nextLayer?.markDirty(square);
    }
  }
}
