import { expect, test } from "vitest";
import { COMMAND_KEYS, getKeyLabel, MOVEMENT_KEYS, resolveKeyCode } from "./key-bindings";

const KEY_CODES = [..."QWERTYUIOPASDFGHJKL"]
  .map((letter) => `Key${letter}`)
  .concat("Semicolon", ...[..."ZXCVBNM"].map((letter) => `Key${letter}`), "Comma", "Period", "Slash");
const createLayout = (letters: string) =>
  new Map([...letters].map((letter, index) => [KEY_CODES[index], letter]));
const LATIN_LAYOUTS = {
  QWERTY: createLayout("qwertyuiopasdfghjkl;zxcvbnm,./"),
  AZERTY: createLayout("azertyuiopqsdfghjklmwxcvbn,;:!"),
  Dvorak: createLayout("',.pyfgcrlaoeuidhtns;qjkxbmwvz"),
  Colemak: createLayout("qwfpgjluy;arstdhneiozxcvbkm,./"),
};
const RUSSIAN_LAYOUT = createLayout("йцукенгшщзфывапролджячсмитьбю.");
const UNKNOWN_LAYOUT = new Map();
const LETTER_KEYS = [...Object.keys(MOVEMENT_KEYS), ...Object.values(COMMAND_KEYS)].filter((code) =>
  KEY_CODES.includes(code),
);

test.each(Object.entries(LATIN_LAYOUTS))(
  "on %s, each displayed letter resolves to its command's key code",
  (_, keyboard) => {
    for (const reportedLayout of [keyboard, UNKNOWN_LAYOUT, LATIN_LAYOUTS.QWERTY]) {
      for (const expected of LETTER_KEYS) {
        const label = getKeyLabel(expected, reportedLayout);
        const [code, key] = [...keyboard].find(([, letter]) => letter.toUpperCase() === label) ?? ["", ""];
        expect(resolveKeyCode({ code, key }, reportedLayout)).toBe(expected);
        // With Caps Lock on.
        expect(resolveKeyCode({ code, key: key.toUpperCase() }, reportedLayout)).toBe(expected);
      }
    }
  },
);

test.each([
  ["Dvorak, where the browser tells the layout", LATIN_LAYOUTS.Dvorak, LATIN_LAYOUTS.Dvorak],
  ["AZERTY, where it does not", LATIN_LAYOUTS.AZERTY, UNKNOWN_LAYOUT],
  ["a Russian keyboard", RUSSIAN_LAYOUT, UNKNOWN_LAYOUT],
])("on %s, every key resolves by physical position", (_, keyboard, reportedLayout) => {
  const resolvedCodes = LETTER_KEYS.map((code) =>
    resolveKeyCode({ code, key: String(keyboard.get(code)) }, reportedLayout),
  );
  expect(resolvedCodes).toEqual(LETTER_KEYS);
});

test.each([
  ["the number pad's Enter", "NumpadEnter", "Enter", COMMAND_KEYS.chat],
  ["Caps Lock made into Escape", "CapsLock", "Escape", COMMAND_KEYS.stop],
  ["a letter that an input method holds back", "KeyE", "Process", COMMAND_KEYS.eat],
  ["an input method's wide space", "Space", "\u3000", COMMAND_KEYS.act],
  ["a letter from a keyboard on the screen, which has no place", "", "e", COMMAND_KEYS.eat],
])("%s resolves to the expected key code", (_, code, key, expected) => {
  expect(resolveKeyCode({ code, key }, UNKNOWN_LAYOUT)).toBe(expected);
});

test("the number pad moves with Num Lock on or off", () => {
  for (const key of ["8", "ArrowUp"])
    expect(MOVEMENT_KEYS[resolveKeyCode({ code: "Numpad8", key }, UNKNOWN_LAYOUT)]).toBe("up");
});
