import type { LocationKind, PlayerId } from "../identity";
import { KINDS } from "../model/descriptions";
import { Location } from "../model/location";
import type { Player } from "../model/player";

/** A hidden pit, which hurts a player who falls in. */
export class PeachPit extends Location {
  /** The id, name and map letter of a pit. */
  static readonly kind: LocationKind = KINDS.PeachPit;

  private fallen = new Set<PlayerId>();

  /** P1 to P3. A fall costs half the player's health. On any but the first, the player is carried Home first. */
  override enter(player: Player): void {
    super.enter(player);
    if (this.fallen.has(player.id)) player.moveTo(this.world.getHome());
    this.fallen.add(player.id);
    player.setHealth(player.getHealth() - Math.floor(player.getHealth() / 2));
  }
}
