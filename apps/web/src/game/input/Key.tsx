import type { ReactElement } from "react";
import { Button, type ButtonProps } from "../../ui/Button";
import { useStore } from "../../ui/use-store";
import { COMMAND_KEYS, getKeyLabel, isLetterKey, keyboardLayout, type KeyCommand } from "./key-bindings";
import { useGameKey } from "./use-keyboard";

export function Key({ code }: { readonly code: string }): ReactElement {
  // Page translators would treat a single letter as a word.
  return (
    <kbd translate={isLetterKey(code) ? "no" : undefined}>{getKeyLabel(code, useStore(keyboardLayout))}</kbd>
  );
}

interface KeyButtonProps extends ButtonProps {
  readonly command: KeyCommand | undefined;
  onClick(): void;
}

/** A button with the keyboard shortcut of `command`, which it displays. */
export function KeyButton({ command, children, ...rest }: KeyButtonProps): ReactElement {
  useGameKey(command, rest.onClick);
  return (
    <Button {...rest}>
      {children}
      {command && (
        <span className="key-hint" aria-hidden="true">
          <Key code={COMMAND_KEYS[command]} />
        </span>
      )}
    </Button>
  );
}
