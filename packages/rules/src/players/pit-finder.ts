import type { Role } from "../identity";
import type { Home } from "../locations/home";
import { PeachPit } from "../locations/peach-pit";
import { ROLES } from "../model/descriptions";
import type { Location } from "../model/location";
import { type Advice, type Meeting, proposeSale, type Seller } from "../model/meetings";
import type { Peach } from "../model/peach";
import { Player } from "../model/player";
import { nearest, type Position } from "../position";
import { PeachHunter } from "./peach-hunter";

export const FINDER_CAPACITY = { weak: 10, weakBelowHealth: 30 } as const;
export const PIT_ADVICE_PRICE = 5;
export const PIT_ADVICE_SUBJECT = "a pit";

/** The team's scout, which finds pits and reports them at Home. `FinderBot` chooses its turns. */
export class PitFinder extends Player implements Seller {
  /** The Pit Finder's id, name and side. */
  static readonly role: Role = ROLES.PitFinder;

  /** N3. With less than 30 health it carries up to 10. */
  override get capacity(): number {
    return Math.min(
      super.capacity,
      this.health < FINDER_CAPACITY.weakBelowHealth ? FINDER_CAPACITY.weak : Infinity,
    );
  }

  /** N1. At Home it reports every pit that it knows. */
  override comeHome(home: Home): void {
    home.hearReport(this.getKnownPits());
  }

  override interact(other: Player, meeting?: Meeting): void {
    proposeSale(this, other, meeting);
  }

  /** N2. It sells a Hunter the nearest pit that it knows and the Hunter does not. */
  adviceFor(buyer: Player, from: Position): Advice | undefined {
    if (!(buyer instanceof PeachHunter)) return undefined;
    const place = nearest(
      from,
      this.getKnownPits().filter((pit) => !buyer.knows(pit)),
    );
    return place && { place, about: PIT_ADVICE_SUBJECT, price: PIT_ADVICE_PRICE };
  }

  /** Runs after each sale. */
  onSale(_buyer: Player, _place: Location, _payment: readonly Peach[]): void {}

  private getKnownPits(): Location[] {
    return this.world.landmarks.filter((location) => location instanceof PeachPit && this.knows(location));
  }
}
