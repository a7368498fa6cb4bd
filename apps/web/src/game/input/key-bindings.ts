import type { Direction } from "@peaches/rules";
import { Store } from "@peaches/client/store";

// Keys are identified by physical position, as in `KeyboardEvent.code`.
export const MOVEMENT_KEYS: Readonly<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
  Numpad8: "up",
  Numpad2: "down",
  Numpad4: "left",
  Numpad6: "right",
};

/** The keyboard shortcut (hotkey) of each command. */
export const COMMAND_KEYS = {
  act: "Space",
  eat: "KeyE",
  call: "KeyC",
  flag: "KeyF",
  buy: "KeyB",
  accept: "KeyY",
  decline: "KeyU",
  drop: "KeyG",
  wait: "KeyX",
  ping: "KeyP",
  pingCome: "Digit4",
  pingDanger: "Digit5",
  pingTake: "Digit6",
  map: "KeyM",
  look: "KeyL",
  firstCall: "Digit1",
  secondCall: "Digit2",
  thirdCall: "Digit3",
  // Options are shown only in the world, and calls only on standby.
  firstOption: "Digit1",
  secondOption: "Digit2",
  thirdOption: "Digit3",
  basket: "KeyK",
  dash: "KeyR",
  plank: "KeyT",
  lantern: "KeyN",
  actionV: "KeyV",
  actionH: "KeyH",
  actionJ: "KeyJ",
  actionI: "KeyI",
  chat: "Enter",
  stop: "Escape",
  // Puzzles have no chat, purse or mods, so these commands reuse their keys.
  undo: "Backspace",
  retry: "KeyR",
  hint: "KeyH",
  next: "Enter",
} as const;

export type KeyCommand = keyof typeof COMMAND_KEYS;

/** Maps a `KeyboardEvent.code` to the character printed on that key. */
type KeyboardLayout = ReadonlyMap<string, string>;

const LETTER_KEYS = [...Object.keys(MOVEMENT_KEYS), ...Object.values(COMMAND_KEYS)].filter(isLetterKey);

export function isLetterKey(code: string): boolean {
  return code.startsWith("Key");
}

/** The label of the key `code`. Letters missing from `layout` default to QWERTY. */
export function getKeyLabel(code: string, layout: KeyboardLayout): string {
  if (!isLetterKey(code)) return code.replace("Digit", "").replace("Backspace", "⌫");
  return (layout.get(code) ?? code.slice("Key".length)).toUpperCase();
}

/**
 * Resolves a key event to a code in `MOVEMENT_KEYS` or `COMMAND_KEYS`. A letter that the UI displays matches
 * by character. Any other letter matches by physical position, which preserves W A S D on AZERTY and
 * non-Latin layouts.
 */
export function resolveKeyCode(
  { key, code }: Pick<KeyboardEvent, "key" | "code">,
  layout: KeyboardLayout,
): string {
  const labelledCode = LETTER_KEYS.find((candidate) => getKeyLabel(candidate, layout) === key.toUpperCase());
  if (labelledCode) return labelledCode;
  if (key === " " || code === "Space") return "Space";
  // Named keys match by `key`: there are two Enter keys, and Caps Lock is often remapped to Escape.
  if (key in MOVEMENT_KEYS || key === "Enter" || key === "Escape") return key;
  return code;
}

const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<KeyboardLayout> } };

/** The user's keyboard layout. Only Chromium reports it, and only in a secure context. */
export const keyboardLayout = new Store<KeyboardLayout>(new Map());

keyboard?.getLayoutMap?.().then(
  (layoutMap) => keyboardLayout.set(layoutMap),
  () => undefined,
);
