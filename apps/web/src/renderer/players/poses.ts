import { FULL_TURN, getParabolaHeight, smoothStep } from "../geometry";

/** A character's transform relative to standing upright. */
export interface Pose {
  /** Height above the ground, in cells. */
  readonly lift: number;
  readonly rotation: number;
  readonly scale: number;
}

export const UPRIGHT: Pose = { lift: 0, rotation: 0, scale: 1 };
export const LEANING: Pose = { lift: -0.03, rotation: -0.14, scale: 1 };
export const CROUCHING: Pose = { lift: -0.08, rotation: 0, scale: 0.9 };
export const LYING: Pose = { lift: -0.16, rotation: -FULL_TURN / 4, scale: 0.95 };

export function getWalkPose(distanceWalked: number): Pose {
  const stride = Math.sin(distanceWalked * FULL_TURN);
  return { lift: Math.abs(stride) * 0.07, rotation: stride * 0.07, scale: 1 };
}

/** One lurch per step. */
export function getLimpPose(distanceWalked: number): Pose {
  const lurch = getParabolaHeight(distanceWalked % 1);
  return { lift: lurch * 0.06 - 0.03, rotation: lurch * 0.26 - 0.14, scale: 1 };
}

export function getFlightPose(progress: number): Pose {
  return { lift: getParabolaHeight(progress) * 1.6, rotation: progress * FULL_TURN * 2, scale: 1 };
}

export interface Reaction {
  readonly durationMs: number;
  /** `progress` runs from 0 to 1. */
  getPose(progress: number): Pose;
}

export const REACTIONS = {
  flinch: {
    durationMs: 500,
    getPose: (progress) => ({
      ...UPRIGHT,
      rotation: Math.sin(progress * FULL_TURN * 3) * 0.3 * (1 - progress),
    }),
  },
  hop: { durationMs: 300, getPose: (progress) => ({ ...UPRIGHT, lift: getParabolaHeight(progress) * 0.22 }) },
  cheer: {
    durationMs: 1200,
    getPose: (progress) => ({ ...UPRIGHT, lift: getParabolaHeight((progress * 3) % 1) * 0.4 }),
  },
  /** Spins and shrinks into a pit, then jumps out. */
  tumble: {
    durationMs: 900,
    getPose: (progress) => {
      const depth = smoothStep(0, 0.45, progress) - smoothStep(0.65, 0.85, progress);
      const spring = getParabolaHeight(smoothStep(0.65, 1, progress));
      return {
        lift: spring * 0.3 - depth * 0.25,
        rotation: smoothStep(0, 0.6, progress) * FULL_TURN,
        scale: 1 - depth * 0.9,
      };
    },
  },
} as const satisfies Record<string, Reaction>;
