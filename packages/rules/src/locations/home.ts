import type { LocationKind, PlayerId } from "../identity";
import { KINDS } from "../model/descriptions";
import { FULL_HEALTH } from "../model/health";
import { CALL_FOR_HELP_UPGRADE, Location } from "../model/location";
import type { Peach } from "../model/peach";
import type { Player } from "../model/player";
import { parseColour } from "../model/rgb";
import { Helper } from "../players/helper";

export const BASKET_SIZE = 5;

/** Keeps the team's stockpile, and answers its calls for help. */
export class Home extends Location {
  /** The id, name and map letter of Home. */
  static readonly kind: LocationKind = KINDS.Home;

  /** How many peaches each player has brought, by id. */
  deposits: Record<PlayerId, number> = {};

  /** The number of peaches at Home. */
  get stockpile(): number {
    return this.numberOfPeaches();
  }

  /** H2. Adds `count` to the deposits of `player`. */
  override recordDeposit(player: Player, count: number): void {
    this.deposits[player.id] = (this.deposits[player.id] ?? 0) + count;
  }

  /**
   * H3. Sends a new Helper with the best `basketSize` peaches. While the stockpile is empty, the call waits.
   */
  override callForHelp(player: Player, location: Location, basketSize: number = BASKET_SIZE): void {
    if (typeof location === "number") throw new TypeError(CALL_FOR_HELP_UPGRADE);
    if (this.numberOfPeaches() > 0) this.createHelper(player, this.pile.takeBest(basketSize));
  }

  createHelper(caller?: Player, basket: Peach[] = []): Helper {
    const world = caller?.getWorld() ?? this.world;
    const helper = new Helper(
      world,
      "Helper",
      this,
      basket,
      FULL_HEALTH,
      parseColour(Helper.role.colour),
      caller,
    );
    world.addPlayer(helper);
    return helper;
  }
}
