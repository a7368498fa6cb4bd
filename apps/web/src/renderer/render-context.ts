import type { Camera } from "./camera/camera";
import type { Detail } from "./detail-controller";
import type { SpritePainter } from "./drawing/sprite-painter";
import { FULL_TURN } from "./geometry";
import type { Scene } from "./scene";

/** The inputs for drawing one frame. */
export interface RenderContext {
  readonly scene: Scene;
  readonly camera: Camera;
  readonly painter: SpritePainter;
  readonly now: number;
  /** The clock of ambient animation, which stops where drawing is expensive. */
  readonly ambientTime: number;
  readonly reducedMotion: boolean;
  readonly detail: Detail;
}

/** Below this cell size the map is an overview, and fine detail is omitted. */
const OVERVIEW_CELL_PIXELS = 34;

export function isOverview(frame: RenderContext): boolean {
  return frame.camera.cellPixels < OVERVIEW_CELL_PIXELS;
}

/** A sine wave from −1 to 1, for ambient animation. It is 0 with reduced motion. */
export function getOscillation(frame: RenderContext, periodMs: number, phase = 0): number {
  return frame.reducedMotion ? 0 : Math.sin((frame.ambientTime / periodMs + phase) * FULL_TURN);
}

/** A sawtooth wave from 0 to 1, for ambient animation. It is 0.5 with reduced motion. */
export function getLoopProgress(frame: RenderContext, periodMs: number, phase = 0): number {
  return frame.reducedMotion ? 0.5 : (frame.ambientTime / periodMs + phase) % 1;
}

/** Like `getLoopProgress`, for a signal that must be noticed, and so runs at every level of detail. */
export function getSignalProgress(frame: RenderContext, periodMs: number): number {
  return getLoopProgress({ ...frame, ambientTime: frame.now }, periodMs);
}
