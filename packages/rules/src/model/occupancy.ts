// Keeps each player's `location` consistent with each location's list of players.
import type { Location } from "./location";
import type { Player } from "./player";
import { STATE } from "./state";

/** Shared by nearly every location. */
export const NO_PLAYERS = Object.freeze([]) as unknown as Player[];

export function removeFromList(location: Location, player: Player): void {
  const state = location[STATE];
  if (state.players === NO_PLAYERS || !state.players.includes(player)) return;
  state.players = state.players.length === 1 ? NO_PLAYERS : state.players.filter((other) => other !== player);
}

/** Moves a player between two lists. Neither location acts on it. */
export function changeLocation(player: Player, destination: Location): void {
  const state = player[STATE];
  const origin = state.location;
  const target = destination[STATE];
  state.observer.beforeLocationChange(player, destination);
  if (origin !== destination) removeFromList(origin, player);
  if (!target.players.includes(player))
    target.players = target.players === NO_PLAYERS ? [player] : [...target.players, player];
  state.location = destination;
  state.observer.afterLocationChange(player, origin);
}

/** Puts a player on a location without entering it, as at the start of a game. */
export function placePlayer(player: Player, location: Location): void {
  player[STATE].enteredLocation = location;
  changeLocation(player, location);
}

/**
 * Repairs a list that a class has edited: removes duplicates and absent players, and adds any of `candidates`
 * who are in `location`.
 */
export function repairPlayerList(location: Location, candidates: readonly Player[]): void {
  const state = location[STATE];
  const players = [...new Set([...state.players, ...candidates])];
  state.players = players.filter((player) => player?.[STATE]?.location === location);
}
