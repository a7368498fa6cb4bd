import { type DaylightState, nightfallOf } from "@peaches/rules";
import { type CanvasContext, createCanvasContext } from "../drawing/canvas";
import type { SpritePainter } from "../drawing/sprite-painter";
import type { RenderContext } from "../render-context";
import {
  clamp,
  type Extent,
  getCellCentre,
  getDistance,
  getSmoothingFactor,
  lerp,
  type Point,
  smoothStep,
} from "../geometry";
import { getLighting, type Lighting, paintLighting, paintPlayerLight } from "./lighting";

/** Screen pixels per overlay pixel. The overlay has only gradients, so downscaling is invisible. */
const DOWNSCALE_FACTOR = 8;
const FADE_MS = 2500;
const FLARE_MS = 1800;
const RADIUS_LAG_MS = 300;

function roundNumber(_key: string, value: unknown): unknown {
  return typeof value === "number" ? Math.round(value * 200) : value;
}

/** The dusk lighting: one low-resolution canvas stretched over the scene. Nothing is drawn during the day. */
export class DuskOverlay {
  current: Lighting;
  private target: Lighting;
  private nightfall: number;
  private context: CanvasContext | undefined;
  /** The inputs from which `context` was last painted, rounded. */
  private paintedKey = "";

  constructor(
    sky: DaylightState,
    private readonly painter: SpritePainter,
    private readonly reducedMotion: boolean,
  ) {
    this.current = this.target = getLighting(sky);
    this.nightfall = nightfallOf(sky);
  }

  update(sky: DaylightState): void {
    this.target = getLighting(sky);
    if (nightfallOf(sky) > this.nightfall && !this.reducedMotion)
      this.current = { ...this.current, flare: 1 };
    this.nightfall = nightfallOf(sky);
  }

  advance(elapsedMs: number): void {
    const { current, target } = this;
    const stepTowardsTarget = (field: keyof Lighting, durationMs: number): number =>
      clamp(target[field], current[field] - elapsedMs / durationMs, current[field] + elapsedMs / durationMs);
    this.current = {
      evening: stepTowardsTarget("evening", FADE_MS),
      darkness: stepTowardsTarget("darkness", FADE_MS),
      flare: stepTowardsTarget("flare", FLARE_MS),
      radius: lerp(
        current.radius,
        target.radius,
        this.reducedMotion ? 1 : getSmoothingFactor(elapsedMs, RADIUS_LAG_MS),
      ),
    };
  }

  /** Draws the overlay, with a small lit area at each of `lights`. */
  draw({ camera, detail, scene: { view } }: RenderContext, lights: readonly Point[]): void {
    const { current } = this;
    if (current.evening === 0) return;
    const context = this.getContext(camera.screen);
    const [corner, scale] = [camera.toScreen({ x: 0, y: 0 }), camera.cellPixels / DOWNSCALE_FACTOR];
    const playerLights = lights
      .map((at) => {
        const depth = smoothStep(-1, 1, getDistance(at, getCellCentre(view.home.at)) - current.radius);
        return { at, strength: depth * current.darkness };
      })
      .filter(({ strength }) => strength > 0);
    const key = JSON.stringify([camera.screen, corner, scale, current, playerLights], roundNumber);
    if (key !== this.paintedKey) {
      this.paintedKey = key;
      context.resetTransform();
      context.clearRect(0, 0, context.canvas.width, context.canvas.height);
      context.setTransform(scale, 0, 0, scale, corner.x / DOWNSCALE_FACTOR, corner.y / DOWNSCALE_FACTOR);
      paintLighting(context, view, current);
      for (const { at, strength } of playerLights) paintPlayerLight(context, at, strength);
      this.painter.invalidate();
    }
    this.painter.drawCanvas(context.canvas, { x: 0, y: 0 }, DOWNSCALE_FACTOR, detail.hasEffects);
  }

  private getContext(screen: Extent): CanvasContext {
    const [width, height] = [
      Math.ceil(screen.width / DOWNSCALE_FACTOR),
      Math.ceil(screen.height / DOWNSCALE_FACTOR),
    ];
    if (this.context?.canvas.width === width && this.context.canvas.height === height) return this.context;
    return (this.context = createCanvasContext(width, height));
  }
}
