import type { Replaceable, VerdictStatus } from "@peaches/checker";

export interface ClassCheckRequest {
  /** The built-in that `entry` must replace. */
  readonly classId: Replaceable;
  /** A key of `texts`. */
  readonly entry: string;
  /** The files that `entry` may import, by name. */
  readonly texts: Readonly<Record<string, string>>;
}

export interface ClassCheckResult {
  /** By rule id. Empty if the file does not load. */
  readonly statuses: Readonly<Record<string, VerdictStatus>>;
  /** Why the file does not load, or the limit that stopped its check. */
  readonly problem?: string;
}

/** A request to the guest program that checks a class. `entry` is a module's id. */
export type CheckGuestRequest =
  | { readonly type: "loadClass"; readonly entry: string; readonly classId: Replaceable }
  | { readonly type: "checkRule"; readonly ruleId: string };
