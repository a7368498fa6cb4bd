/** Why an intent had no effect. Programs may rely on `code`; `message` is for people. */
export interface Refusal {
  /** Identifies the cause, for programs. */
  readonly code: string;
  /** Explains the cause, for people. */
  readonly message: string;
}

/** The result of trying an action: a refusal, or undefined on success. */
export type Attempt = Refusal | undefined;

/** Returns a refusal. `code` identifies the cause for programs, and `message` explains it to the player. */
export function refuse(code: string, message: string): Refusal {
  return { code, message };
}

export function isRefusal(value: unknown): value is Refusal {
  if (typeof value !== "object" || value === null) return false;
  const { code, message } = value as Partial<Refusal>;
  return typeof code === "string" && typeof message === "string";
}
