import { describe, expect, it } from "vitest";
import { getDistance, type Point } from "../geometry";
import { Camera } from "./camera";

const SETTLE_MS = 60_000;
const SCREEN_CENTRE = { x: 640, y: 360 };

function createSettledCamera(focus?: Point) {
  const camera = new Camera();
  camera.screen = { width: 1280, height: 720 };
  camera.setWorld({ rows: 35, cols: 35 });
  camera.advance(focus, SETTLE_MS);
  return camera;
}

describe("Camera", () => {
  it("eases towards its focus and stops on it", () => {
    const camera = createSettledCamera({ x: 17, y: 17 });
    camera.advance({ x: 18, y: 17 }, 16);
    expect(camera.toWorld(SCREEN_CENTRE).x).toBeGreaterThan(17);
    expect(camera.toWorld(SCREEN_CENTRE).x).toBeLessThan(17.5);
    camera.advance({ x: 18, y: 17 }, SETTLE_MS);
    expect(camera.toScreen({ x: 18, y: 17 })).toEqual(SCREEN_CENTRE);
  });

  it("shows the whole world when it has no focus", () => {
    const camera = createSettledCamera({ x: 3, y: 3 });
    camera.advance(undefined, SETTLE_MS);
    expect(camera.toScreen({ x: 0, y: 0 }).y).toBeGreaterThan(0);
    expect(camera.toScreen({ x: 35, y: 35 }).y).toBeLessThan(720);
  });

  it("keeps its position and zoom after a pan", () => {
    const camera = createSettledCamera({ x: 17, y: 17 });
    camera.panBy(144, 0);
    camera.advance(undefined, SETTLE_MS);
    expect(camera.toWorld(SCREEN_CENTRE)).toEqual({ x: 15, y: 17 });
    expect(camera.cellPixels).toBe(72);
  });

  it("clamps a pan to the world's bounds", () => {
    const camera = createSettledCamera();
    camera.panBy(1e6, 1e6);
    expect(camera.toWorld(SCREEN_CENTRE)).toEqual({ x: 0, y: 0 });
  });

  it("keeps the anchor point fixed while zooming", () => {
    const camera = createSettledCamera();
    const pointer = { x: 500, y: 200 };
    const anchorPoint = camera.toWorld(pointer);
    camera.zoomBy(3, pointer);
    camera.advance(undefined, SETTLE_MS);
    expect(getDistance(camera.toScreen(anchorPoint), pointer)).toBeLessThan(1);
  });

  it("zooms out no further than the whole world", () => {
    const camera = createSettledCamera({ x: 17, y: 17 });
    camera.zoomBy(0.001);
    camera.advance({ x: 17, y: 17 }, SETTLE_MS);
    expect(camera.cellPixels).toBeCloseTo(createSettledCamera().cellPixels);
  });
});
