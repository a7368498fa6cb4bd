import { type ReactElement, useId } from "react";

interface RadioGroupProps<Value> {
  readonly label: string;
  readonly options: readonly (readonly [value: Value, name: string])[];
  readonly value: Value | undefined;
  readonly disabled?: boolean;
  readonly hideLabel?: boolean;
  onChange(value: Value): void;
}

/** Radio buttons, styled as a segmented control. */
export function RadioGroup<Value extends string | number>(props: RadioGroupProps<Value>): ReactElement {
  const { label, options, value, disabled, hideLabel, onChange } = props;
  const groupId = useId();
  return (
    <div className="choice" role="radiogroup" aria-labelledby={groupId}>
      <span id={groupId} className={hideLabel ? "visually-hidden" : "choice-label"}>
        {label}
      </span>
      <div className="choice-options">
        {options.map(([option, name]) => (
          <label key={option}>
            <input
              type="radio"
              name={groupId}
              checked={option === value}
              disabled={disabled}
              onChange={() => onChange(option)}
            />
            <span>{name}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
