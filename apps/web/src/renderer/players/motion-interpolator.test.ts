import { describe, expect, it } from "vitest";
import { FLIGHT_MS, MotionInterpolator } from "./motion-interpolator";

const ROUND_MS = 250;
const FRAME_MS = 10;

describe("MotionInterpolator", () => {
  it("starts moving in the next frame and crosses one cell per round", () => {
    const motion = new MotionInterpolator([0, 0]);
    motion.setDestination([0, 1]);
    motion.advance(FRAME_MS, ROUND_MS);
    expect(motion.at.x).toBeCloseTo(0.54);
    motion.advance(ROUND_MS, ROUND_MS);
    expect(motion.at).toEqual({ x: 1.5, y: 0.5 });
    expect(motion.isWalking).toBe(false);
  });

  it("keeps a constant speed when steps arrive with jitter", () => {
    const motion = new MotionInterpolator([0, 0]);
    const arrivals = [0, 210, 490, 700];
    for (let now = 0; now < 4 * ROUND_MS; now += FRAME_MS) {
      if (arrivals.includes(now)) motion.setDestination([0, arrivals.indexOf(now) + 1]);
      const before = motion.at.x;
      motion.advance(FRAME_MS, ROUND_MS);
      expect(motion.at.x - before).toBeCloseTo(FRAME_MS / ROUND_MS);
    }
  });

  it("follows a corner instead of cutting it", () => {
    const motion = new MotionInterpolator([0, 0]);
    motion.setDestination([0, 1]);
    motion.setDestination([1, 1]);
    while (motion.isWalking) {
      motion.advance(FRAME_MS, ROUND_MS);
      expect(motion.at.y === 0.5 || motion.at.x === 1.5).toBe(true);
    }
  });

  it("speeds up when the backlog is large", () => {
    const motion = new MotionInterpolator([0, 0]);
    for (const col of [1, 2, 3, 4]) motion.setDestination([0, col]);
    motion.advance(FRAME_MS, ROUND_MS);
    expect(motion.distanceWalked).toBeGreaterThan((2 * FRAME_MS) / ROUND_MS);
  });

  it("reverses immediately when a predicted step is rolled back", () => {
    const motion = new MotionInterpolator([0, 0]);
    motion.setDestination([0, 1]);
    motion.advance(100, ROUND_MS);
    motion.setDestination([0, 0]);
    motion.advance(50, ROUND_MS);
    expect(motion.at.x).toBeCloseTo(0.7);
    motion.advance(ROUND_MS, ROUND_MS);
    expect(motion.at.x).toBe(0.5);
  });

  it("flies to a destination beyond `MAX_WALK_CELLS`", () => {
    const motion = new MotionInterpolator([0, 0]);
    motion.setDestination([10, 10]);
    motion.advance(FLIGHT_MS / 2, ROUND_MS);
    expect(motion.flightProgress).toBe(0.5);
    motion.advance(FLIGHT_MS / 2, ROUND_MS);
    expect(motion.flightProgress).toBeUndefined();
    expect(motion.at).toEqual({ x: 10.5, y: 10.5 });
  });

  it("reaches its destination after a long pause", () => {
    const motion = new MotionInterpolator([0, 0]);
    motion.setDestination([10, 10]);
    motion.setDestination([10, 11]);
    motion.advance(60_000, ROUND_MS);
    expect(motion.at).toEqual({ x: 11.5, y: 10.5 });
  });
});
