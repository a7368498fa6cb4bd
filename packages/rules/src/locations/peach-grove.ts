import type { LocationKind, PlayerId } from "../identity";
import { KINDS } from "../model/descriptions";
import { Location } from "../model/location";
import type { Player } from "../model/player";

export const STING_CHANCE = 1 / 2;
export const STING_DAMAGE = 5;

/** A grove of peach trees. Its `traits` are `trees`, a number, and `bees`, a boolean. */
export class PeachGrove extends Location {
  /** The id, name and map letter of a grove. */
  static readonly kind: LocationKind = KINDS.PeachGrove;

  private entries = new Map<PlayerId, number>();

  /** G2. On a player's n-th entry, n bees each sting with probability ½. */
  override enter(player: Player): void {
    super.enter(player);
    const beeCount = (this.entries.get(player.id) ?? 0) + 1;
    this.entries.set(player.id, beeCount);
    if (!this.traits.bees) return;
    let stingCount = 0;
    for (let bee = 0; bee < beeCount; bee++) if (this.world.random.chance(STING_CHANCE)) stingCount++;
    if (stingCount > 0) player.setHealth(player.getHealth() - stingCount * STING_DAMAGE);
  }
}
