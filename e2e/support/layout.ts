import { expect, type Locator, type Page } from "@playwright/test";

/** The minimum width and height of a control on a touch screen. */
const MIN_TOUCH_TARGET_PX = 44;

/** Runs in the browser. */
function findLayoutErrors(minTouchTargetPx: number) {
  const CONTROLS = "button, a[href], input, select, textarea, summary, label.button, [role=button]";
  const minSizePx = matchMedia("(any-pointer: coarse)").matches ? minTouchTargetPx : 0;
  const { clientWidth, clientHeight, scrollWidth } = document.documentElement;
  const errors = scrollWidth > clientWidth ? [`The page is ${scrollWidth} px wide`] : [];
  const top = document.querySelector("dialog[open]") ?? document.body;
  const isVisible = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".visually-hidden, [inert]");
  const getName = (element: Element) => element.ariaLabel ?? (element.textContent || element.outerHTML);
  const isScrollable = (element: Element | null): boolean =>
    element !== null &&
    (element === document.documentElement
      ? getComputedStyle(element).overflowY !== "hidden"
      : getComputedStyle(element).overflowY === "auto" || isScrollable(element.parentElement));

  const controls = [...top.querySelectorAll(CONTROLS)].filter(isVisible);
  for (const control of controls) {
    const { width, height } = control.getBoundingClientRect();
    const size = [width, height].map(Math.round);
    if (Math.min(...size) < minSizePx) errors.push(`"${getName(control)}" is ${size.join(" by ")} px`);
  }
  for (const element of [...controls, ...[...top.querySelectorAll("p, bdi")].filter(isVisible)]) {
    const box = element.getBoundingClientRect();
    const overflowsX = box.left < -1 || box.right > clientWidth + 1;
    const overflowsY = (box.top < -1 || box.bottom > clientHeight + 1) && !isScrollable(element);
    if (overflowsX || (overflowsY && controls.includes(element)))
      errors.push(`"${getName(element)}" is off the screen`);
  }
  return errors;
}

/** No control or name is off the screen and, on a touch screen, none is smaller than `MIN_TOUCH_TARGET_PX`. */
export function expectLayoutToFit(page: Page) {
  return expect.poll(() => page.evaluate(findLayoutErrors, MIN_TOUCH_TARGET_PX)).toEqual([]);
}

/** Runs in the browser. */
function findOverlaps(element: Element, selector: string) {
  // An element has its final size only after its animations.
  for (const animation of document.getAnimations())
    if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
  const own = element.getBoundingClientRect();
  const overlaps = ({ left, right, top, bottom }: DOMRect) =>
    left < own.right && own.left < right && top < own.bottom && own.top < bottom;
  return [...document.querySelectorAll(selector)]
    .filter((other) => !other.contains(element) && !element.contains(other))
    .filter((other) => other.checkVisibility() && overlaps(other.getBoundingClientRect()))
    // A card hides the summary in whose grid area it lies.
    .filter((other) => getComputedStyle(other.parentElement ?? other).opacity !== "0")
    .map(({ className }) => className);
}

/** Asserts that `locator` overlaps no card or button. It does not retry, since a banner disappears by itself. */
export async function expectNoOverlap(locator: Locator) {
  expect(await locator.evaluate(findOverlaps, ".card, .button")).toEqual([]);
}

/** Asserts that no element covers the centre of `control`. Unlike a click, it does not wait for an overlay to close. */
export async function expectTopmost(control: Locator) {
  const isTopmost = await control.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  expect(isTopmost).toBe(true);
}
