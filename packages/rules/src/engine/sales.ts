import type { PlayerId } from "../identity";
import { PeachPit } from "../locations/peach-pit";
import { ROLES } from "../model/descriptions";
import { getBaseId, hasBaseId } from "../model/class-identity";
import type { Location } from "../model/location";
import {
  type Advice,
  completeSale,
  IMPLICIT_MEETING,
  type Meeting,
  proposeSale,
  type Seller,
  toAdvice,
} from "../model/meetings";
import type { Peach } from "../model/peach";
import type { Player } from "../model/player";
import type { Offer } from "../player-details";
import { PIT_ADVICE_SUBJECT, PitFinder } from "../players/pit-finder";
import type { Position } from "../position";
import { type Attempt, refuse } from "../refusal";
import { findPlayFrame, type MeetFrame } from "./frames";
import type { GameWorld } from "./game-world";
import { getRecord, getSeat } from "./player-record";
import { creditRival, FINDER_POINTS } from "./scoring";

const NO_SALE = refuse("noSale", "That advice is no longer for sale.");

/** M2 to M4: consent, offers and the cooldown after a sale, for any selling class. */
export class Sales {
  constructor(private readonly world: GameWorld) {}

  /**
   * Runs a seller's side of a meeting. Calling `buyer.learn` and taking peaches counts as a call of `sell`.
   */
  runMeeting(seller: Player, buyer: Player, meeting: Meeting, action: () => void): MeetFrame {
    const { world } = this;
    return world.encounters.runMeetFrame(seller, buyer, meeting, (frame) => {
      if (!world.derivesAllEvents || !world.registry.isModded(seller.role) || !isSellerRole(seller))
        return action();
      const held = [...buyer.pile.contents];
      const taught = (frame.taught = []);
      action();
      frame.taught = undefined;
      this.interpretImplicitSale(frame, taught, held);
    });
  }

  /**
   * Requests the seller's offer for `buyer`, who may be elsewhere. `interact` with a Thief is not a sale, so
   * it is skipped.
   */
  requestOffer(seller: Player, buyer: Player, meeting: Meeting): MeetFrame {
    return this.runMeeting(seller, buyer, meeting, () => {
      if ("adviceFor" in seller) proposeSale(seller as Seller, buyer, meeting);
      else if (buyer !== seller && getBaseId(buyer) !== ROLES.PeachThief.id) seller.interact(buyer, meeting);
    });
  }

  /** The open offers to `buyer`, with `isStale` on those that `acceptOffer` would refuse as `noSale`. */
  getOfferViews(buyer: Player): Offer[] {
    return getRecord(buyer).dealings.offers.map(({ from, ...offer }) =>
      this.isStale(offer, buyer, from) ? { ...offer, isStale: true } : offer,
    );
  }

  /** M4. The advice is recomputed from the position of the meeting. */
  acceptOffer(buyer: Player, sellerId: PlayerId): Attempt {
    const { world } = this;
    const offer = getRecord(buyer).dealings.offers.find(({ seller }) => seller === sellerId);
    if (!offer) return refuse("notHere", "There is nobody like that here to meet.");
    const seller = world.getPlayer(sellerId);
    if (!seller.isActive) return NO_SALE;
    const frame = this.requestOffer(seller, buyer, { askedBy: buyer, location: world.location(offer.from) });
    return frame.hasSold ? undefined : (frame.saleRefusal ?? NO_SALE);
  }

  /** Sells at once if the buyer consents, and otherwise leaves an offer. */
  sell(seller: Player, buyer: Player, proposed: Advice, explicitMeeting: Meeting | undefined): boolean {
    const { frame: current } = this.world.interpreter;
    const frame =
      current?.type === "meet" && current.player === seller && current.other === buyer ? current : undefined;
    const meeting = explicitMeeting ?? frame?.meeting ?? IMPLICIT_MEETING;
    const isOutOfReach = !frame && findPlayFrame(current) !== undefined && seller.location !== buyer.location;
    if (frame?.hasSold || isOutOfReach || !buyer.isActive) return false;
    const metAt = meeting.location ?? buyer.location;
    const advice = this.reviseAdvice(proposed, seller, buyer, metAt.at);
    if (!advice) return false;
    const { place: location, about, price } = advice;
    if (buyer.pile.count < price) {
      if (frame) frame.saleRefusal = refuse("cannotPay", `That advice costs ${price} peaches.`);
      return false;
    }
    if (!meeting.location && !buyer.dealings.isReadyFor(seller)) return false;
    const buysUnasked =
      getSeat(buyer).stance.buyAdvice && !buyer.knows(location) && !buyer.location.isSanctuary;
    if (meeting.askedBy !== buyer && !buysUnasked) {
      getRecord(buyer).dealings.addOffer({ seller: seller.id, about, price, from: buyer.at });
      seller.announce({ type: "offered", buyer: buyer.id, about, price });
      return false;
    }
    if (frame) Object.assign(frame, { hasSold: true, taught: undefined });
    this.exchange(seller, buyer, advice, metAt);
    return true;
  }

  /** It never calls `adviceFor`, because a mod's may have side effects, and views must have none. */
  private isStale(offer: Offer, buyer: Player, from: Position): boolean {
    if (this.world.behaviourVersion < 4) return false;
    const { about, price } = offer;
    const seller = this.world.getPlayer(offer.seller);
    if (!seller.isActive) return true;
    if (hasBaseId(seller, PitFinder.role) && about === PIT_ADVICE_SUBJECT)
      return !this.world.landmarks.some(
        (each) => hasBaseId(each, PeachPit.kind) && seller.knows(each) && !buyer.knows(each),
      );
    // A plugin that withholds advice does so for any proposed `place`.
    return !this.reviseAdvice({ place: buyer.location, about, price }, seller, buyer, from);
  }

  private reviseAdvice(
    proposed: Advice | undefined,
    seller: Player,
    buyer: Player,
    from: Position,
  ): Advice | undefined {
    let advice = proposed;
    for (const plugin of this.world.hooks.reviseAdvice)
      advice &&= plugin.reviseAdvice(advice, seller, buyer, from);
    return advice;
  }

  private exchange(seller: Player, buyer: Player, { place: location, price }: Advice, metAt: Location): void {
    const { world } = this;
    const payment = buyer.pile.takeOldest(price);
    buyer.dealings.conclude(seller);
    // Announced at `metAt`, since a remote acceptance must not reveal either player's current position.
    seller.announce({ type: "sold", buyer: buyer.id, price }, metAt);
    buyer.learn(location, "bought");
    for (const plugin of world.hooks.onSale) plugin.onSale(seller, buyer, location);
    const { scorecard } = getRecord(seller);
    const id = getBaseId(seller);
    if (id === ROLES.PitFinder.id) scorecard.points += FINDER_POINTS.sale;
    if (id === ROLES.SmartyPants.id) {
      scorecard.recordSale(buyer.id, location);
      creditRival(world, seller, payment);
    }
    completeSale(seller, buyer, location, payment);
  }

  /**
   * Refunds the payment and repeats the exchange as `sell`, which needs the buyer's consent. Locations taught
   * without payment are free.
   */
  private interpretImplicitSale(frame: MeetFrame, taught: readonly Location[], held: readonly Peach[]): void {
    const { player: seller, other: buyer } = frame;
    const [first] = taught;
    if (!first) return;
    const payment = frame.hasSold ? [] : seller.pile.takeEach(held);
    if (payment.length > 0) {
      const returned = new Set([...payment, ...buyer.pile.contents]);
      buyer.pile.replaceAll([...new Set([...held.filter((peach) => returned.has(peach)), ...returned])]);
      if (!this.sell(seller, buyer, toAdvice(first, payment.length), undefined)) return;
    }
    for (const location of taught.slice(Math.sign(payment.length))) buyer.learn(location);
  }
}

function isSellerRole(player: Player): boolean {
  const id = getBaseId(player);
  return id === ROLES.PitFinder.id || id === ROLES.SmartyPants.id;
}
