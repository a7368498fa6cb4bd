// The structured values in a player's fields.
import type { PlayerId } from "./identity";
import type { Position } from "./position";

/** The keys reserved for custom actions. A player has at most one action on each. */
export const ACTION_KEYS = ["V", "H", "J", "I"] as const;
export type ActionKey = (typeof ACTION_KEYS)[number];

export const ACTION_NAME_PATTERN = /^(?!constructor$)[a-z][a-z\d-]{0,23}$/;

export const MAX_COUNTERS = 3;
/** The maximum length of an action's or a counter's label. */
export const MAX_LABEL_LENGTH = 24;

/** Something that the `use` intent can do now. */
export interface ActionView {
  /** The value for the `action` of a `use` intent. */
  readonly name: string;
  /** The text of its button. */
  readonly label: string;
  /** Its keyboard shortcut. */
  readonly key: ActionKey;
  /** Whether the built-in bots do it, and people are advised to. */
  readonly isAdvised: boolean;
}

/** A value that a mod's role shows beside its health. */
export interface Counter {
  /** The counter's name. */
  readonly label: string;
  /** The number or word that is shown. */
  readonly value: number | string;
}

/** The effects of accepting. The rules apply them, so they always match what the player is shown. */
export interface Terms {
  /** Peaches that the asker gets from the other. */
  readonly price: number;
  /** Peaches that the other gets from the asker. */
  readonly gives: number;
  /** Health that the other gains. */
  readonly heals: number;
}

/** An open question, which waits for an `accept` or a `decline` intent. */
export interface Question extends Terms {
  /** The id of the player who asks. */
  readonly asker: PlayerId;
  /** The question, as people read it. */
  readonly text: string;
  /** Whether the asker is a team-mate. */
  readonly isFromTeamMate: boolean;
  /** The last round in which it can be answered. */
  readonly until: number;
}

/** Where a player who is now out of sight was last seen. */
export interface Sighting {
  /** The id of the player who was seen. */
  readonly player: PlayerId;
  /** The id of that player's role. */
  readonly role: string;
  /** The position, as `[row, col]`. */
  readonly at: Position;
  /** The round of the sighting. */
  readonly round: number;
}

/** An open offer of advice. */
export interface Offer {
  /** The id of the player who offers it. */
  readonly seller: PlayerId;
  /** What is for sale, in words: "a grove". */
  readonly about: string;
  /** The price in peaches. */
  readonly price: number;
  /** The last round in which `interact` accepts it. */
  readonly until: number;
  /** Present if the seller is out, or has nothing left to show this player. `interact` is then refused. */
  readonly isStale?: boolean;
}

/** The call that a Helper is answering. */
export interface Mission {
  /** The id of the player who called. */
  readonly caller: PlayerId;
  /** `delivering` until the hand-over or the end of the call, then `returning`. */
  readonly stage: "delivering" | "returning";
  /** Whether the basket has been handed over. */
  readonly delivered: boolean;
  /** The round at whose end the Helper is recalled, if `callPatience` is set. */
  readonly until?: number;
}
