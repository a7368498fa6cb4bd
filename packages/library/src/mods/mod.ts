import type { LocationClass, PlayerClass } from "@peaches/rules";

export type KindClass = LocationClass | PlayerClass;

/** One loaded file of a user's locations and roles. */
export interface Mod {
  /** The file name, for error messages. */
  readonly name: string;
  readonly exports: readonly unknown[];
  /** Formats an error thrown by the mod's code, starting with `name` and the source location. */
  describeThrow(thrown: unknown): string;
}

/** Receives a mod's runtime error. Unless it throws, the game continues. */
export type ErrorReporter = (error: unknown) => void;

export const rethrow: ErrorReporter = (error) => {
  throw error;
};

/** A mod has misused the library. The message is for its author. */
export class ModError extends Error {}

/** An error that costs a mod's bot its turn, and never stops a game. */
export class ModWarning extends ModError {}
