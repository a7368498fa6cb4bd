import type { ReactElement, ReactNode } from "react";

interface SwitchProps {
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly children: ReactNode;
  onChange(checked: boolean): void;
}

export function Switch({ checked, disabled, children, onChange }: SwitchProps): ReactElement {
  return (
    <button
      type="button"
      className="switch"
      role="switch"
      aria-checked={checked}
      disabled={disabled}
      onClick={() => onChange(!checked)}
    >
      <span className="switch-track" aria-hidden="true" />
      {children}
    </button>
  );
}
