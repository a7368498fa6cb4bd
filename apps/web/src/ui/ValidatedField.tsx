import { type ComponentProps, type ReactElement, useId } from "react";

interface ValidatedFieldProps extends ComponentProps<"input"> {
  readonly label: string;
  /** Undefined while the value is valid. */
  readonly errorMessage: string | undefined;
}

/** A labelled text input, with its validation error under it. */
export function ValidatedField({ label, errorMessage, ...rest }: ValidatedFieldProps): ReactElement {
  const errorId = useId();
  return (
    <div className="field">
      <label>
        <span>{label}</span>
        <input aria-invalid={errorMessage !== undefined} aria-describedby={errorId} {...rest} />
      </label>
      <p id={errorId} className="problem" aria-live="polite">
        {errorMessage}
      </p>
    </div>
  );
}
