import type { PlayerEvent } from "../events";
import type { PlayerId } from "../identity";
import { hasBaseId, isForager } from "../model/class-identity";
import type { Intent } from "../intent";
import { type Attempt, refuse } from "../refusal";
import { HelperSeat, isOnStandby } from "../engine/helper-seat";
import type { HomeView } from "../view";
import type { Location } from "../model/location";
import type { Peach } from "../model/peach";
import { Helper } from "../players/helper";
import { CALL_HEALTH_THRESHOLD, type Player } from "../model/player";
import type { RoleNotes } from "../player-fields";
import type { Seat } from "../engine/seat";
import { type Handled, type Mutable, Plugin } from "../engine/plugin";
import { getSeat } from "../engine/player-record";
import { putDown } from "../model/health";

interface Load {
  readonly carrier: Player;
  readonly picker: Player;
  readonly peaches: readonly Peach[];
}

/** Peaches that the picker keeps, for eating or a bear's toll. */
export const PICKER_RESERVE = 5;
/** The smallest load that a Helper takes. */
export const MIN_LOAD = 11;
/** The most peaches that one Helper carries for others. */
export const MAX_LOAD = 200;

/**
 * Returns how many of its `peaches` a player hands to a seated Helper that brings `basket` peaches and
 * already holds `carried` for others.
 */
export function getHandOverCount(peaches: number, basket: number, carried = 0): number {
  const count = Math.min(MAX_LOAD - carried, peaches - Math.max(0, PICKER_RESERVE - basket));
  return count >= MIN_LOAD ? count : 0;
}

/** Returns the fewest peaches for which a player may call a carrier. A Helper takes no less than `MIN_LOAD`. */
export function getMinCarrierLoad(carrierLoad: number): number {
  return Math.max(carrierLoad, MIN_LOAD);
}

/**
 * A seated Helper carries Home the load of any Hunter or Finder that it meets, and each deposit
 * is credited to the picker. Teammates see each other's peach counts. With `carrierLoad`, a laden player may call for it.
 */
export class LoadsPlugin extends Plugin {
  static override readonly setting = "carryLoads";
  override readonly storageKey = "loads";
  override readonly state = {
    loads: [] as Load[],
    /** The player rescued in the current step, whose basket must not be taken back as a load. */
    justRescued: undefined as PlayerId | undefined,
  };

  countCarriedPeaches(player: Player): number {
    return countPeaches(this.state.loads.filter(({ carrier }) => carrier === player));
  }

  private get hasCarrier(): boolean {
    return this.world.settings.carrierLoad !== null && this.world.seats.inPlay.some(isCarrierSeat);
  }

  override extendHomeView(home: Mutable<HomeView>): void {
    if (this.hasCarrier) home.hasCarrier = true;
  }

  /** `LamenessPlugin` has already handled a lame player's call. */
  override intercept({ player }: Seat, intent: Intent): Handled | undefined {
    if (intent.type !== "call" || !player || !isForager(player)) return undefined;
    const { carrierLoad } = this.world.settings;
    if (carrierLoad === null || player.health < CALL_HEALTH_THRESHOLD) return undefined;
    return this.hasCarrier
      ? { refusal: this.callCarrier(player, getMinCarrierLoad(carrierLoad)) }
      : undefined;
  }

  /** A temporary Helper carries no load, so only a seat answers a call for a carrier. */
  override shouldHoldCall(caller: Player): boolean {
    return this.world.calls.isForLoad(caller) && !this.world.seats.inPlay.some(isOnStandby);
  }

  /** Closes each call for a carrier whose load is gone, and escalates that of a caller with little health. */
  override afterTurn(): void {
    const { calls, seats } = this.world;
    if (!calls.hasLoadCalls) return;
    for (const player of seats.players) {
      if (!calls.isForLoad(player)) continue;
      if (player.health < CALL_HEALTH_THRESHOLD) calls.escalate(player);
      else if (player.pile.count < MIN_LOAD) calls.cancel(player, "noLoad");
    }
  }

  private callCarrier(player: Player, minLoad: number): Attempt {
    if (player.pile.count < minLoad)
      return refuse(
        "tooHealthy",
        `Call a Helper when you are hurt, or have ${minLoad} peaches or more to carry.`,
      );
    if (player.location === this.world.home)
      return refuse("tooHealthy", "You are at Home, and need no carrier.");
    return this.world.calls.open(player, { isForLoad: true });
  }

  override onEvent(actor: Player, event: PlayerEvent): void {
    const { type } = event;
    if (type === "lamed") this.world.calls.escalate(actor);
    if (type === "moved") this.state.justRescued = undefined;
    if (type === "rescued") this.state.justRescued = event.caller;
    if (type === "rescued") this.takeLoad(actor, this.world.getPlayer(event.caller), event.count);
    if (type === "wentOut" || type === "retired") this.unload(actor);
  }

  override afterStep(player: Player): void {
    const { location } = player;
    if (location === this.world.home) return this.unload(player);
    const helper = location.players.length > 1 && location.players.find(isSeatedHelper);
    if (!helper) return;
    for (const other of location.players) {
      const hasMet = player === helper || player === other;
      if (hasMet && isForager(other) && other.id !== this.state.justRescued) this.takeLoad(helper, other, 0);
    }
  }

  override getSeatNotes({ player }: Seat): RoleNotes | undefined {
    const load = player && this.state.loads.length > 0 ? this.countCarriedPeaches(player) : 0;
    return load > 0 ? { load } : undefined;
  }

  override countHeldPeaches(): number {
    return countPeaches(this.state.loads);
  }

  private takeLoad(carrier: Player, picker: Player, basket: number): void {
    const count = getHandOverCount(picker.pile.count, basket, this.countCarriedPeaches(carrier));
    if (!isSeatedHelper(carrier) || count === 0 || carrier.location === this.world.home) return;
    this.state.loads.push({ carrier, picker, peaches: picker.pile.takeOldest(count) });
    carrier.announce({ type: "tookLoad", other: picker.id, count });
  }

  unload(player: Player, location: Location = player.location): void {
    const carried = this.state.loads.filter(({ carrier }) => carrier === player);
    if (carried.length === 0) return;
    this.state.loads = this.state.loads.filter(({ carrier }) => carrier !== player);
    const isHome = location === this.world.home;
    for (const { picker, peaches } of carried) putDown(location, peaches, isHome ? picker : player, !isHome);
    const seat = getSeat(player);
    if (isHome && this.hasCarrier && isCarrierSeat(seat)) {
      seat.scoreLoad(countPeaches(carried));
      for (const plugin of this.world.hooks.onLoadDelivered) plugin.onLoadDelivered(countPeaches(carried));
    }
    seat.invalidate();
  }
}

function isCarrierSeat(seat: Seat): seat is HelperSeat {
  return seat instanceof HelperSeat && !seat.plan.temporary;
}

function isSeatedHelper(player: Player): boolean {
  return hasBaseId(player, Helper.role) && !getSeat(player).plan.temporary;
}

function countPeaches(loads: readonly Load[]): number {
  return loads.reduce((sum, { peaches }) => sum + peaches.length, 0);
}
