// W6, W7 and F2: what follows from a change of a player's health or load.
import type { Location } from "./location";
import type { Peach } from "./peach";
import type { Player } from "./player";
import { STATE } from "./state";
import { isBuiltInId } from "./descriptions";

export const FULL_HEALTH = 100;

/** Applies a `change` for which an event has already been announced. */
export function changeHealth(player: Player, change: number): void {
  const state = player[STATE];
  const mode = state.healthWrite;
  const health = Math.max(0, state.health + change);
  state.healthWrite = "reported";
  try {
    // A replayed change has been through the class's `setHealth` once.
    if (mode === "replayed") player.health = health;
    else player.setHealth(health);
  } finally {
    state.healthWrite = mode;
  }
  enforceLimits(player);
}

export function getMaxHealing(player: Player): number {
  const { observer, health } = player[STATE];
  return Math.max(0, observer.getMaxHealth() - health);
}

/**
 * Returns the player's effective capacity. A mod's own role may exceed the limit of the built-in that it
 * extends.
 */
export function getCapacity(player: Player): number {
  const { carryLimit, role } = player[STATE];
  const { capacity } = player;
  return capacity > carryLimit && isBuiltInId(role.id) ? carryLimit : capacity;
}

/** Puts a player with no health out, and spills what it cannot carry. */
export function enforceLimits(player: Player): void {
  const state = player[STATE];
  if (state.health > 0 || state.status !== "active") return spillExcess(player);
  state.status = "out";
  state.observer.onStatusChange(player);
  player.announce({ type: "wentOut" });
  spillExcess(player);
  state.observer.afterGoingOut(player);
}

export function spillExcess(player: Player): void {
  const { pile, status, location } = player[STATE];
  if (pile.count === 0) return;
  const capacity = status === "active" ? getCapacity(player) : 0;
  if (pile.count > capacity) putDown(location, pile.takeExcess(capacity), player, true);
}

/**
 * Passes `peaches` from `from` to `location`, and records the drop even if `receive` does not call `super`.
 */
export function putDown(location: Location, peaches: readonly Peach[], from: Player, spilled: boolean): void {
  const { observer } = from[STATE];
  observer.beforePutDown(location, peaches, from, spilled);
  location.receive(peaches, from, { spilled });
  observer.flushChanges();
}
