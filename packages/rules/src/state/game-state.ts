import type { SeatId } from "../identity";
import type { Size } from "../position";
import type { Settings } from "../settings";
import type { Self } from "../player-fields";
import type { DroppyView, HomeView } from "../view";
import type { KnownMap } from "./known-map";

/** The visibility scope of a view: one seat, the whole team, or the whole world with no fog. */
export type Viewpoint =
  | { readonly scope: "seat"; readonly seat: SeatId }
  | { readonly scope: "team" | "whole"; readonly seat?: undefined };

export const TEAM_VIEWPOINT: Viewpoint = { scope: "team" };
export const WHOLE_VIEWPOINT: Viewpoint = { scope: "whole" };

export function createSeatViewpoint(seat: SeatId): Viewpoint {
  return { scope: "seat", seat };
}

/**
 * The state of one seat, apart from its map. It is immutable. In a running game, each field of it
 * and of `you` stays the same object until its value changes.
 */
export interface SeatState {
  readonly role: string;
  readonly isOnTeam: boolean;
  /** Undefined in a Droppy race. */
  readonly you: Self | undefined;
  /** The seats whose player is in its sight. */
  readonly sees: readonly SeatId[];
  /** The seats whose player's health and position it always knows. */
  readonly follows: readonly SeatId[];
  readonly droppy: DroppyView | undefined;
}

export interface WorldFacts extends Size {
  readonly settings: Settings;
  readonly rough?: string;
}

export interface WorldState<Map extends KnownMap = KnownMap> {
  readonly facts: WorldFacts;
  readonly home: HomeView;
  getMap(viewpoint: Viewpoint): Map;
}

/** The complete state of a game at one moment. Live games and replays both implement it. */
export interface GameState<Map extends KnownMap = KnownMap> {
  /** Rounds closed so far. */
  readonly round: number;
  /** Undefined in a Droppy race. */
  readonly world: WorldState<Map> | undefined;
  /** The seats in play, in order. */
  readonly seats: readonly SeatId[];
  getSeatState(id: SeatId): SeatState;
}
