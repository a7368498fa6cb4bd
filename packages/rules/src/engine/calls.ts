import type { RecallReason } from "../events";
import type { PlayerId } from "../identity";
import { isForager } from "../model/class-identity";
import { CALL_HEALTH_THRESHOLD, type Player } from "../model/player";
import type { World } from "../model/world";
import type { Helper } from "../players/helper";
import { type Attempt, refuse } from "../refusal";
import type { CallView } from "../view";
import { type AnswerFrame, findPlayFrame } from "./frames";
import type { GameWorld } from "./game-world";
import type { HelperSeat } from "./helper-seat";
import { getSeat } from "./player-record";
import { findResult } from "./plugin";
import { getRescue } from "./rescue";

const ALREADY_CALLED = refuse("alreadyCalled", "Home has heard your call already.");

interface SavedCalls {
  readonly calls: readonly PlayerId[];
  readonly loadCalls?: readonly PlayerId[];
}

/** The queue of calls for help. It is outside `Home`, so that class only implements `callForHelp`. */
export class CallQueue {
  /** Oldest call first. */
  private callers: Player[] = [];
  /** The subset of `callers` who asked only for a carrier (A9). */
  private loadCallers = new Set<Player>();

  constructor(private readonly world: GameWorld) {}

  /** C1. Returns a refusal if `player` may not call now. */
  refuseCall(player: Player): Attempt {
    if (!isForager(player)) return refuse("wrongRole", "Only Hunters and Pit Finders can call for help.");
    if (player.health < CALL_HEALTH_THRESHOLD)
      return this.callers.includes(player) ? ALREADY_CALLED : undefined;
    const condition = findResult(this.world.hooks.describeCallCondition, (plugin) =>
      plugin.describeCallCondition(),
    );
    const orCondition = condition ? `${condition}, or ` : "";
    return refuse(
      "tooHealthy",
      `You can call for help only ${orCondition}with less than ${CALL_HEALTH_THRESHOLD} health.`,
    );
  }

  /** Handles a class's `getHelp`. Does nothing if C1 allows no call. */
  request(player: Player): void {
    const { world } = this;
    if (!player.isActive) return;
    if (findPlayFrame(world.interpreter.frame) && world.intercept(getSeat(player), { type: "call" })) return;
    if (!this.refuseCall(player)) this.open(player);
  }

  /** A caller has one open call at a time. */
  open(caller: Player, { isForLoad = false } = {}): Attempt {
    if (this.callers.includes(caller)) return ALREADY_CALLED;
    this.callers.push(caller);
    if (isForLoad) this.loadCallers.add(caller);
    this.world.homeView.invalidate();
    caller.announce({ type: "called", ...this.getLoadFlag(caller) });
    return undefined;
  }

  get hasLoadCalls(): boolean {
    return this.loadCallers.size > 0;
  }

  isForLoad(caller: Player): boolean {
    return this.loadCallers.has(caller);
  }

  /** The `isForLoad` field of an event or a view, which a call for help omits. */
  getLoadFlag(caller: Player): Pick<CallView, "isForLoad"> {
    return this.isForLoad(caller) ? { isForLoad: true } : {};
  }

  /** Converts a call for a carrier to a call for help, which keeps its Helper and its index in the queue. */
  escalate(caller: Player): void {
    if (!this.loadCallers.delete(caller)) return;
    this.world.homeView.invalidate();
    caller.announce({ type: "called" });
  }

  close(caller: Player): void {
    if (!this.callers.includes(caller)) return;
    this.callers = this.callers.filter((other) => other !== caller);
    this.loadCallers.delete(caller);
    this.world.homeView.invalidate();
  }

  /** Closes the call of `caller` and recalls its Helper. */
  cancel(caller: Player, why: RecallReason): void {
    const reason = why === "callerWell" && this.isForLoad(caller) ? "noLoad" : why;
    this.close(caller);
    this.recallHelper(caller, reason);
  }

  recallHelper(caller: Player, why: RecallReason): void {
    const helper = this.findHelper(caller);
    if (helper) getRescue(helper)?.recall(why);
  }

  findHelper(caller: Player): Player | undefined {
    return this.world.seats.inPlay.find((seat) => (seat as Partial<HelperSeat>).rescue?.isFor(caller))
      ?.player;
  }

  /** Oldest first. */
  get views(): CallView[] {
    return this.callers.map((caller) => {
      const helper = this.findHelper(caller);
      return { caller: caller.id, ...(helper && { helper: helper.id }), ...this.getLoadFlag(caller) };
    });
  }

  /** Recalls overdue Helpers, then answers the waiting calls in order. */
  answerAll(): void {
    const { shouldHoldCall } = this.world.hooks;
    for (const caller of this.callers) {
      const helper = this.findHelper(caller);
      if (helper && getRescue(helper)?.isOverdue) this.recallHelper(caller, "tooSlow");
    }
    for (const caller of this.callers) {
      if (!this.findHelper(caller) && !shouldHoldCall.some((plugin) => plugin.shouldHoldCall(caller)))
        this.answer(caller);
    }
  }

  /** H3. Does nothing while the stockpile is empty. */
  answer(caller: Player, basketSize?: number): void {
    const { home, interpreter } = this.world;
    if (home.pile.count === 0) return;
    interpreter.runFrame<AnswerFrame>(
      { type: "answer", player: caller, newHelpers: [] },
      ({ newHelpers }) => {
        // In a game stored by an earlier release, Home's second parameter may be `basketSize = 5`.
        const takesSizeSecond =
          !this.world.derivesAllEvents && home.constructor.prototype.callForHelp.length < 2;
        home.callForHelp(caller, takesSizeSecond ? (basketSize as never) : caller.location, basketSize);
        for (const helper of newHelpers) this.dispatch(helper as Helper, caller);
        if (this.world.derivesAllEvents && newHelpers.length === 0) this.returnBasket();
      },
    );
  }

  save(): SavedCalls {
    const loadCalls = [...this.loadCallers].map(({ id }) => id);
    return { calls: this.callers.map(({ id }) => id), ...(loadCalls.length > 0 && { loadCalls }) };
  }

  restore({ calls, loadCalls = [] }: SavedCalls): void {
    this.callers = calls.map((id) => this.world.getPlayer(id));
    this.loadCallers = new Set(loadCalls.map((id) => this.world.getPlayer(id)));
  }

  /**
   * Returns an undelivered basket to the stockpile. A Home that omits `addPlayer` would otherwise lose one
   * every round.
   */
  private returnBasket(): void {
    const { home, ledger, registry } = this.world;
    const basket = ledger.takeUnplaced((_peach, from) => from === home);
    if (basket.length === 0) return;
    ledger.putBack(basket, home);
    registry.guard.reportMistake(
      home,
      "callForHelp packed a basket, but did not call world.addPlayer(helper).",
    );
  }

  /**
   * The basket is every peach that has left Home for `helper`. A Helper with no basket, or a second one for
   * the same call, retires.
   */
  private dispatch(helper: Helper, caller: Player): void {
    const { home, ledger } = this.world;
    const rescue = getRescue(helper);
    if (!rescue || rescue.hasBegun) return;
    helper.pile.add(ledger.takeUnplaced((_peach, from) => from === home));
    if (helper.pile.count === 0 || this.findHelper(caller)) rescue.retire();
    else helper.sendTo(caller, helper.pile.takeOldest(Infinity));
  }
}

/** Opens a call for help, whatever the caller's role and health. Home answers it as the round closes. */
export function callHome(world: World, caller: Player): Attempt {
  const { calls } = world as { calls?: CallQueue };
  return calls ? calls.open(caller) : void world.home.callForHelp(caller, caller.location);
}
