import { describe, expect, it } from "vitest";
import { resolveOverlap } from "./label-layout";

const createBox = (x: number, y: number) => ({ x, y, width: 40, height: 20 });

describe("resolveOverlap", () => {
  it("returns a box that overlaps nothing unchanged", () => {
    expect(resolveOverlap([createBox(0, 0)], createBox(50, 0), 1)).toEqual(createBox(50, 0));
  });

  it("moves past every overlapping box in the given direction", () => {
    const placed = [createBox(0, 0), createBox(0, 21)];
    expect(resolveOverlap(placed, createBox(10, 0), 1)).toEqual(createBox(10, 42));
    expect(resolveOverlap(placed, createBox(10, 0), -1)).toEqual(createBox(10, -21));
  });
});
