import type { Role } from "../identity";
import { ROLES } from "../model/descriptions";
import { isForager } from "../model/class-identity";
import { Player } from "../model/player";

export const STEAL_CHANCE = 3 / 4;

/** A rival that steals peaches from the players that it meets. `ThiefBot` chooses its turns. */
export class PeachThief extends Player {
  /** The Thief's id, name and side. */
  static readonly role: Role = ROLES.PeachThief;

  /** T2 and T3. It steals one peach with probability ¾, again and again, and eats the first at once. */
  override interact(other: Player): void {
    if (!isForager(other)) return;
    for (let stolenCount = 0; this.isActive && other.numberOfPeaches() > 0; stolenCount++) {
      if (!this.world.random.chance(STEAL_CHANCE)) return;
      if (stolenCount === 0) this.eat(other.getPeach());
      else this.addPeach(other.getPeach());
    }
  }
}
