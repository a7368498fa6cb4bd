// A ping points at a cell for the team. It is no intent, so it changes nothing in the game.
import type { SeatId } from "./identity";
import type { Position } from "./position";

/** The phrases that a person can send. */
export const PING_PHRASES = ["come", "danger", "take"] as const;
export type PingPhrase = (typeof PING_PHRASES)[number];

/** A bot answers `come`, and a ping without a phrase, with `coming`, and the others with `understood`. */
export const BOT_PING_PHRASES = [...PING_PHRASES, "coming", "understood"] as const;
export type BotPingPhrase = (typeof BOT_PING_PHRASES)[number];

/** A ping from the built-in bot of `seat`. */
export interface BotPing {
  readonly seat: SeatId;
  readonly at: Position;
  readonly phrase: BotPingPhrase;
}
