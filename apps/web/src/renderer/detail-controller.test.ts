import { expect, test } from "vitest";
import { DetailController } from "./detail-controller";

function recordFrames(controller: DetailController, frameCount: number, intervalMs: number): void {
  for (let index = 0; index < frameCount; index++) controller.recordFrame(intervalMs);
}

test("a 30 Hz display and occasional slow frames keep the full detail", () => {
  const controller = new DetailController();
  for (let round = 0; round < 50; round++) {
    recordFrames(controller, 20, 33.4);
    recordFrames(controller, 1, 200);
  }
  expect(controller.current).toEqual({ hasEffects: true, maxPixelRatio: Infinity });
});

test("slow frames remove the effects, and then lower the resolution to a limit", () => {
  const controller = new DetailController();
  recordFrames(controller, 6, 50);
  expect(controller.current).toEqual({ hasEffects: false, maxPixelRatio: Infinity });
  recordFrames(controller, 100, 50);
  expect(controller.current).toEqual({ hasEffects: false, maxPixelRatio: 1 });
});

test("fast frames restore the detail, after longer each time", () => {
  const controller = new DetailController();
  for (const recoveryFrameCount of [600, 2400]) {
    recordFrames(controller, 6, 50);
    recordFrames(controller, recoveryFrameCount - 1, 16);
    expect(controller.current.hasEffects).toBe(false);
    recordFrames(controller, 1, 16);
    expect(controller.current.hasEffects).toBe(true);
  }
});
