import { type ReactElement, type RefObject, useEffect, useEffectEvent, useRef } from "react";
import { flushSync } from "react-dom";
import { getHistoryCommand } from "./undo-keys";

/**
 * Binds an uncontrolled input to `value`. Calls `onCommit` when editing ends, not at each key, so that typing
 * 12 does not first resize a map to 1 row. Editing ends on `change`, on a pointer press elsewhere, and when
 * the page is hidden.
 */
function useCommittedInput(
  value: string,
  onCommit: (text: string) => void,
): RefObject<HTMLInputElement | null> {
  const ref = useRef<HTMLInputElement>(null);
  const isDirty = useRef(false);

  const revertInput = useEffectEvent((input: HTMLInputElement) => {
    isDirty.current = false;
    input.value = value;
  });

  /** Returns false if the text is invalid. */
  const commitInput = useEffectEvent((input: HTMLInputElement): boolean => {
    if (!isDirty.current) return true;
    if (!input.reportValidity()) return false;
    const text = input.value.trim();
    flushSync(() => onCommit(text));
    // The owner may have refused or normalized the text.
    revertInput(input);
    return true;
  });

  useEffect(() => {
    const input = ref.current;
    if (!input) return;
    const controller = new AbortController();
    const options = { signal: controller.signal, capture: true };

    // `pointerdown` precedes `change`, and on iOS a press on a button does not blur the input at all.
    const handlePress = (event: Event): void => {
      if (!isDirty.current || event.target === input) return;
      const target = event.target as Element;
      const getBounds = (): string => JSON.stringify(target.getBoundingClientRect());
      const boundsBefore = getBounds();
      // Do not paint with the old value, or on a map that has just been resized under the pointer.
      if (!commitInput(input) || getBounds() !== boundsBefore) event.stopPropagation();
    };

    const handleKey = (event: KeyboardEvent): void => {
      if (!isDirty.current || !getHistoryCommand(event)) return;
      // Text is committed as an undo step, so that it can be redone. A partial number is only reverted.
      if (input.type !== "number") return void commitInput(input);
      event.preventDefault();
      event.stopPropagation();
      revertInput(input);
    };

    input.addEventListener("input", () => (isDirty.current = true), options);
    input.addEventListener("change", () => commitInput(input), options);
    input.addEventListener("keydown", handleKey, options);
    document.addEventListener("pointerdown", handlePress, options);
    document.addEventListener("visibilitychange", () => commitInput(input), options);
    window.addEventListener("popstate", () => commitInput(input), options);
    return () => controller.abort();
  }, []);

  useEffect(() => {
    if (ref.current) revertInput(ref.current);
  }, [value]);
  return ref;
}

interface NumberFieldProps {
  readonly label: string;
  readonly value: number | null;
  readonly min: number;
  readonly max: number;
  onChange(value: number): void;
  /** If given, the field is optional, and this is called when it is emptied. */
  onClear?(): void;
}

export function NumberField({ label, value, min, max, onChange, onClear }: NumberFieldProps): ReactElement {
  const inputRef = useCommittedInput(String(value ?? ""), (text) =>
    text === "" ? onClear?.() : onChange(Number(text)),
  );
  return (
    <label className="editor-field">
      <span>{label}</span>
      <input
        ref={inputRef}
        type="number"
        min={min}
        max={max}
        required={!onClear}
        placeholder={onClear && "Off"}
      />
    </label>
  );
}

interface TextFieldProps {
  readonly label: string;
  readonly value: string | undefined;
  readonly maxLength?: number;
  onChange(value: string | undefined): void;
}

export function TextField({ label, value = "", maxLength, onChange }: TextFieldProps): ReactElement {
  const inputRef = useCommittedInput(value, (text) => onChange(text || undefined));
  return (
    <label className="editor-field">
      <span>{label}</span>
      <input ref={inputRef} maxLength={maxLength} />
    </label>
  );
}
