import { expect, it } from "vitest";
import { getHistoryCommand } from "./undo-keys";

it.each([
  ["QWERTY", { key: "z", code: "KeyZ" }, "undo"],
  ["QWERTY with Shift", { key: "Z", code: "KeyZ", shiftKey: true }, "redo"],
  ["QWERTZ", { key: "z", code: "KeyY" }, "undo"],
  ["AZERTY", { key: "w", code: "KeyZ" }, undefined],
  ["Dvorak", { key: ";", code: "KeyZ" }, undefined],
  ["Russian", { key: "я", code: "KeyZ" }, "undo"],
  ["Greek", { key: "υ", code: "KeyY" }, "redo"],
  ["Polish AltGr", { key: "ż", code: "KeyZ", altKey: true }, undefined],
])("maps Ctrl and a key on %s", (_layout, press, expected) => {
  const modifiers = { ctrlKey: true, metaKey: false, altKey: false, shiftKey: false };
  expect(getHistoryCommand({ ...modifiers, ...press })).toBe(expected);
});
