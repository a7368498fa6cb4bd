import { expect } from "@playwright/test";
import { expectLayoutToFit } from "./layout";
import type { User } from "./user";

type Cell = readonly [row: number, col: number];

/** Runs in the browser. */
async function findPlayLayoutErrors([[row, col], radius]: readonly [Cell, number]) {
  await new Promise((resolve) => requestAnimationFrame(resolve));
  const canvas = document.querySelector<HTMLElement>(".stage canvas");
  const world = document.querySelector(".play-world")?.getBoundingClientRect();
  if (!canvas || !world) return ["The play screen is not shown"];
  const [originX, originY, cellPixels] = String(canvas.dataset.camera).split(",").map(Number);
  const errors: string[] = [];

  const [left, top] = [originX + (col - radius) * cellPixels, originY + (row - radius) * cellPixels];
  const size = (2 * radius + 1) * cellPixels;
  if (!(left >= world.left && top >= world.top && left + size <= world.right && top + size <= world.bottom))
    errors.push(`Cell ${row},${col} or a neighbour is outside the world area`);
  // The camera keeps every target, or an arrow to it, in the world area, so nothing may overlap that.
  for (const element of document.querySelectorAll(
    ".play :is(.card, .button, .team-strip, .counters, .droppy-field)",
  )) {
    const box = element.getBoundingClientRect();
    if (box.left < world.right && world.left < box.right && box.top < world.bottom && world.top < box.bottom)
      errors.push(`"${element.className}" overlaps the world area`);
  }
  if (document.elementFromPoint(left + size / 2, top + size / 2) !== canvas)
    errors.push(`Cell ${row},${col} takes no tap`);

  for (const control of document.querySelectorAll(".play :is(button, .droppy-field)")) {
    const { x, y, width, height } = control.getBoundingClientRect();
    const isHit = (fraction: number) =>
      control.contains(document.elementFromPoint(x + width * fraction, y + height * fraction));
    if (![0.2, 0.5, 0.8].every(isHit))
      errors.push(`"${control.ariaLabel ?? control.textContent}" takes no tap`);
  }
  const cardCount = document.querySelectorAll("[data-area=card] .card").length;
  return cardCount > 1 ? [...errors, `${cardCount} cards are visible`] : errors;
}

/** Asserts that nothing covers the cells within `radius` of `cell`, the world area or any control. */
export async function expectPlayScreenClear({ page }: User, cell: Cell, radius: number) {
  await expect
    .poll(() => page.evaluate(findPlayLayoutErrors, [cell, radius] as const), { intervals: [20] })
    .toEqual([]);
  await expectLayoutToFit(page);
}

/** Taps `cell` where the orchard's canvas draws it, once the camera is at rest. */
export async function tapCell({ page, canvas }: User, [row, col]: Cell) {
  const [originX, originY, cellPixels] = await canvas.evaluate(async ({ dataset }) => {
    for (let previous; previous !== dataset.camera;) {
      previous = dataset.camera;
      await new Promise((resolve) => requestAnimationFrame(resolve));
    }
    return String(dataset.camera).split(",").map(Number);
  });
  await page.touchscreen.tap(originX + (col + 0.5) * cellPixels, originY + (row + 0.5) * cellPixels);
}
