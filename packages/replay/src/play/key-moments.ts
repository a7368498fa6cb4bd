import type { GameEvent } from "@peaches/rules";

export type KeyMomentType =
  | "call"
  | "rescue"
  | "theft"
  | "sale"
  | "out"
  | "deposit"
  | "fall"
  | "shake"
  | "lantern"
  | "dusk"
  | "end";

export interface KeyMoment {
  readonly position: number;
  /** The round in which it happened, from 1. */
  readonly round: number;
  readonly type: KeyMomentType;
  readonly text: string;
}

/** The fraction of the target from which a deposit is a key moment. */
const LARGE_DEPOSIT_FRACTION = 0.05;

/** Returns undefined for an event that has no timeline marker. */
export function getKeyMomentType(event: GameEvent, target: number | undefined): KeyMomentType | undefined {
  switch (event.type) {
    case "called":
      return event.isForLoad ? undefined : "call";
    case "rescued":
      return event.isForLoad ? undefined : "rescue";
    case "stole":
      return event.count > 0 ? "theft" : undefined;
    case "sold":
      return "sale";
    case "wentOut":
      return "out";
    case "boardEnded":
      // No `target` means a race, in which the end of a board eliminates its catcher.
      return target === undefined ? "out" : undefined;
    case "deposited":
      return event.count >= (target ?? 0) * LARGE_DEPOSIT_FRACTION ? "deposit" : undefined;
    case "lamed":
      return "fall";
    case "shook":
      return "shake";
    case "bought":
      return event.ware === "lantern" ? "lantern" : undefined;
    case "dusk":
      return event.stage === "falling" ? "dusk" : undefined;
    case "ended":
      return "end";
    default:
      return undefined;
  }
}
