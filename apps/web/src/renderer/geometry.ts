import type { Position } from "@peaches/rules";

/** World points are in cells from the top left corner. Screen points are in CSS pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Extent {
  readonly width: number;
  readonly height: number;
}

export type Bounds = Readonly<Record<"left" | "top" | "right" | "bottom", number>>;

export const FULL_TURN = Math.PI * 2;

export function getCellCentre([row, col]: Position): Point {
  return { x: col + 0.5, y: row + 0.5 };
}

export function toCellPosition({ x, y }: Point): Position {
  return [Math.floor(y), Math.floor(x)];
}

export function translatePoint(point: Point, x: number, y: number): Point {
  return { x: point.x + x, y: point.y + y };
}

export function getDistance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

export function lerpPoint(from: Point, to: Point, fraction: number): Point {
  return { x: lerp(from.x, to.x, fraction), y: lerp(from.y, to.y, fraction) };
}

/** Hermite interpolation: 0 when `value` is at or below `from`, and 1 at or above `to`. */
export function smoothStep(from: number, to: number, value: number): number {
  const fraction = clamp((value - from) / (to - from), 0, 1);
  return fraction * fraction * (3 - 2 * fraction);
}

/** A parabola that is 0 at `fraction` 0 and 1, and 1 at 0.5. */
export function getParabolaHeight(fraction: number): number {
  return 4 * fraction * (1 - fraction);
}

/**
 * The fraction of the remaining distance to cover in `elapsedMs`, for exponential smoothing that is
 * independent of frame rate.
 */
export function getSmoothingFactor(elapsedMs: number, lagMs: number): number {
  return 1 - Math.exp(-elapsedMs / lagMs);
}

/** A deterministic hash of the arguments, in the range [0, 1). */
export function hashToFraction(a: number, b: number, salt = 0): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}
