import type { Label } from "../drawing/labels";
import type { RenderContext } from "../render-context";
import { type Point, smoothStep, translatePoint } from "../geometry";

/** A particle's position and transform at one instant. */
interface ParticleState {
  readonly at: Point;
  readonly scale?: number;
  readonly rotation?: number;
  /** Pixels above `at`. Text uses it to keep its line spacing at any zoom. */
  readonly offsetPixels?: number;
}

export interface Particle {
  readonly content: { readonly svg: string; readonly cells: number } | Label;
  readonly startsAt: number;
  readonly durationMs: number;
  /** With reduced motion, essential particles are drawn static and the others are omitted. */
  readonly isEssential?: boolean;
  /** `progress` runs from 0 to 1. */
  getState(progress: number): ParticleState;
}

const MAX_PARTICLES = 400;
const FADE_START_PROGRESS = 0.78;
const REDUCED_MOTION_PROGRESS = 0.5;
/** Effects stop shrinking below this cell size, so that they are visible when zoomed out. */
const MIN_CELL_PIXELS = 36;

/** Particle lifetimes use timestamps rather than frame counts, so none remain after a pause. */
export class ParticleSystem {
  private particles: Particle[] = [];

  constructor(private readonly reducedMotion: boolean) {}

  get isEmpty(): boolean {
    return this.particles.length === 0;
  }

  add(particle: Particle): void {
    if (this.reducedMotion && !particle.isEssential) return;
    if (this.particles.push(particle) > MAX_PARTICLES) this.particles.shift();
  }

  draw(frame: RenderContext): void {
    this.particles = this.particles.filter(({ startsAt, durationMs }) => frame.now < startsAt + durationMs);
    const started = this.particles.filter(({ startsAt }) => frame.now >= startsAt);
    const drawOrder = started.toSorted((a, b) => Number("style" in a.content) - Number("style" in b.content));
    for (const particle of drawOrder) this.drawParticle(frame, particle);
  }

  private drawParticle({ painter, camera, now }: RenderContext, particle: Particle): void {
    const { content } = particle;
    const progress = (now - particle.startsAt) / particle.durationMs;
    const {
      at,
      scale = 1,
      rotation,
      offsetPixels = 0,
    } = particle.getState(this.reducedMotion ? REDUCED_MOTION_PROGRESS : progress);
    if (scale === 0) return;
    const style = {
      alpha: 1 - smoothStep(FADE_START_PROGRESS, 1, progress),
      rotation,
      scaleX: scale,
      scaleY: scale,
    };
    const point = translatePoint(camera.toScreen(at), 0, -offsetPixels);
    if ("style" in content) painter.drawLabel(content, point, style);
    else
      painter.drawOnScreen(
        content.svg,
        point,
        content.cells * Math.max(MIN_CELL_PIXELS, camera.cellPixels),
        style,
      );
  }
}
