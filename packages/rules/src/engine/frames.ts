import type { Location } from "../model/location";
import type { Meeting } from "../model/meetings";
import type { Player } from "../model/player";
import type { Attempt } from "../refusal";

interface BaseFrame {
  readonly player: Player;
  readonly parent: CallFrame | undefined;
  /** The length of the event buffer when the frame began. */
  readonly eventIndex: number;
}

/** A location is acting on `player`. */
export interface EnterFrame extends BaseFrame {
  readonly type: "enter";
  readonly location: Location;
}

/** `player` is running its side of a meeting with `other`. */
export interface MeetFrame extends BaseFrame {
  readonly type: "meet";
  readonly other: Player;
  readonly meeting: Meeting;
  /** While defined, it collects the locations that `other` learns, which may be the goods of a sale. */
  taught: Location[] | undefined;
  hasSold: boolean;
  saleRefusal: Attempt;
}

/** The `play()` of `player` is running. */
export interface PlayFrame extends BaseFrame {
  readonly type: "play";
  hasStepped: boolean;
  /** The number of `move` calls denied because the turn has no step left. */
  deniedStepCount: number;
}

/** Thrown to end a `play()` that has made no error. A class guard must rethrow it. */
export class TurnInterrupt extends Error {}

/** Home is answering the call of `player`. */
export interface AnswerFrame extends BaseFrame {
  readonly type: "answer";
  readonly newHelpers: Player[];
}

/** One call from the engine into a class. It determines how the class's changes are interpreted. */
export type CallFrame = EnterFrame | MeetFrame | PlayFrame | AnswerFrame;

export type FrameStart<Each extends CallFrame> = Omit<Each, "parent" | "eventIndex">;

/** Returns the frame of the `play()` whose own code is running, directly or through `interact`. */
export function findPlayFrame(frame: CallFrame | undefined): PlayFrame | undefined {
  if (frame?.type === "meet") return findPlayFrame(frame.parent);
  return frame?.type === "play" ? frame : undefined;
}

/** Whether `frame` or any ancestor is a `play()` frame. */
export function isInPlay(frame: CallFrame | undefined): boolean {
  return frame !== undefined && (frame.type === "play" || isInPlay(frame.parent));
}
