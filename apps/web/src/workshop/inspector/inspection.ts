// What the worker records for the inspector, as plain data. A `position` is a replay's: a number of steps.
import type { DroppyFailurePoint, GameFailurePoint } from "@peaches/checker";
import type { PlayerId, Position, SeatId } from "@peaches/rules";

export interface SourceLine {
  readonly file: string;
  readonly line?: number;
}

/** Each value that a field has had, as text, and the position at which it got it. */
export interface FieldHistory {
  readonly name: string;
  readonly isProvided: boolean;
  readonly positions: number[];
  /** Undefined while the field is deleted. */
  readonly texts: (string | undefined)[];
}

export interface RecordedCall {
  /** The position that the call's step led to. */
  readonly position: number;
  /** Such as `enter(Ann)`. */
  readonly text: string;
  /** Undefined for a provided class's method. */
  readonly definition: SourceLine | undefined;
  /** The number of calls on the same object that were running. */
  readonly depth: number;
  /** The returned value, if any. */
  result?: string;
  hasThrown?: boolean;
  /** The number of later calls of this method in this step, which are not listed. */
  omittedCount?: number;
}

export interface InspectedObject {
  readonly type: "location" | "player" | "droppy";
  /** Such as "Ann" or "Grove [1,2]". */
  readonly label: string;
  readonly className: string;
  /** Undefined for a built-in class. */
  readonly definition: SourceLine | undefined;
  /** The nearest provided class, which the reference describes. */
  readonly providedClassName: string;
  readonly playerId?: PlayerId;
  readonly seat?: SeatId;
  readonly at?: Position;
  readonly isEmptyGround?: boolean;
  /** The position at which it joined the game. */
  readonly firstPosition: number;
  readonly fields: FieldHistory[];
  readonly calls: RecordedCall[];
}

export interface Inspection {
  readonly objects: readonly InspectedObject[];
  /** The last position recorded, if the recording reached its size limit before the game ended. */
  readonly lastPosition?: number;
}

interface FailureTexts {
  readonly rule: string;
  readonly expectedText: string;
  readonly actualText: string;
}

export type GameFailure = FailureTexts & GameFailurePoint;

export interface DroppyFailure extends FailureTexts, Omit<DroppyFailurePoint, "instance"> {
  /** Where the user's class defines `method`. */
  readonly definition: SourceLine | undefined;
  readonly ownFields: readonly { readonly name: string; readonly text: string }[];
}

export type RuleFailure = GameFailure | DroppyFailure;
