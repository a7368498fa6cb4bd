import type { Ending } from "../events";
import { isForager } from "../model/class-identity";
import type { GameWorld } from "../engine/game-world";
import { findResult } from "../engine/plugin";

/** Returns the ending at the end of this round, if any. A win takes precedence over a loss. */
export function findEnding({ home, hooks, round, seats, settings }: GameWorld): Ending | undefined {
  if (home.pile.count > settings.target) return { outcome: "won", cause: "target" };

  const roundLimit =
    findResult(hooks.getRoundLimit, (plugin) => plugin.getRoundLimit()) ?? settings.roundLimit;
  if (round >= roundLimit) return { outcome: "lost", cause: "roundLimit" };

  if (!hooks.canRevive.some((plugin) => plugin.canRevive())) {
    const foragers = seats.players.filter(isForager);
    if (foragers.length > 0 && foragers.every((player) => !player.isActive))
      return { outcome: "lost", cause: "allOut" };
  }

  return findResult(hooks.findEnding, (plugin) => plugin.findEnding());
}
