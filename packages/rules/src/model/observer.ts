import type { Discovery, PlayerEvent } from "../events";
import type { PlayerId } from "../identity";
import type { Turn } from "../intent";
import type { Direction } from "../position";
import type { Attempt, Refusal } from "../refusal";
import type { RoleNotes } from "../player-fields";
import type { Notes } from "../view";
import type { Location } from "./location";
import type { Advice, Dealings, Meeting } from "./meetings";
import type { Peach } from "./peach";
import type { Player, PlayerClass } from "./player";

/**
 * The model's only interface to the engine, which derives events, scores, calls and fog from these
 * notifications. `STANDALONE_OBSERVER` implements it outside a game.
 */
export interface WorldObserver {
  // Changes
  /** `requestedHealth` is defined for a direct write, which has no event yet. */
  onHealthChange(player: Player, previousHealth: number, requestedHealth: number | undefined): void;
  afterSetHealth(player: Player): void;
  afterAddPeach(player: Player): void;
  /** `peaches`, which `from` held, are about to land at `location`. */
  beforePutDown(location: Location, peaches: readonly Peach[], from: Player, isSpilled: boolean): void;
  afterPutDown(location: Location, count: number, from: Player): void;
  beforeLocationChange(player: Player, destination: Location): void;
  afterLocationChange(player: Player, origin: Location): void;
  /** A class has been handed the mutable list of a location's players. */
  onPlayersShared(location: Location): void;
  onArrive(player: Player, location: Location): void;
  onEnterHome(player: Player): void;
  onStatusChange(player: Player): void;
  afterGoingOut(player: Player): void;
  onEvent(player: Player, event: PlayerEvent, location: Location): void;
  /** Derives the events for whatever has changed so far. */
  flushChanges(): void;

  // The stages of a step
  allowStep(player: Player, direction: Direction): boolean;
  /** Called after `peach` has left its pile. If it returns false, the observer has put the peach back. */
  allowMeal(player: Player, peach: Peach): boolean;
  /** Returns the refusal, or undefined if the attempt spends the turn. */
  onEntryRefused(player: Player, location: Location, refusal: Refusal): Attempt;
  /** Moves the player out of its location and into `destination`, which acts on it. */
  step(player: Player, destination: Location): void;
  afterEnter(player: Player): void;
  afterStep(player: Player): void;

  // Requests
  carry(player: Player, destination: Location): void;
  interact(player: Player, other: Player, meeting: Meeting): void;
  acceptOffer(buyer: Player, seller: PlayerId): Attempt;
  sell(seller: Player, buyer: Player, advice: Advice, meeting?: Meeting): boolean;
  /** Returns a refusal if `player` may not call for help now. */
  refuseCall(player: Player): Attempt;
  requestHelp(player: Player): void;
  learn(player: Player, location: Location, how: Discovery | undefined): void;
  /** Handles a turn that the model does not implement. */
  performTurn(player: Player, turn: Turn): Attempt;

  // Queries
  knows(player: Player, location: Location): boolean;
  isWillingToPay(player: Player): boolean;
  isSanctuary(location: Location): boolean;
  getMaxHealth(): number;
  getScore(player: Player): number;
  getRoleNotes(player: Player): RoleNotes;
  getLocationNotes(location: Location, player: Player): Notes;
  getDealings(player: Player): Dealings;
  /** The class that has replaced a built-in role, if one has. */
  getReplacement(roleId: string): PlayerClass | undefined;
}
