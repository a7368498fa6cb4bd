import type { Intent } from "../intent";
import type { Position } from "../position";
import type { Changes, Ending } from "../events";
import type { Identity, LocationKind, PlayerId, Role, SeatId } from "../identity";
import { type Refusal, refuse } from "../refusal";
import type { GameState } from "../state/game-state";
import type { LiveMap } from "../state/known-map";
import type { SeatView } from "../view";

/**
 * Incremented in each release in which the same intents, from the same saved game, can have a different
 * result.
 */
export const RULES_VERSION = 1;

/** What a bot returns: an intent, and optionally an explanation that spectators see. */
export interface Decision {
  /** What the bot does. */
  readonly intent: Intent;
  /** A short caption that changes only when the bot's objective does: "Going Home". */
  readonly goal?: string;
  /** Details of the current choice, in plain words: "Carrying 54, going Home round 2 pits". */
  readonly reason?: string;
  /** The cells that it plans to walk, the next one first. */
  readonly path?: readonly Position[];
}

/** Returns a plain copy of a decision with defaults filled in, for spectators and replays. */
export function normalizeDecision({
  intent,
  reason = "",
  goal = reason,
  path = [],
}: Decision): Required<Decision> {
  return { intent, goal, reason, path };
}

export const MODES = ["peaches", "droppy"] as const;
export type Mode = (typeof MODES)[number];

export type ActResult =
  | { readonly refusal: Refusal; readonly changes?: never; readonly decision?: never }
  /** `decision` describes the turn of a class that has its own `play()`. */
  | { readonly refusal?: never; readonly changes: Changes; readonly decision?: Decision };

export interface Standing extends Identity {
  readonly role: string;
  readonly score: number;
  /** The score that wins for a rival. */
  readonly goal?: number;
}

/** The descriptions of a game's roles and kinds of location. */
export interface Catalogue {
  readonly roles: readonly Role[];
  readonly locations: readonly LocationKind[];
}

export const GAME_OVER = refuse("gameOver", "The game is over.");
export const NO_SUCH_SEAT = refuse("noSuchSeat", "There is no such seat in this game.");
export const TURN_TAKEN = refuse("turnTaken", "You have had your turn in this round.");

/**
 * The interface of both games. In a round, people's intents are applied on arrival, then each bot or script
 * takes one turn in the order of `getTurnOrder`, and then `closeRound` is called.
 */
export interface Game {
  readonly mode: Mode;
  /** Rounds closed so far. */
  readonly round: number;
  readonly ending: Ending | undefined;
  readonly state: GameState<LiveMap>;
  readonly catalogue: Catalogue;
  /** The maximum possible score, if it is known. */
  readonly perfectScore: number | undefined;
  /** Applies an intent at once. A refused one changes nothing, and leaves the seat its turn. */
  act(seat: SeatId, intent: Intent): ActResult;
  /** Whether the seat can still take a turn in this round. */
  hasTurn(seat: SeatId): boolean;
  /** Whether the seat's player has a `play()` of its own, which `OWN_TURN` runs in place of a bot. */
  hasOwnLogic(seat: SeatId): boolean;
  /** Whether the `turns` pace should wait for this seat. */
  blocksRound(seat: SeatId): boolean;
  /** The seats that still have their turn, in the order in which bots and scripts take it. */
  getTurnOrder(): SeatId[];
  closeRound(): Changes;
  getView(seat: SeatId): SeatView;
  /** Returns the seat that drives or drove the player `id`, or the seat with that id. */
  findSeat(id: PlayerId | SeatId): Identity | undefined;
  /** Returns one standing for each seat that is not temporary, in order. */
  getStandings(): Standing[];
}

/** The read-only part of `Game`, which a mirror of a remote game also implements. */
export interface ReadonlyGame extends Omit<
  Game,
  "state" | "act" | "hasOwnLogic" | "closeRound" | "getTurnOrder" | "getView"
> {
  readonly state: GameState;
  save(): unknown;
}
