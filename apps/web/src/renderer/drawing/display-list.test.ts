import { expect, test, vi } from "vitest";
import type { CanvasContext } from "./canvas";
import { DisplayList, type Sprite } from "./display-list";

const SPRITE: Sprite = {
  bitmap: { width: 10, height: 10 } as HTMLCanvasElement,
  x: 5,
  y: 5,
  anchorX: 0,
  anchorY: 0,
  scaleX: 1,
  scaleY: 1,
  rotation: 0,
  alpha: 1,
  isSmooth: true,
};

test("a frame is drawn only if it differs visibly from the last one drawn", () => {
  const drawImage = vi.fn();
  const list = new DisplayList({ drawImage, setTransform: vi.fn() } as unknown as CanvasContext);
  function drawFrame(...changes: Partial<Sprite>[]): boolean {
    list.clear();
    for (const change of changes) list.add({ ...SPRITE, ...change });
    return list.draw();
  }
  // Movements below the tolerance add up.
  expect([5, 5, 5.03, 5.06].map((x) => drawFrame({ x }))).toEqual([true, false, false, true]);
  expect(drawImage).toHaveBeenCalledTimes(2);
  const changes = [
    { y: 6 },
    { alpha: 0.5 },
    { scaleX: -1 },
    { rotation: 1 },
    { bitmap: { ...SPRITE.bitmap } },
  ];
  for (const change of changes) {
    drawFrame({});
    expect(drawFrame(change)).toBe(true);
  }
  drawFrame({}, {});
  expect(drawFrame({})).toBe(true);
  list.invalidate();
  expect(drawFrame({})).toBe(true);
});
