import type { PlayerId } from "../identity";
import type { Location } from "../model/location";
import type { Player } from "../model/player";
import { STATE } from "../model/state";
import type { Status } from "../player-fields";
import type { PlayerDealings } from "./dealings";
import type { Perception } from "./perception";
import type { Scorecard } from "./scoring";
import type { Seat } from "./seat";

/** The engine's state for one player, independent of its class. */
export interface PlayerRecord {
  readonly seat: Seat;
  readonly start: Location;
  readonly perception: Perception;
  readonly dealings: PlayerDealings;
  readonly scorecard: Scorecard;
  /** The round in which it last went out. */
  wentOutIn: number;
  /** A Helper's caller, which is passed to its constructor again when the game is restored. */
  caller: PlayerId | undefined;
}

export function getRecord(player: Player): PlayerRecord {
  return player[STATE].record as PlayerRecord;
}

export function getSeat(player: Player): Seat {
  return getRecord(player).seat;
}

export function getPerception(player: Player): Perception {
  return getRecord(player).perception;
}

export function getStatus(player: Player): Status {
  return player[STATE].status;
}

export function setStatus(player: Player, status: Status): void {
  player[STATE].status = status;
  player[STATE].observer.onStatusChange(player);
}

/** Sets the health with no event, and without running the class's `setHealth`. */
export function resetHealth(player: Player, health: number): void {
  player[STATE].health = health;
  getSeat(player).invalidate();
}

/** False for a Helper who has retired or is gone. */
export function isInWorld(player: Player): boolean {
  return player[STATE].record !== undefined && getSeat(player).player === player;
}
