import { isForager } from "../model/class-identity";
import { FULL_HEALTH } from "../model/health";
import type { Player } from "../model/player";
import { Plugin } from "../engine/plugin";

/** A Hunter or Finder who enters Home is healed to `FULL_HEALTH`. */
export class RestPlugin extends Plugin {
  static override readonly setting = "restAtHome";

  override afterStep(player: Player): void {
    const { home, calls } = this.world;
    if (player.location !== home || !isForager(player) || !player.isActive) return;
    const amount = player.heal(Math.max(0, FULL_HEALTH - player.health));
    if (amount > 0) player.announce({ type: "rested", amount });
    calls.cancel(player, "callerWell");
  }
}
