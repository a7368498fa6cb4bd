import type { PlayerId } from "../identity";
import type { Player } from "../model/player";
import type { Position } from "../position";
import type { Attempt } from "../refusal";
import type { Offer } from "../player-details";
import type { Self } from "../player-fields";
import type { Dealings, Proposal } from "../model/meetings";
import type { GameWorld } from "./game-world";
import { getRecord, getSeat } from "./player-record";
import { findResult } from "./plugin";

export const OFFER_ROUNDS = 12;
export const NO_COOLDOWNS: Self["cooldowns"] = Object.freeze({});

interface OpenOffer extends Offer {
  /** The position of the meeting, from which the advice is recomputed on acceptance. */
  readonly from: Position;
}

export interface SavedDealings {
  readonly readyIn: readonly (readonly [PlayerId, number])[];
  readonly offers: readonly OpenOffer[];
}

/** One player's cooldowns with other players, and the offers that it has received. */
export class PlayerDealings implements Dealings {
  private readyIn = new Map<PlayerId, number>();
  private offersBySeller = new Map<PlayerId, OpenOffer>();
  /** The last round in which any offer is open. */
  private lastOfferRound = 0;
  private cachedCooldowns = NO_COOLDOWNS;
  /** The first round in which `cachedCooldowns` is stale. */
  private cooldownsExpireIn = Infinity;

  constructor(
    private readonly world: GameWorld,
    private readonly owner: Player,
  ) {}

  /** The same object until a cooldown starts or ends. */
  get cooldowns(): Self["cooldowns"] {
    const { round } = this.world;
    if (round < this.cooldownsExpireIn) return this.cachedCooldowns;
    const active = [...this.readyIn].filter(([, readyRound]) => readyRound > round);
    this.cooldownsExpireIn = Math.min(...active.map(([, readyRound]) => readyRound));
    return (this.cachedCooldowns = active.length > 0 ? Object.fromEntries(active) : NO_COOLDOWNS);
  }

  /** False if no offer can be open. */
  get mayHaveOffers(): boolean {
    return this.world.round <= this.lastOfferRound;
  }

  get offers(): OpenOffer[] {
    return [...this.offersBySeller.values()].filter((offer) => offer.until >= this.world.round);
  }

  isReadyFor(other: Player): boolean {
    return this.world.round >= (this.readyIn.get(other.id) ?? 0);
  }

  canAsk(other: Player): boolean {
    return this.world.hooks.canAsk.some((plugin) => plugin.canAsk(this.owner, other));
  }

  ask(other: Player, proposal: Proposal): Attempt {
    const { hooks } = this.world;
    return findResult(hooks.ask, (plugin) => plugin.ask(this.owner, this.world.getPlayer(other.id), proposal))
      ?.refusal;
  }

  conclude(other: Player): void {
    this.startCooldown(other);
    getRecord(other).dealings.startCooldown(this.owner);
  }

  private startCooldown(other: Player): void {
    this.readyIn.set(other.id, this.world.round + this.world.settings.meetAgainAfter);
    this.cooldownsExpireIn = 0;
    this.offersBySeller.delete(other.id);
    getSeat(this.owner).invalidate();
  }

  addOffer(offer: Omit<OpenOffer, "until">): void {
    this.lastOfferRound = this.world.round + OFFER_ROUNDS;
    this.offersBySeller.set(offer.seller, { ...offer, until: this.lastOfferRound });
    getSeat(this.owner).invalidate();
  }

  save(): SavedDealings {
    return { readyIn: [...this.readyIn], offers: [...this.offersBySeller.values()] };
  }

  restore(saved: SavedDealings): void {
    this.readyIn = new Map(saved.readyIn);
    this.cooldownsExpireIn = 0;
    this.offersBySeller = new Map(saved.offers.map((offer) => [offer.seller, offer]));
    this.lastOfferRound = Math.max(0, ...saved.offers.map(({ until }) => until));
  }
}
