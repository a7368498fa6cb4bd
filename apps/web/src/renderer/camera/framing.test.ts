import { describe, expect, it } from "vitest";
import { clampFocus, fitPoints, getEdgeArrow, getFitCellPixels, getFollowCellPixels } from "./framing";

const DESKTOP = { width: 1280, height: 720 };
const PHONE = { width: 360, height: 640 };
const WORLD = { rows: 35, cols: 35 };

describe("zoom", () => {
  it("follows with cells of 72 pixels on a desktop", () => {
    expect(getFollowCellPixels(DESKTOP)).toBe(72);
  });

  it("shows at least seven cells across a phone, in both orientations", () => {
    expect(360 / getFollowCellPixels(PHONE)).toBeGreaterThanOrEqual(7);
    expect(360 / getFollowCellPixels({ width: 640, height: 360 })).toBeGreaterThanOrEqual(7);
  });

  it.each([3, 35, 64])("fits a world of %i cells a side on any screen", (side) => {
    for (const screen of [DESKTOP, PHONE]) {
      const pixels = getFitCellPixels(screen, { rows: side, cols: side }) * side;
      expect(pixels).toBeLessThanOrEqual(Math.min(screen.width, screen.height));
    }
  });
});

describe("clampFocus", () => {
  it("centres on a focus far from the edges", () => {
    expect(clampFocus({ x: 17, y: 12 }, 64, DESKTOP, WORLD)).toEqual({ x: 17, y: 12 });
  });

  it("stops four cells beyond the edge", () => {
    expect(clampFocus({ x: 0.5, y: 17 }, 64, DESKTOP, WORLD).x).toBe(6);
  });

  it("centres a world that is smaller than the screen", () => {
    expect(clampFocus({ x: 0.5, y: 2.5 }, 64, DESKTOP, { rows: 3, cols: 3 })).toEqual({ x: 1.5, y: 1.5 });
  });
});

describe("fitPoints", () => {
  it.each([DESKTOP, PHONE])("keeps every point outside the insets", (screen) => {
    const insets = { top: 90, right: 10, bottom: 330, left: 60 };
    const points = [
      { x: 16, y: 16 },
      { x: 2, y: 30 },
      { x: 25, y: 9 },
    ];
    const { centre, cellPixels } = fitPoints(points, screen, insets);
    for (const { x, y } of points) {
      const screenX = screen.width / 2 + (x - centre.x) * cellPixels;
      const screenY = screen.height / 2 + (y - centre.y) * cellPixels;
      expect(Math.min(screenX - insets.left, screen.width - insets.right - screenX)).toBeGreaterThan(0);
      expect(Math.min(screenY - insets.top, screen.height - insets.bottom - screenY)).toBeGreaterThan(0);
    }
  });

  it("zooms no closer on one point than when following a player", () => {
    expect(fitPoints([{ x: 3, y: 3 }], DESKTOP).cellPixels).toBeLessThanOrEqual(getFollowCellPixels(DESKTOP));
  });
});

describe("getEdgeArrow", () => {
  it("returns an arrow outside the insets for every target that they cover", () => {
    const insets = { top: 150, right: 0, bottom: 290, left: 0 };
    expect(getEdgeArrow({ x: 180, y: 345 }, PHONE, insets)).toBeUndefined();
    expect(getEdgeArrow({ x: 180, y: 355 }, PHONE, insets)?.at).toEqual({ x: 180, y: 330 });
    expect(getEdgeArrow({ x: 180, y: 145 }, PHONE, insets)?.at).toEqual({ x: 180, y: 170 });
  });

  it("returns an arrow only for a target outside the uncovered area", () => {
    expect(getEdgeArrow({ x: 400, y: 500 }, DESKTOP)).toBeUndefined();
    expect(getEdgeArrow({ x: 640, y: 360 }, DESKTOP)).toBeUndefined();
    expect(getEdgeArrow({ x: 20, y: 360 }, DESKTOP)?.at).toEqual({ x: 320, y: 360 });
  });

  it("points at the target from the edge of the uncovered area", () => {
    expect(getEdgeArrow({ x: 640, y: -360 }, DESKTOP)).toEqual({
      at: { x: 640, y: 160 },
      angle: -Math.PI / 2,
    });
    expect(getEdgeArrow({ x: 640, y: 1200 }, DESKTOP)).toEqual({
      at: { x: 640, y: 560 },
      angle: Math.PI / 2,
    });
    expect(getEdgeArrow({ x: 1864, y: 360 }, DESKTOP)).toEqual({ at: { x: 960, y: 360 }, angle: 0 });
  });
});
