import { type Direction, DIRECTIONS } from "@peaches/rules";
import { type PointerEvent, type ReactElement, useState } from "react";
import { IconButton } from "../../ui/Button";
import type { MovementHandler } from "./use-keyboard";
import "./TouchPad.css";

const HORIZONTAL_DIRECTIONS: readonly Direction[] = ["left", "right"];

function getPointerDirection(event: PointerEvent, isHorizontalOnly: boolean): Direction {
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
  const [x, y] = [event.clientX - left - width / 2, event.clientY - top - height / 2];
  if (isHorizontalOnly || Math.abs(x) > Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

interface TouchPadProps {
  readonly movement: MovementHandler;
  /** Shows only left and right, for Droppy. */
  readonly isHorizontalOnly?: boolean;
}

/** On-screen direction pad. A pointer can slide between directions without lifting. */
export function TouchPad({ movement, isHorizontalOnly = false }: TouchPadProps): ReactElement {
  const [heldDirection, setHeldDirection] = useState<Direction>();

  function holdDirection(direction: Direction | undefined): void {
    if (direction === heldDirection) return;
    if (heldDirection) movement.release(heldDirection);
    if (direction) movement.press(direction);
    setHeldDirection(direction);
  }

  function tapDirection(direction: Direction): void {
    movement.press(direction);
    movement.release(direction);
  }

  return (
    <div
      className="touch-pad"
      role="group"
      aria-label="Arrows"
      data-sideways={isHorizontalOnly}
      onPointerDown={(event) => {
        if (event.button !== 0 || event.ctrlKey) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        holdDirection(getPointerDirection(event, isHorizontalOnly));
      }}
      onPointerMove={(event) => heldDirection && holdDirection(getPointerDirection(event, isHorizontalOnly))}
      onLostPointerCapture={() => holdDirection(undefined)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {(isHorizontalOnly ? HORIZONTAL_DIRECTIONS : DIRECTIONS).map((direction) => (
        <IconButton
          key={direction}
          icon="arrowUp"
          label={`Step ${direction}`}
          data-direction={direction}
          data-held={direction === heldDirection}
          // `detail` is 0 for a click from a keyboard or a screen reader.
          onClick={({ detail }) => detail === 0 && tapDirection(direction)}
        />
      ))}
    </div>
  );
}
