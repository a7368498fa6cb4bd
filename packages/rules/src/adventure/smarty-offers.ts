import type { PlayerEvent } from "../events";
import type { PlayerId } from "../identity";
import { hasBaseId } from "../model/class-identity";
import type { Location } from "../model/location";
import { PeachGrove } from "../locations/peach-grove";
import { PeachHunter } from "../players/peach-hunter";
import { PeachThief } from "../players/peach-thief";
import type { Player } from "../model/player";
import { SmartyPants } from "../players/smarty-pants";
import { type Position, stepsBetween } from "../position";
import type { Advice } from "../model/meetings";
import { Plugin } from "../engine/plugin";
import { revealSafePath } from "./safe-path";
import { getPerception, getRecord } from "../engine/player-record";
import { GreatTreesPlugin } from "./great-trees";

/** A location with fewer peaches is never offered as a tip. */
export const MIN_TIP_PEACHES = 30;
/**
 * Added to each distance, in steps, so that a near grove with few peaches does not outrank a far richer one.
 */
const DISTANCE_OFFSET = 8;

/**
 * SmartyPants makes an offer to every player in sight. A Hunter is offered only locations
 * with at least `MIN_TIP_PEACHES`, and also gets a safe path.
 */
export class SmartyOffersPlugin extends Plugin {
  static override readonly setting = "smartyCallsEvery";
  override readonly storageKey = "callingOut";
  override readonly state = {
    lastPitchedIn: new Map<PlayerId, number>(),
  };

  override onEvent(seller: Player, event: PlayerEvent): void {
    const { type } = event;
    if ((type === "offered" || type === "sold") && hasBaseId(seller, SmartyPants.role))
      this.state.lastPitchedIn.set(event.buyer, this.world.round);
  }

  override onRoundEnd(): void {
    const { seats, round, settings, sales } = this.world;
    const sellerSeat = seats.withPlayers.find(({ baseId }) => baseId === SmartyPants.role.id);
    const seller = sellerSeat?.player;
    if (!sellerSeat || !seller?.isActive) return;
    for (const seat of seats.withPlayers) {
      const buyer = seat.player;
      if (!buyer || !seat.hasInSight(sellerSeat.at)) continue;
      const isDue =
        round >= (this.state.lastPitchedIn.get(buyer.id) ?? -Infinity) + (settings.smartyCallsEvery ?? 0);
      if (isDue && buyer.isActive && getPerception(buyer).canSee(seller))
        sales.requestOffer(seller, buyer, {});
    }
  }

  override reviseAdvice(advice: Advice, seller: Player, buyer: Player, from: Position): Advice | undefined {
    if (!isTipSale(seller, buyer)) return advice;
    const tip = this.chooseTip(buyer, from);
    return tip && { ...tip, price: advice.price };
  }

  /** Returns the location unknown to `buyer` that has the best ratio of peaches to distance from `from`. */
  private chooseTip(buyer: Player, from: Position): Omit<Advice, "price"> | undefined {
    const { grid, seats } = this.world;
    const stashes = seats.players
      .filter((player) => hasBaseId(player, PeachThief.role))
      .map((thief) => getRecord(thief).start);
    let best: Location | undefined;
    let bestValue = 0;
    for (const location of grid.findLandmarks(isGrove).concat(stashes)) {
      const crop = this.countCrop(location);
      if (crop < MIN_TIP_PEACHES) continue;
      const value = crop / (DISTANCE_OFFSET + stepsBetween(from, location.at));
      if (value <= bestValue || buyer.knows(location)) continue;
      best = location;
      bestValue = value;
    }
    return best && { place: best, about: this.describeTip(best) };
  }

  override onSale(seller: Player, buyer: Player, location: Location): void {
    if (!isTipSale(seller, buyer)) return;
    getPerception(buyer).observeLocation(location);
    revealSafePath(this.world, buyer, location);
  }

  private countCrop(location: Location): number {
    return location.pile.count + (this.world.findPlugin(GreatTreesPlugin)?.countCrop(location) ?? 0);
  }

  private describeTip(location: Location): string {
    if (!hasBaseId(location, PeachGrove.kind)) return "the way to the Thief's stash";
    return this.countCrop(location) > location.pile.count
      ? "the way to a great tree"
      : "the way to a rich grove";
  }
}

function isGrove(location: Location): boolean {
  return hasBaseId(location, PeachGrove.kind);
}

function isTipSale(seller: Player, buyer: Player): boolean {
  return hasBaseId(seller, SmartyPants.role) && hasBaseId(buyer, PeachHunter.role);
}
