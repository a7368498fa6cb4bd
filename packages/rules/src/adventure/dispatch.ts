import type { PlayerEvent } from "../events";
import type { PlayerId } from "../identity";
import type { Intent } from "../intent";
import { BASKET_SIZE } from "../locations/home";
import type { Player } from "../model/player";
import type { Cell } from "../position";
import { type Attempt, refuse } from "../refusal";
import { HelperSeat, isOnStandby } from "../engine/helper-seat";
import type { Seat } from "../engine/seat";
import { type Handled, type Mutable, Plugin } from "../engine/plugin";
import { getSeat } from "../engine/player-record";
import type { HomeView } from "../view";

/** The maximum number of peaches in a Helper's basket. */
export const LARGEST_BASKET = 15;

/**
 * Returns the smallest of `basketSizes` that is at least `size`, else the largest. Undefined if the list is
 * empty.
 */
export function fitBasketSize(
  { basketSizes }: Pick<HomeView, "basketSizes">,
  size: number,
): number | undefined {
  return basketSizes ? (basketSizes.find((each) => each >= size) ?? basketSizes.at(-1)) : size;
}

/**
 * A Helper seat gets the team's map and, on standby, chooses the call and the basket size.
 */
export class DispatchPlugin extends Plugin {
  static override readonly setting = "dispatchRounds";
  override readonly storageKey = "dispatch";
  override readonly state = {
    calledIn: new Map<PlayerId, number>(),
  };
  /** For each Helper seat, the cells that have changed on its map or the team's since the last merge. */
  private readonly unmergedCells = new Map<Seat, Set<Cell>>();

  /** Returns the round until which Home holds the call of `caller`, or undefined if no seat is on standby. */
  private getHoldDeadline(caller: PlayerId): number | undefined {
    const until = (this.state.calledIn.get(caller) ?? 0) + (this.world.settings.dispatchRounds ?? 0);
    return this.world.seats.inPlay.some(isOnStandby) ? until : undefined;
  }

  override shouldHoldCall(caller: Player): boolean {
    return this.world.round < (this.getHoldDeadline(caller.id) ?? 0);
  }

  override intercept(seat: Seat, intent: Intent): Handled | undefined {
    if (intent.type !== "answer") return undefined;
    return { refusal: this.answer(seat, intent.caller, intent.basket ?? BASKET_SIZE) };
  }

  override onEvent(actor: Player, { type }: PlayerEvent): void {
    if (type === "called") this.startHold(actor.id);
    if (type === "dispatched") this.mergeTeamMap(getSeat(actor));
    if (type === "retired" || type === "wentOut") this.restartLoadHolds(getSeat(actor));
  }

  /** A call for a carrier waits while every seat is busy, so its hold restarts when `seat` returns to standby. */
  private restartLoadHolds(seat: Seat): void {
    if (!(seat instanceof HelperSeat) || seat.plan.temporary) return;
    for (const { caller, isForLoad } of this.world.calls.views) if (isForLoad) this.startHold(caller);
  }

  private startHold(caller: PlayerId): void {
    this.state.calledIn.set(caller, this.world.round);
    this.world.homeView.invalidate();
  }

  override onRoundEnd(): void {
    for (const seat of this.world.seats.inPlay) {
      if (seat instanceof HelperSeat && !seat.plan.temporary) this.mergeTeamMap(seat);
    }
  }

  private mergeTeamMap(seat: Seat): void {
    const { teamKnowledge } = this.world;
    const cells = this.unmergedCells.get(seat);
    if (cells?.size === 0) return;
    seat.knowledge.mergeFrom(teamKnowledge, cells);
    if (cells) return cells.clear();
    if (seat.plan.temporary) return;
    const trackedCells = new Set<Cell>();
    this.unmergedCells.set(seat, trackedCells);
    for (const map of [seat.knowledge, teamKnowledge]) map.trackChanges(trackedCells);
  }

  override extendHomeView(home: Mutable<HomeView>): void {
    // A game stored by an earlier release must produce the views that its replay records.
    const basketSizes = this.world.derivesAllEvents ? this.world.registry.getBasketSizes?.() : undefined;
    if (basketSizes) home.basketSizes = basketSizes;
    home.calls = home.calls.map((call) => {
      const heldUntil = call.helper ? undefined : this.getHoldDeadline(call.caller);
      return heldUntil === undefined ? call : { ...call, heldUntil };
    });
  }

  private answer(seat: Seat, caller: PlayerId, basket: number): Attempt {
    const { world } = this;
    if (!isOnStandby(seat)) return refuse("notOnStandby", "Only a Helper on standby can answer a call.");
    const call = world.calls.views.find((each) => each.caller === caller);
    if (!call) return refuse("noSuchCall", "They are not calling for help.");
    if (basket < 1 || basket > LARGEST_BASKET)
      return refuse("badBasket", `A basket holds 1 to ${LARGEST_BASKET} peaches.`);
    if (world.home.pile.count === 0) return refuse("noPeaches", "Home has no peaches to send.");
    const previousHelper = world.calls.findHelper(world.getPlayer(caller));
    if (previousHelper && !getSeat(previousHelper).plan.temporary)
      return refuse("answered", `${getSeat(previousHelper).name} is on the way there.`);
    world.calls.recallHelper(world.getPlayer(caller), "relieved");
    world.seats.runWithPreferredSeat(seat, () =>
      world.calls.answer(world.getPlayer(caller), Math.floor(basket)),
    );
    return undefined;
  }
}
