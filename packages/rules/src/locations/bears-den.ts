import type { LocationKind, PlayerId } from "../identity";
import { BEAR_TOLL, KINDS, MAUL_DAMAGE } from "../model/descriptions";
import { Location } from "../model/location";
import type { Player } from "../model/player";

/** A hidden den, whose bear takes a toll of peaches or hurts the player. */
export class BearsDen extends Location {
  /** The id, name and map letter of a den. */
  static readonly kind: LocationKind = KINDS.BearsDen;

  private friends = new Set<PlayerId>();

  /** B1 to B3. The bear takes 2 peaches and remembers the player as a friend, or takes 25 health. */
  override enter(player: Player): void {
    super.enter(player);
    if (this.friends.has(player.id)) return;
    if (player.payBear(BEAR_TOLL)) this.friends.add(player.id);
    else player.setHealth(player.getHealth() - MAUL_DAMAGE);
  }
}
