import type { Role } from "../identity";
import type { Turn } from "../intent";
import { ROLES } from "../model/descriptions";
import type { Location } from "../model/location";
import type { Peach } from "../model/peach";
import { Player } from "../model/player";
import type { RGB } from "../model/rgb";
import { STATE } from "../model/state";
import type { World } from "../model/world";
import { DIRECTIONS, step, stepsBetween } from "../position";
import type { Untyped } from "../validation";

/**
 * Created by Home to answer one call: it carries a basket to the caller, and walks back. The game then retires
 * it. Your own `class Helper extends Player` needs the same constructor parameters.
 */
export class Helper extends Player {
  /** The Helper's id, name and side. */
  static readonly role: Role = ROLES.Helper;

  /** The player whose call this Helper answers. */
  protected caller: Player | undefined;
  private isDone = false;

  /**
   * `location` is Home, `peaches` is the basket, and `caller` is the player who called. `new Helper(…)` gives an
   * instance of the class that has replaced this one in that world, if one has.
   */
  constructor(
    world: World,
    name: string,
    location: Location,
    peaches: Peach[],
    health: number,
    colour: RGB,
    caller?: Player,
  ) {
    super(world, name, location, peaches, health, colour);
    this.caller = caller;
    const Replacement = new.target === Helper && world[STATE].observer.getReplacement(Helper.role.id);
    if (Replacement)
      return new Replacement(world, name, location, peaches, health, colour, caller as Player) as Helper;
  }

  /** E1 and E2. It walks to its caller, and then Home. In a game, `HelperBot` chooses safer turns for it. */
  override play(turn?: Turn): Untyped {
    if (turn) return super.play(turn);
    const target = this.isDone || !this.caller ? this.world.getHome() : this.caller.getLocation();
    const distance = stepsBetween(this.at, target.at);
    const direction = DIRECTIONS.find((each) => stepsBetween(step(this.at, each), target.at) < distance);
    if (direction) this.move(direction);
    else if (this.caller) this.interact(this.caller);
  }

  /** E2. On meeting its caller it hands over every peach that it carries. */
  override interact(other: Player): void {
    if (other !== this.caller || this.isDone) return;
    while (this.numberOfPeaches() > 0) other.addPeach(this.getPeach());
    this.isDone = true;
  }

  /** E2. Runs if the call closes before the delivery. The Helper then takes the basket back. */
  recall(_why?: string): void {
    this.isDone = true;
  }

  /** E3. The basket is for the caller. */
  override payBear(): boolean {
    return false;
  }

  /** Sets the caller and the basket of a Helper that was created without them. */
  sendTo(caller: Player, basket: readonly Peach[]): void {
    this.caller = caller;
    this.receive(basket);
  }
}
