import { type ReactElement, useId, useState } from "react";
import { Button } from "../ui/Button";

interface SendButtonProps {
  readonly label: string;
  readonly hint: string;
  readonly disabled?: boolean;
  /** Rejects with a user-facing message. */
  onSend(): Promise<void>;
}

/** A button that sends classes to a room, with a status message beside it. */
export function SendButton({ label, hint, disabled, onSend }: SendButtonProps): ReactElement {
  const [isSending, setSending] = useState(false);
  const [errorMessage, setErrorMessage] = useState<string>();
  const hintId = useId();

  function handleClick(): void {
    if (isSending) return;
    setSending(true);
    setErrorMessage(undefined);
    onSend()
      .catch((error: Error) => setErrorMessage(error.message))
      .finally(() => setSending(false));
  }

  return (
    <>
      <Button tone="leaf" disabled={disabled} aria-describedby={hintId} onClick={handleClick}>
        {label}
      </Button>
      <small id={hintId} role="status" className={errorMessage && "problem"}>
        {isSending ? "The room is trying it out…" : (errorMessage ?? hint)}
      </small>
    </>
  );
}
