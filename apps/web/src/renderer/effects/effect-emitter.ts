import { CONFETTI, PARTICLE_SVGS } from "../../art/particles";
import type { Label } from "../drawing/labels";
import {
  FULL_TURN,
  getParabolaHeight,
  lerp,
  lerpPoint,
  type Point,
  smoothStep,
  translatePoint,
} from "../geometry";
import { SPRITE_SVGS } from "../sprite-svgs";
import type { Particle, ParticleSystem } from "./particle-system";

/** Returns the current position of something that may move during an effect. */
export type PointGetter = () => Point;

const MAX_FLYING_PEACHES = 12;
const PEACH_INTERVAL_MS = 55;
const CONFETTI_PIECES = 140;
const FLOATING_TEXT = { durationMs: 1400, linePixels: 27, maxLines: 3 };

function getRandomInRange(min: number, max: number): number {
  return lerp(min, max, Math.random());
}

/** Rises from 0 to 1.2, then settles at 1. */
function easeOutBack(progress: number): number {
  return smoothStep(0, 0.1, progress) * 1.2 - smoothStep(0.1, 0.22, progress) * 0.2;
}

function easeOutCubic(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

/** Emits particle effects that all start at `startsAt`. */
export class EffectEmitter {
  constructor(
    private readonly particles: ParticleSystem,
    readonly startsAt: number,
  ) {}

  withDelay(delayMs: number): EffectEmitter {
    return new EffectEmitter(this.particles, this.startsAt + delayMs);
  }

  /** Emits text that floats up from a player's head, offset by the number of newer lines. */
  emitText(at: PointGetter, content: Label, countLinesBelow: () => number): void {
    this.addParticle({
      content,
      durationMs: FLOATING_TEXT.durationMs,
      isEssential: true,
      getState: (progress) => ({
        at: translatePoint(at(), 0, -0.85),
        offsetPixels: (0.3 + countLinesBelow() + easeOutCubic(progress)) * FLOATING_TEXT.linePixels,
        scale: countLinesBelow() < FLOATING_TEXT.maxLines ? easeOutBack(progress) : 0,
      }),
    });
  }

  /** Emits one SVG that scales up and stays for `durationMs`. */
  emitPopup(at: Point, svg: string, cells: number, durationMs = 900): void {
    this.addParticle({
      content: { svg, cells },
      durationMs,
      isEssential: true,
      getState: (progress) => ({
        at,
        scale: easeOutBack(progress),
        rotation: Math.sin(progress * FULL_TURN * 2) * 0.12,
      }),
    });
  }

  emitFlyingPeaches(from: PointGetter, to: PointGetter, count: number): void {
    for (let index = 0; index < Math.min(count, MAX_FLYING_PEACHES); index++) {
      const [height, swerve] = [getRandomInRange(0.6, 1.1), getRandomInRange(-0.5, 0.5)];
      this.withDelay(index * PEACH_INTERVAL_MS).addParticle({
        content: { svg: SPRITE_SVGS.peach, cells: 0.38 },
        durationMs: 520,
        getState: (progress) => ({
          at: translatePoint(
            lerpPoint(from(), to(), progress),
            getParabolaHeight(progress) * swerve,
            -getParabolaHeight(progress) * height,
          ),
          rotation: progress * swerve * 8,
        }),
      });
    }
  }

  /** Emits `count` particles in all directions, up to `radius` cells from `at`. */
  emitBurst(at: Point, svg: string, count: number, radius: number, cells = 0.3): void {
    for (let index = 0; index < count; index++) {
      const angle = ((index + Math.random() * 0.6) / count) * FULL_TURN;
      const travelDistance = radius * getRandomInRange(0.7, 1);
      this.addParticle({
        content: { svg, cells },
        durationMs: 450 + radius * 400,
        getState: (progress) => ({
          at: translatePoint(
            at,
            Math.cos(angle) * travelDistance * easeOutCubic(progress),
            Math.sin(angle) * travelDistance * easeOutCubic(progress) * 0.8 - progress * 0.25,
          ),
          scale: easeOutBack(progress),
          rotation: Math.cos(angle) * progress * 0.7,
        }),
      });
    }
  }

  emitRipple(at: Point, cells: number): void {
    this.addParticle({
      content: { svg: PARTICLE_SVGS.ring, cells },
      durationMs: 650,
      getState: (progress) => ({ at, scale: easeOutCubic(progress) }),
    });
  }

  /** Emits `count` bees that fly from `hive` and circle the point from `getCentre`. */
  emitBees(hive: Point, getCentre: PointGetter, count: number): void {
    for (let index = 0; index < count; index++) {
      const [radius, turns] = [getRandomInRange(0.35, 0.65), getRandomInRange(1.6, 2.6)];
      this.addParticle({
        content: { svg: PARTICLE_SVGS.bee, cells: 0.34 },
        durationMs: 1200,
        isEssential: index === 0,
        getState: (progress) => {
          const angle = (index / count + progress * turns) * FULL_TURN;
          const circling = translatePoint(
            getCentre(),
            Math.cos(angle) * radius,
            Math.sin(angle) * radius * 0.6 - 0.25,
          );
          return {
            at: lerpPoint(hive, circling, smoothStep(0, 0.2, progress)),
            rotation: Math.sin(angle) * 0.5,
          };
        },
      });
    }
  }

  /** Emits twinkles along the path of `getSource` for `durationMs`. */
  emitTrail(getSource: PointGetter, durationMs: number): void {
    for (let delayMs = 0; delayMs < durationMs; delayMs += 45) {
      let at: Point | undefined;
      this.withDelay(delayMs).addParticle({
        content: { svg: PARTICLE_SVGS.twinkle, cells: 0.6 },
        durationMs: 550,
        getState: (progress) => ({
          at: (at ??= getSource()),
          scale: 1 - progress * 0.7,
          rotation: progress * 2,
        }),
      });
    }
  }

  /** Emits confetti that falls through the rectangle from `topLeft` to `bottomRight`. */
  emitConfetti(topLeft: Point, bottomRight: Point): void {
    const drift = (bottomRight.y - topLeft.y) / 30;
    for (let index = 0; index < CONFETTI_PIECES; index++) {
      const [x, spin] = [getRandomInRange(topLeft.x, bottomRight.x), getRandomInRange(-14, 14)];
      this.withDelay(getRandomInRange(0, 1800)).addParticle({
        content: {
          svg: index % 7 === 0 ? SPRITE_SVGS.peach : (CONFETTI[index % CONFETTI.length] ?? SPRITE_SVGS.peach),
          cells: 0.34,
        },
        durationMs: getRandomInRange(1900, 3000),
        getState: (progress) => ({
          at: {
            x: x + Math.sin(progress * spin) * drift,
            y: lerp(topLeft.y - drift, bottomRight.y, progress),
          },
          rotation: progress * spin,
        }),
      });
    }
  }

  private addParticle(particle: Omit<Particle, "startsAt">): void {
    this.particles.add({ ...particle, startsAt: this.startsAt });
  }
}
