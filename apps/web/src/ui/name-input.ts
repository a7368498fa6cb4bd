import { isBlank, isSameName, isTooLong, LIMITS, normalizeText } from "@peaches/protocol";

export function validateName(inputText: string, takenNames: readonly string[]): string | undefined {
  if (isTooLong(inputText, LIMITS.name)) return `A name has at most ${LIMITS.name} characters.`;
  return takenNames.some((name) => isSameName(name, normalizeText(inputText)))
    ? "Somebody here has that name."
    : undefined;
}

/** A blank, overlong or duplicate `inputText` gives `nameBeforeEdit`, never a prefix that was valid on the way. */
export function resolveName(
  inputText: string,
  takenNames: readonly string[],
  nameBeforeEdit: string,
): string {
  const name = normalizeText(inputText);
  return isBlank(name) || validateName(inputText, takenNames) ? nameBeforeEdit : name;
}
