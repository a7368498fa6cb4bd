import type { MouseEvent, ReactElement } from "react";
import { Button, type ButtonProps } from "./Button";
import { useExpiringList } from "./use-expiring-list";

const FEEDBACK_MS = 2000;

interface CopyButtonProps extends ButtonProps {
  /** The text, or a function that computes it on click and returns undefined on failure. */
  readonly text: string | (() => string | undefined);
}

export function CopyButton({ text, children, ...rest }: CopyButtonProps): ReactElement {
  const [attempts, recordAttempt] = useExpiringList<{ copied: boolean }>(FEEDBACK_MS);
  const lastAttempt = attempts.at(-1);
  async function handleClick({ currentTarget }: MouseEvent<HTMLElement>): Promise<void> {
    const resolvedText = typeof text === "string" ? text : text();
    recordAttempt({ copied: resolvedText !== undefined && (await copyText(resolvedText, currentTarget)) });
  }
  return (
    <Button icon={lastAttempt?.copied ? "check" : "copy"} onClick={handleClick} {...rest}>
      <span aria-live="polite">
        {lastAttempt ? (lastAttempt.copied ? "Copied" : "Could not copy") : children}
      </span>
    </Button>
  );
}

async function copyText(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text, button);
  }
}

/**
 * Fallback for insecure contexts, which lack `navigator.clipboard`. The textarea is inserted beside `button`,
 * because a modal dialog makes the rest of the page inert.
 */
function copyBySelecting(text: string, button: HTMLElement): boolean {
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "visually-hidden",
  });
  button.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  return copied;
}
