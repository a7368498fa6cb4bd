import { MAX_AMOUNT } from "../validation";
import type { PlayerEvent } from "../events";
import { KINDS } from "../model/descriptions";
import { enforceLimits } from "../model/health";
import { getBaseId } from "../model/class-identity";
import type { Location } from "../model/location";
import type { Peach } from "../model/peach";
import type { Player } from "../model/player";
import { STATE } from "../model/state";
import { isHelper } from "../model/turns";
import type { CallFrame, FrameStart } from "./frames";
import type { GameWorld } from "./game-world";
import { isLocation, type Transfer } from "./peach-ledger";
import { resetHealth } from "./player-record";
import { findResult, type Mutable } from "./plugin";

/** Each of these events accounts for the peaches that are between two piles when it is announced. */
const PEACH_EVENTS: ReadonlySet<PlayerEvent["type"]> = new Set([
  "took",
  "ate",
  "paidBear",
  "sold",
  "stole",
  "confiscated",
  "rescued",
  "tookLoad",
  "woke",
]);

const HARM_CAUSES = new Map([
  [KINDS.PeachGrove.id, "bees"],
  [KINDS.PeachPit.id, "pit"],
  [KINDS.BearsDen.id, "bear"],
]);

interface HealthChange {
  /** The change that the class requested, before clamping at 0. */
  requested: number;
  applied: number;
  /** Taken from the frame that made the change, since the player may have moved since. */
  readonly cause: string;
}

/** Derives events from a class's peach transfers and health writes, according to the current call frame. */
export class ChangeInterpreter {
  frame: CallFrame | undefined;
  private readonly healthChanges = new Map<Player, HealthChange>();

  constructor(private readonly world: GameWorld) {}

  /** Runs `action`, a call into a class, in a new frame, and then interprets its changes. */
  runFrame<Each extends CallFrame>(start: FrameStart<Each>, action: (frame: Each) => void): Each {
    this.flushTransfers();
    const parent = this.frame;
    const frame = start as Each;
    const context: Mutable<Pick<CallFrame, "parent" | "eventIndex">> = frame;
    context.parent = parent;
    context.eventIndex = this.world.eventBuffer.eventCount;
    this.frame = frame;
    try {
      action(frame);
      this.finishChanges();
    } finally {
      this.frame = parent;
    }
    return frame;
  }

  /** Interprets all pending changes. Call it when a class's method has returned. */
  finishChanges(): void {
    const { world } = this;
    this.flushTransfers();
    if (!world.registry.hasMods) return;
    if (this.frame?.type === "enter" && this.isTollFrame(this.frame.player))
      this.interpretToll(this.frame.player);
    world.movement.repairOccupancy();
    if (this.healthChanges.size > 0) this.interpretHealthChanges();
    for (const player of world.ledger.takeReceivers()) if (world.derivesAllEvents) enforceLimits(player);
  }

  private interpretHealthChanges(): void {
    const { world } = this;
    for (const player of [...this.healthChanges.keys()]) {
      if (world.derivesAllEvents) this.interpretHealth(player);
      else if (this.healthChanges.delete(player) && world.behaviourVersion > 1 && player.isActive)
        enforceLimits(player);
    }
  }

  /** Interprets the transfers that are complete, so that their events precede the next one. */
  flushTransfers(): void {
    const { ledger } = this.world;
    if (!ledger.isIdle) for (const transfer of ledger.takeTransfers()) this.interpretTransfer(transfer);
  }

  beforeEvent(event: PlayerEvent): void {
    if (this.world.ledger.isIdle) return;
    this.flushTransfers();
    if (PEACH_EVENTS.has(event.type)) this.world.ledger.clearUnplaced();
  }

  recordHealthChange(player: Player, previousHealth: number, requestedHealth: number): void {
    if (!this.world.hasBegun) return;
    const change = this.healthChanges.get(player) ?? { requested: 0, applied: 0, cause: this.describeHarm() };
    change.requested += requestedHealth - previousHealth;
    change.applied += player.health - previousHealth;
    this.healthChanges.set(player, change);
  }

  /** Undoes a direct write of health, and replays it as the meal or the injury that it represents. */
  interpretHealth(player: Player): void {
    const { frame, world } = this;
    const change = this.healthChanges.get(player);
    this.healthChanges.delete(player);
    if (!change) return;
    if (!player.isActive) return resetHealth(player, 0);
    const { requested, applied, cause } = change;
    const [meal] =
      frame?.type === "enter" ? [] : world.ledger.findUnplaced((peach) => peach.healthEffect === requested);
    // A fall is an injury even when the damage rounds down to 0.
    if (!meal && (requested > 0 || (requested === 0 && cause !== "pit"))) return enforceLimits(player);
    const state = player[STATE];
    resetHealth(player, Math.max(0, player.health - applied));
    if (meal && !this.allowMeal(player, meal)) return;
    state.healthWrite = "replayed";
    try {
      if (meal) player["swallow"](meal);
      else player.hurt(Math.min(MAX_AMOUNT, Math.abs(requested)), cause);
    } finally {
      state.healthWrite = "direct";
    }
  }

  /**
   * A `play()` that eats a peach from a location must be allowed to take it. Otherwise the peach is put back.
   */
  allowMeal(player: Player, peach: Peach): boolean {
    const { frame, world } = this;
    if (frame?.type !== "play" || frame.player !== player) return true;
    const source = world.ledger.findSource(peach);
    if (!source || !isLocation(source)) return true;
    this.flushTransfers();
    const isAllowed = this.getTakeLimit(player, source) > 0;
    if (isAllowed) player.announce({ type: "took", count: 1 });
    else world.ledger.putBack([peach], source);
    return isAllowed;
  }

  private describeHarm(): string {
    const { frame } = this;
    if (frame?.type === "enter")
      return HARM_CAUSES.get(getBaseId(frame.location) ?? "") ?? `the ${frame.location.kind.name}`;
    return frame?.type === "meet" ? `the ${frame.player.role.name}` : "a mishap";
  }

  private interpretTransfer(transfer: Transfer): void {
    const { from, to } = transfer;
    if (isLocation(to)) {
      if (!isLocation(from)) this.interpretDrop(transfer, from, to);
    } else if (isLocation(from)) {
      this.interpretTake(transfer, from, to);
    } else if (this.frame?.type === "play") {
      this.world.encounters.interpretHandOver(transfer, from, to);
    }
  }

  private interpretDrop(transfer: Transfer, player: Player, location: Location): void {
    const { frame, world } = this;
    const { peaches, isSpilled } = transfer;
    const isOwnTurn = frame?.type === "play" && frame.player === player;
    if (isSpilled === undefined) {
      // A basket returned to the stockpile is not a deposit.
      if (!world.derivesAllEvents || (isHelper(player) && location === world.home)) return;
      if (isOwnTurn && (isHelper(player) || location !== player.location))
        return world.ledger.revert(transfer, peaches);
      if (this.isTollFrame(player) && !this.wasHurt(player))
        return player.announce({ type: "paidBear", count: peaches.length });
    }
    if (location === world.home) world.homeRecords.recordDeposit(player, peaches);
    else
      player.announce({ type: "dropped", count: peaches.length, spilled: isSpilled ?? !isOwnTurn }, location);
  }

  /** Reverts the part of a `play()`'s take that exceeds the limit. */
  private interpretTake(transfer: Transfer, location: Location, player: Player): void {
    const { frame, world } = this;
    const { peaches } = transfer;
    if (!world.derivesAllEvents || frame?.type === "answer") return;
    let count = peaches.length;
    if (frame?.type === "play" && frame.player === player) {
      count = Math.min(count, this.getTakeLimit(player, location));
      if (count < peaches.length) world.ledger.revert(transfer, peaches.slice(count));
    }
    if (count > 0 && location === player.location && !isHelper(player))
      player.announce({ type: "took", count });
  }

  private getTakeLimit(player: Player, location: Location): number {
    if (!player.isActive || isHelper(player) || location !== player.location || location.refuseTaking())
      return 0;
    return (
      findResult(this.world.hooks.getTakeLimit, (plugin) => plugin.getTakeLimit(player, location)) ?? Infinity
    );
  }

  private isTollFrame(player: Player): boolean {
    const { frame } = this;
    return (
      frame?.type === "enter" && frame.player === player && getBaseId(frame.location) === KINDS.BearsDen.id
    );
  }

  /** Whether `player` was hurt in the current frame. */
  private wasHurt(player: Player): boolean {
    return (
      this.healthChanges.has(player) ||
      this.world.eventBuffer.hasEvent(this.frame?.eventIndex ?? 0, "hurt", player.id)
    );
  }

  private interpretToll(player: Player): void {
    const { world } = this;
    const { length: count } = world.ledger.takeUnplaced((_peach, from) => from === player);
    if (count === 0 || !world.derivesAllEvents) return;
    world.paidToBears += count;
    player.announce({ type: "paidBear", count });
  }
}
