import { type ReactElement, type Ref, useState } from "react";
import { getPlayerName, savePlayerName } from "../storage/identity";
import { resolveName, validateName } from "./name-input";
import { ValidatedField } from "./ValidatedField";

interface NameFieldProps {
  readonly ref?: Ref<HTMLInputElement>;
  /** The name that the room assigned, which may differ from the requested one. */
  readonly assignedName?: string;
  readonly takenNames?: readonly string[];
  onChange?(name: string): void;
}

/** Saves the name on each input, because a tap on a button may not blur the field. */
export function NameField({ ref, assignedName, takenNames = [], onChange }: NameFieldProps): ReactElement {
  const getCurrentName = (): string => assignedName ?? getPlayerName();
  const [inputText, setInputText] = useState(getCurrentName);
  const [nameBeforeEdit, setNameBeforeEdit] = useState(getCurrentName);
  const errorMessage = validateName(inputText, takenNames);

  function handleInput(text: string): void {
    setInputText(text);
    savePlayerName(resolveName(text, takenNames, nameBeforeEdit));
    onChange?.(getPlayerName());
  }

  function handleBlur(): void {
    const name = resolveName(inputText, takenNames, nameBeforeEdit);
    setNameBeforeEdit(name);
    if (!errorMessage) setInputText(name);
  }

  return (
    <ValidatedField
      label="Your name"
      errorMessage={errorMessage}
      ref={ref}
      value={inputText}
      dir="auto"
      autoComplete="nickname"
      spellCheck={false}
      onChange={(event) => handleInput(event.target.value)}
      onFocus={(event) => event.target.select()}
      onBlur={handleBlur}
    />
  );
}
