import type { Direction } from "@peaches/rules";
import { useRef } from "react";
import { useWindowEvent } from "../../ui/use-window-event";
import { COMMAND_KEYS, keyboardLayout, type KeyCommand, MOVEMENT_KEYS, resolveKeyCode } from "./key-bindings";

const KEY_CONSUMER_SELECTOR = "input, select, textarea, dialog, [role=log], [data-own-keys]";
const REPEAT_MS: Partial<Record<KeyCommand, number>> = { eat: 150 };
const IGNORES_SPACE_SELECTOR = "[type=radio], [type=range]";
const ACTIVATABLE_SELECTOR = "button, a, summary";

/** The resolved key code of `event`, or undefined if the browser or the focused element should handle it. */
function getGameKeyCode(event: KeyboardEvent): string | undefined {
  // Autofill dispatches a `keydown` that is a plain `Event` with no key.
  if (!(event instanceof KeyboardEvent) || event.isComposing) return undefined;
  if (event.ctrlKey || event.metaKey || event.altKey || event.getModifierState("AltGraph")) return undefined;
  const code = resolveKeyCode(event, keyboardLayout.get());
  return isHandledByElement(event.target instanceof Element ? event.target : document.body, code)
    ? undefined
    : code;
}

function isHandledByElement(target: Element, code: string): boolean {
  if (code === "Space" && target.matches(IGNORES_SPACE_SELECTOR)) return target.closest("dialog") !== null;
  const activatesTarget = ["Space", "Enter"].includes(code) && target.closest(ACTIVATABLE_SELECTOR) !== null;
  return activatesTarget || target.closest(KEY_CONSUMER_SELECTOR) !== null;
}

/**
 * Calls `onPress` once per press of `command`'s key. Commands in `REPEAT_MS` also repeat while it is held.
 */
export function useGameKey(command: KeyCommand | undefined, onPress: () => void): void {
  const lastPressAt = useRef(0);
  useWindowEvent("keydown", (event) => {
    if (!command || getGameKeyCode(event) !== COMMAND_KEYS[command]) return;
    event.preventDefault();
    if (event.repeat && event.timeStamp - lastPressAt.current < (REPEAT_MS[command] ?? Infinity)) return;
    lastPressAt.current = event.timeStamp;
    onPress();
  });
}

export interface MovementHandler {
  press(direction: Direction, withShift?: boolean): void;
  release(direction: Direction): void;
}

export function useMovementKeys(movement: MovementHandler): void {
  /** Keyed by `event.code`, because `event.key` can change while a key is down. */
  const heldKeys = useRef(new Map<string, Direction>());

  function releaseKey(code: string): void {
    const direction = heldKeys.current.get(code);
    heldKeys.current.delete(code);
    if (direction && ![...heldKeys.current.values()].includes(direction)) movement.release(direction);
  }

  function releaseAllKeys(): void {
    for (const code of heldKeys.current.keys()) releaseKey(code);
  }

  useWindowEvent("keydown", (event) => {
    // macOS sends no `keyup` while Cmd is down.
    if (event.metaKey) releaseAllKeys();
    const direction = MOVEMENT_KEYS[getGameKeyCode(event) ?? ""];
    if (!direction) return;
    event.preventDefault();
    // Movement returns focus from a button to the game, so that Space acts in the game again.
    if (document.activeElement instanceof HTMLButtonElement)
      document.querySelector<HTMLElement>("[role=application]")?.focus();
    if (event.repeat) return;
    releaseKey(event.code);
    heldKeys.current.set(event.code, direction);
    movement.press(direction, event.shiftKey);
  });
  // A release is handled whichever element has focus.
  useWindowEvent("keyup", (event) => releaseKey(event.code));
  // The context menu takes keyboard input, so `keyup` would be missed.
  useWindowEvent("contextmenu", (event) => event.defaultPrevented || releaseAllKeys());
  useWindowEvent("blur", releaseAllKeys);
}
