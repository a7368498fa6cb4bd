import { getDistance, lerpPoint, type Point } from "../geometry";

const DRAG_THRESHOLD_PIXELS = 8;
const LONG_PRESS_MS = 500;
const WHEEL_PIXELS_TO_DOUBLE = 400;
const PIXELS_PER_WHEEL_LINE = 32;
const SECONDARY_BUTTON = 2;

interface GestureHandlers {
  onTap(at: Point, isSecondary: boolean): void;
  /** `at` is undefined when the mouse leaves. */
  onHover(at: Point | undefined): void;
  /** Returns whether the map was panned. If not, the press can still count as a tap. */
  onDrag(x: number, y: number): boolean;
  onZoom(factor: number, anchor: Point): void;
}

/** Converts mouse, pen and touch input on `element` into taps, drags and zooms, until `signal` aborts. */
export function addGestureListeners(
  element: HTMLElement,
  handlers: GestureHandlers,
  signal: AbortSignal,
): void {
  const pointers = new Map<number, Point>();
  /** The start point of the current press, while it can still be a tap. */
  let tapStart: Point | undefined;
  let longPressTimer: number | undefined;

  const getEventPoint = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });

  function cancelTap(): void {
    tapStart = undefined;
    window.clearTimeout(longPressTimer);
  }

  function handlePointerDown(event: PointerEvent): void {
    const at = getEventPoint(event);
    cancelTap();
    // Ctrl+click is a right click on macOS.
    if (event.button === SECONDARY_BUTTON || (event.button === 0 && event.ctrlKey))
      return handlers.onTap(at, true);
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at);
    if (pointers.size > 1) return;
    tapStart = at;
    if (event.pointerType === "mouse") return;
    longPressTimer = window.setTimeout(() => {
      cancelTap();
      handlers.onTap(at, true);
    }, LONG_PRESS_MS);
  }

  function handlePointerMove(event: PointerEvent): void {
    const at = getEventPoint(event);
    if (event.pointerType === "mouse") handlers.onHover(at);
    const last = pointers.get(event.pointerId);
    if (!last || (tapStart && getDistance(tapStart, at) < DRAG_THRESHOLD_PIXELS)) return;
    window.clearTimeout(longPressTimer);
    pointers.set(event.pointerId, at);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other)
      handlers.onZoom(
        getDistance(at, other) / Math.max(1, getDistance(last, other)),
        lerpPoint(at, other, 0.5),
      );
    else if (handlers.onDrag(at.x - last.x, at.y - last.y)) cancelTap();
  }

  function handlePointerUp(event: PointerEvent): void {
    pointers.delete(event.pointerId);
    if (tapStart && event.type === "pointerup") handlers.onTap(tapStart, false);
    cancelTap();
  }

  function handleWheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    handlers.onZoom(2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE), getEventPoint(event));
  }

  element.addEventListener("pointerdown", handlePointerDown, { signal });
  element.addEventListener("pointermove", handlePointerMove, { signal });
  element.addEventListener("pointerup", handlePointerUp, { signal });
  element.addEventListener("pointercancel", handlePointerUp, { signal });
  element.addEventListener("pointerleave", () => handlers.onHover(undefined), { signal });
  element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  element.addEventListener("wheel", handleWheel, { signal, passive: false });
  signal.addEventListener("abort", cancelTap);
}
