import { createStaticView, nightfallOf } from "@peaches/rules";
import { describe, expect, it } from "vitest";
import type { Scene } from "./scene";
import { computeVisibility, Visibility } from "./visibility";
import { createOpeningScene } from "./testing/opening-scene";

const NO_MAP = { rows: 0, cols: 0, getTile: () => undefined, getClues: () => 0, places: () => [] };

function countCells(sightOrigins: Scene["sightOrigins"], level: number) {
  return computeVisibility({ ...createOpeningScene("hunter-1"), sightOrigins }).filter(
    (visibility) => visibility === level,
  ).length;
}

describe("computeVisibility", () => {
  it("covers 5×5 cells around an origin, clipped to the world", () => {
    expect(countCells([[10, 10]], Visibility.Visible)).toBe(25);
    expect(countCells([[10, 0]], Visibility.Visible)).toBe(15);
  });

  it("marks cells seen earlier as remembered", () => {
    expect(countCells([[0, 0]], Visibility.Remembered)).toBe(25);
  });

  it("covers only 3×3 cells in the dark", () => {
    const { view } = createOpeningScene("hunter-1");
    const lateView = createStaticView(
      { ...createStaticView(view, NO_MAP), round: nightfallOf(view) - 1 },
      NO_MAP,
    );
    const countVisibleCells = (origin) =>
      computeVisibility({ view: lateView, sightOrigins: [origin] }).filter(
        (visibility) => visibility === Visibility.Visible,
      ).length;
    expect([countVisibleCells([5, 5]), countVisibleCells(view.home.at)]).toEqual([9, 25]);
  });

  it("marks every cell visible when there is no fog", () => {
    const { rows, cols } = createOpeningScene("hunter-1").view;
    expect(countCells("everywhere", Visibility.Visible)).toBe(rows * cols);
  });
});
