import type { PlayerId, Role } from "../identity";
import { BearsDen } from "../locations/bears-den";
import { PeachGrove } from "../locations/peach-grove";
import { PeachPit } from "../locations/peach-pit";
import { ROLES } from "../model/descriptions";
import { isA } from "../model/class-identity";
import type { Location } from "../model/location";
import { type Advice, type Meeting, proposeSale, type Seller } from "../model/meetings";
import type { Peach } from "../model/peach";
import { Player } from "../model/player";
import { nearest, type Position, samePosition } from "../position";
import { PeachHunter } from "./peach-hunter";
import { PeachThief } from "./peach-thief";
import { PitFinder } from "./pit-finder";

export const GROVE_ADVICE_PRICE = 7;
export const HAZARD_ADVICE_PRICE = 6;

const ADVICE_TYPES = [
  { customer: PeachHunter, kinds: [PeachGrove], about: "a grove", price: GROVE_ADVICE_PRICE },
  { customer: PitFinder, kinds: [PeachPit, BearsDen], about: "a pit or a den", price: HAZARD_ADVICE_PRICE },
];

/** A rival that knows the whole map and sells locations. `SmartyBot` chooses its turns. */
export class SmartyPants extends Player implements Seller {
  /** SmartyPants's id, name and side. */
  static readonly role: Role = ROLES.SmartyPants;

  /** What each buyer has bought, in order. */
  private sold = new Map<PlayerId, readonly Position[]>();

  /** S1. It knows every grove, pit and den. */
  override begin(): void {
    for (const location of this.world.landmarks) this.learn(location);
  }

  /** S4. It takes all of a Thief's peaches, and tries to sell to anybody else. */
  override interact(other: Player, meeting?: Meeting): void {
    if (!isA(other, PeachThief)) return proposeSale(this, other, meeting);
    while (other.numberOfPeaches() > 0) this.addPeach(other.getPeach());
  }

  /**
   * S2 and S3. Returns the nearest location, preferring unknown ones, and repeats none until the buyer has
   * bought all.
   */
  adviceFor(buyer: Player, from: Position): Advice | undefined {
    const adviceType = ADVICE_TYPES.find(({ customer }) => isA(buyer, customer));
    if (!adviceType) return undefined;
    const stock = this.world.landmarks.filter((location) =>
      adviceType.kinds.some((kind) => isA(location, kind)),
    );
    const bought = this.sold.get(buyer.id) ?? [];
    const boughtThisCycle = bought.slice(bought.length - (bought.length % stock.length));
    const unsold = stock.filter((location) => !boughtThisCycle.some((at) => samePosition(at, location.at)));
    const place =
      nearest(
        from,
        unsold.filter((location) => !buyer.knows(location)),
      ) ?? nearest(from, unsold);
    return place && { place, about: adviceType.about, price: adviceType.price };
  }

  /** Records what `buyer` has bought. */
  onSale(buyer: Player, place: Location, _payment?: readonly Peach[]): void {
    this.sold.set(buyer.id, [...(this.sold.get(buyer.id) ?? []), [...place.at]]);
  }
}
