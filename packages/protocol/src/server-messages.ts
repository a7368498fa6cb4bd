import type {
  BotPingPhrase,
  Colour,
  Ending,
  GameEvent,
  Mode,
  Position,
  Refusal,
  SeatId,
  Standing,
} from "@peaches/rules";
import type { ChartSample } from "./chart-sample";

export type PersonId = string;
/**
 * Identifies one version of a mod's text. A re-offered mod gets a new id, so the host accepts only the text
 * that they could read.
 */
export type ModId = string;

/** An event with its log text, using the room's display names. */
export type NarratedEvent = GameEvent & {
  readonly text: string;
  /** The seat that drove the event's player, if that is a Helper. */
  readonly playerSeat?: SeatId;
};

/** Causes that deal small damage every few rounds. */
const RECURRING_DAMAGE_CAUSES = ["fatigue", "lameness", "dark"];

/** Excludes moves and recurring damage, which the state shows and which would flood the log. */
export function isLoggedEvent(event: GameEvent): event is Exclude<GameEvent, { type: "moved" }> {
  return event.type !== "moved" && !(event.type === "hurt" && RECURRING_DAMAGE_CAUSES.includes(event.cause));
}

export interface ChatLine {
  readonly id: number;
  readonly person: PersonId;
  readonly name: string;
  readonly text: string;
  /** The sender's idempotency key. */
  readonly key?: string;
}

export interface PingMessage {
  readonly at: Position;
  readonly name: string;
  readonly colour: Colour;
  /** Absent for a plain ping. */
  readonly phrase?: BotPingPhrase;
}

export interface ModLogLine {
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

/** Every message that the server sends, by type. */
export interface ServerMessages {
  refused: Refusal & { readonly seq?: number; readonly key?: string };
  /** New events, sent after the patch that reflects them. */
  events: readonly NarratedEvent[];
  /** Recent events visible to the client's new view. Replaces the log. */
  history: readonly NarratedEvent[];
  chat: readonly ChatLine[];
  ping: PingMessage;
  /** The response to `chart`. */
  samples: readonly ChartSample[];
  /** The response to `readMod`. */
  modText: {
    readonly id: ModId;
    readonly name: string;
    readonly text: string;
    readonly imports?: readonly { readonly name: string; readonly text: string }[];
  };
  /** Log output of the receiver's own mods. */
  modLog: readonly ModLogLine[];
  /** The response to a `remove` that has a `key`. `isBanned` is false if the person only lost their seat. */
  removed: { readonly person: PersonId; readonly isBanned: boolean };
  /** The response to `heartbeat`, which confirms that the connection is alive. */
  heartbeat: undefined;
}

/** A seat's driver for part of a game: a person, their program, or the room's built-in bot. */
export interface CreditedDriver {
  readonly name: string;
  readonly driver: "human" | "bot";
  /** Absent for the built-in bot. */
  readonly person?: PersonId;
}

/** The part of a seat's score earned under one driver. */
export interface ScoreShare extends CreditedDriver {
  readonly score: number;
  readonly rounds: number;
  /** True if the person had Assist on for any accepted intent. */
  readonly assisted?: boolean;
}

/** `name` is that of the seat's longest-serving driver. */
export interface SeatResult extends Standing {
  /** Absent if that driver was the built-in bot. */
  readonly person?: PersonId;
  /** Absent if the built-in bot drove throughout, and in games that were stored without shares. */
  readonly shares?: readonly ScoreShare[];
}

export interface Award {
  readonly title: string;
  readonly seat: SeatId;
  readonly detail: string;
  /** Which of the seat's drivers won it. */
  readonly winner?: CreditedDriver;
}

/** The advantages that a person had during a game. */
export interface AdvantageFlags {
  readonly person: PersonId;
  readonly name: string;
  readonly sawWholeWorld: boolean;
  readonly changedSeats: boolean;
}

export type Grade = "A" | "B" | "C" | "D";

/** The evaluation of what one person did in one seat of a game of Peaches. */
export interface Assessment {
  readonly person: PersonId;
  readonly seat: SeatId;
  /** The score expected in the rounds that they drove. Absent if their role has none. */
  readonly par?: number;
  /** Absent without a par, and if they drove too few rounds. */
  readonly grade?: Grade;
  /** One thing to try next time. */
  readonly advice: string;
}

export interface Results extends Ending {
  readonly mode: Mode;
  readonly seed: string;
  readonly rounds: number;
  readonly seats: readonly SeatResult[];
  readonly awards: readonly Award[];
  readonly marks: readonly AdvantageFlags[];
  /** Droppy: the maximum achievable score. */
  readonly perfect?: number;
  /** In a game with dusk: 1 to 3 for a win, by the daylight left, and 0 for a loss. */
  readonly stars?: number;
  /** Absent in a Droppy race, and in games that were stored without them. */
  readonly assessments?: readonly Assessment[];
  /** The id in `GET /api/replays/ID`. Absent if the game could not be recorded. */
  readonly replay?: string;
}

/** The response to `GET /api/server`. */
export interface ServerInfo {
  /** The retention period of replays. */
  readonly keepDays: number;
}

/** An entry of `GET /api/rooms`. */
export interface ListedRoom {
  readonly code: string;
  readonly host: string;
  readonly mode: Mode;
  readonly playing: boolean;
  readonly people: number;
  readonly freeSeats: number;
}
