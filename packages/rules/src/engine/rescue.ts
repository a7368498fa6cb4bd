import type { RecallReason } from "../events";
import { isForager } from "../model/class-identity";
import type { Peach } from "../model/peach";
import type { Player } from "../model/player";
import { STATE } from "../model/state";
import { hasOwnLogic } from "../model/turns";
import type { Helper } from "../players/helper";
import type { Mission } from "../player-details";
import type { GameWorld } from "./game-world";
import type { HelperSeat } from "./helper-seat";
import { getRecord, getSeat, getStatus, isInWorld, setStatus } from "./player-record";
import { findResult } from "./plugin";

export interface SavedRescue {
  readonly mission: Mission;
  readonly sentIn: number;
}

/** The state of one Helper's mission. The seat owns it, so a Helper's class only moves and hands over. */
export class Rescue {
  mission: Mission = { caller: "", stage: "delivering", delivered: false };
  private sentIn = 0;

  constructor(
    private readonly world: GameWorld,
    private readonly helper: Player,
    private readonly seat: HelperSeat,
  ) {}

  isFor(player: Player): boolean {
    return this.mission.stage === "delivering" && this.mission.caller === player.id;
  }

  get isOverdue(): boolean {
    return this.world.round >= (this.mission.until ?? Infinity);
  }

  get hasBegun(): boolean {
    return this.mission.caller !== "";
  }

  get isDone(): boolean {
    return this.mission.stage === "returning";
  }

  /**
   * E2. True if the call closed early and the class has a `play()` but no `recall`. The built-in bot then
   * walks it Home.
   */
  get isUnawareOfRecall(): boolean {
    return this.isDone && !this.mission.delivered && hasOwnLogic(this.helper) && !("recall" in this.helper);
  }

  begin(caller: Player, count: number): void {
    const { round, hooks, calls } = this.world;
    this.sentIn = round;
    this.mission = { caller: caller.id, stage: "delivering", delivered: false };
    const timeout = findResult(hooks.getMissionTimeout, (plugin) => plugin.getMissionTimeout());
    if (timeout !== undefined) this.mission = { ...this.mission, until: round + timeout };
    getRecord(this.helper).caller = caller.id;
    this.world.homeView.invalidate();
    this.helper.announce({
      type: "dispatched",
      caller: caller.id,
      count,
      firstAid: this.seat.firstAid,
      ...calls.getLoadFlag(caller),
    });
  }

  deliver(caller: Player, basket: readonly Peach[]): void {
    const { helper, seat, world } = this;
    const rounds = world.round - this.sentIn;
    // First aid is applied first, so that the caller has the capacity for the basket.
    const firstAid = caller.heal(seat.consumeFirstAid());
    const loadFlag = world.calls.getLoadFlag(caller);
    helper.announce({
      type: "rescued",
      caller: caller.id,
      count: basket.length,
      firstAid,
      rounds,
      ...loadFlag,
    });
    if (isForager(caller)) getRecord(caller).scorecard.debitPeaches(basket);
    caller.receiveBasket(basket);
    if (helper.location !== world.home && !loadFlag.isForLoad) seat.scoreRescue(rounds);
    world.calls.close(caller);
    this.startReturn({ delivered: true });
  }

  /** Sends the Helper Home with its basket, and calls its class's `recall` if it has one. */
  recall(why: RecallReason): void {
    if (this.isDone) return;
    this.helper.announce({ type: "recalled", caller: this.mission.caller, why });
    this.startReturn({ delivered: false });
    (this.helper as Partial<Pick<Helper, "recall">>).recall?.(why);
    this.retireIfDone();
  }

  /** E2. Retires the Helper if it is returning and at Home. */
  retireIfDone(): void {
    if (this.isDone && isInWorld(this.helper) && this.helper.location === this.world.home) this.retire();
  }

  retire(): void {
    const { helper, world } = this;
    const basket = helper.pile.takeOldest(Infinity);
    world.home.pile.add(basket);
    helper.announce({ type: "retired", returned: basket.length });
    setStatus(helper, "retired");
    this.end();
  }

  /** Removes the Helper from the world, and puts its seat on standby. */
  end(): void {
    this.world.movement.exit(this.helper);
    this.seat.release();
  }

  save(): SavedRescue {
    return { mission: this.mission, sentIn: this.sentIn };
  }

  restore(saved: SavedRescue): void {
    this.mission = saved.mission;
    this.sentIn = saved.sentIn;
  }

  private startReturn({ delivered }: { delivered: boolean }): void {
    this.mission = { caller: this.mission.caller, stage: "returning", delivered };
    this.seat.invalidate();
    this.world.homeView.invalidate();
  }
}

/** Returns undefined unless `player` is a Helper in the world. */
export function getRescue(player: Player): Rescue | undefined {
  return isInWorld(player) ? (getSeat(player) as Partial<HelperSeat>).rescue : undefined;
}

/** Gives `basket` from `helper` to its `caller`, and completes the rescue. */
export function handOver(helper: Player, caller: Player, basket: readonly Peach[]): void {
  if (helper[STATE].record === undefined) caller.receiveBasket(basket);
  else requireRescue(helper, "hand a basket over").deliver(caller, basket);
}

/** Removes `helper` from the game now. Its peaches return to the stockpile, and count as nobody's deposit. */
export function retire(helper: Player): void {
  if (helper[STATE].record !== undefined && getStatus(helper) !== "retired")
    requireRescue(helper, "retire").retire();
}

function requireRescue(player: Player, action: string): Rescue {
  const rescue = getRescue(player);
  if (!rescue) throw new TypeError(`Only a Helper who is in the world can ${action}.`);
  return rescue;
}
