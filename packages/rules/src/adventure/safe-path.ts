import type { Location } from "../model/location";
import type { Player } from "../model/player";
import { isRoughCell } from "../state/pit-risk";
import { floodFill, tracePath } from "../engine/flood-fill";
import type { GameWorld } from "../engine/game-world";
import { getPerception } from "../engine/player-record";

/**
 * Marks as pit-free, on the player's map, the rough cells of the shortest path to `to` that avoids hidden
 * locations.
 */
export function revealSafePath(world: GameWorld, player: Player, to: Location): void {
  const steps = floodFill(world, player.location.cell, (cell) => !world.grid.getFeature(cell)?.kind.hidden);
  for (const cell of tracePath(world, steps, to.cell)) {
    if (isRoughCell(world, cell)) getPerception(player).markPitFree(cell);
  }
}
