import { NO_PEACH_ID, type Peach } from "../model/peach";
import type { Owner, Pile, PileListener } from "../model/pile";
import type { GameWorld } from "./game-world";
import type { Location } from "../model/location";
import type { Player } from "../model/player";
import { STATE } from "../model/state";
import { drainSet } from "../sets";
import { getSeat } from "./player-record";

interface Duplicate {
  readonly receiver: Owner;
  /** The location or player whose method was running. */
  readonly actor: Owner;
}

/** F4. Detects a peach that a class has added to one pile without removing it from another. */
class DuplicateDetector {
  private readonly pileCounts = new Map<Peach, number>();
  private readonly duplicates = new Map<Peach, Duplicate>();

  constructor(private readonly world: GameWorld) {}

  recordChange(owner: Owner, removed: readonly Peach[], added: readonly Peach[]): void {
    const { pileCounts } = this;
    for (const peach of removed) pileCounts.set(peach, (pileCounts.get(peach) ?? 1) - 1);
    for (const peach of added) {
      const count = (pileCounts.get(peach) ?? 0) + 1;
      pileCounts.set(peach, count);
      if (count > 1) this.duplicates.set(peach, { receiver: owner, actor: this.findActor() ?? owner });
    }
  }

  /** Removes the later copy of each duplicate and reports the mistake. Call it at the end of a turn. */
  removeAll(): void {
    if (this.duplicates.size === 0) return;
    const { world, pileCounts } = this;
    const remaining = [...this.duplicates].filter(([peach]) => (pileCounts.get(peach) ?? 0) > 1);
    this.duplicates.clear();
    const [first] = remaining;
    if (!first || !world.derivesAllEvents) return;
    for (const [peach, { receiver }] of remaining)
      receiver.pile.takeEach(Array<Peach>((pileCounts.get(peach) ?? 1) - 1).fill(peach));
    world.registry.guard.reportMistake(
      first[1].actor,
      "addPeach: a peach was added to one list and left in another. Remove it first, as getPeach() does.",
    );
  }

  private findActor(): Owner | undefined {
    const { frame } = this.world.interpreter;
    if (frame?.type === "answer") return this.world.home;
    return frame?.type === "enter" ? frame.location : frame?.player;
  }
}

interface PeachMovement {
  from: Owner | undefined;
  to: Owner | undefined;
  /** Defined if the peach passed through a location's `receive`. */
  isSpilled: boolean | undefined;
}

/** Peaches that have moved from one pile to another. */
export interface Transfer extends Readonly<PeachMovement> {
  readonly from: Owner;
  readonly to: Owner;
  readonly peaches: Peach[];
}

function isSameRoute(first: Readonly<PeachMovement>, second: PeachMovement): boolean {
  return first.from === second.from && first.to === second.to && first.isSpilled === second.isSpilled;
}

export function isLocation(owner: Owner): owner is Location {
  return "kind" in owner[STATE];
}

/** Tracks each peach between piles, whichever methods or arrays a class uses to move it. */
export class PeachLedger implements PileListener {
  /** The players who have gained peaches since `takeReceivers`. */
  private readonly receivers = new Set<Player>();
  private readonly movements = new Map<Peach, PeachMovement>();
  private readonly sharedPiles = new Set<Pile>();
  /** False while a world is stocked or restored. */
  isRecording = false;

  private readonly duplicates: DuplicateDetector;

  constructor(private readonly world: GameWorld) {
    this.duplicates = new DuplicateDetector(world);
  }

  get isIdle(): boolean {
    return this.movements.size === 0 && this.sharedPiles.size === 0;
  }

  onPileChange(owner: Owner, removed: readonly Peach[], added: readonly Peach[]): void {
    const { world, movements } = this;
    if (isLocation(owner)) world.markChanged(owner);
    else getSeat(owner).invalidate();
    for (const peach of added) if (peach.id === NO_PEACH_ID) peach.id = world.peachesAtStart++;
    if (world.registry.hasMods) this.duplicates.recordChange(owner, removed, added);
    if (!this.isRecording) return;
    for (const peach of removed) {
      const movement = movements.get(peach);
      if (!movement) movements.set(peach, { from: owner, to: undefined, isSpilled: undefined });
      else if (movement.to === owner) movement.to = undefined;
      else movement.from ??= owner;
    }
    for (const peach of added) {
      const movement = movements.get(peach);
      if (movement) movement.to = owner;
      else movements.set(peach, { from: undefined, to: owner, isSpilled: undefined });
    }
    if (added.length > 0 && world.registry.hasMods && !isLocation(owner)) this.receivers.add(owner);
  }

  onPileShared(pile: Pile): void {
    this.sharedPiles.add(pile);
  }

  /** Attributes the next arrival of `peaches` to a drop by `from`. */
  attributeDrop(peaches: readonly Peach[], from: Player, isSpilled: boolean): void {
    this.syncSharedPiles();
    for (const peach of peaches) this.movements.set(peach, { from, to: undefined, isSpilled });
  }

  /** Removes and returns the completed movements, grouped by source and destination. */
  takeTransfers(): Transfer[] {
    this.syncSharedPiles();
    const transfers: Transfer[] = [];
    const { movements } = this;
    let transfer: Transfer | undefined;
    let unplacedCount = 0;
    movements.forEach((movement, peach) => {
      const { from, to, isSpilled } = movement;
      if (!to) unplacedCount++;
      if (!to || !from || from === to) return;
      if (!transfer || !isSameRoute(transfer, movement))
        transfer = transfers.find((each) => isSameRoute(each, movement));
      if (transfer) transfer.peaches.push(peach);
      else transfers.push((transfer = { from, to, isSpilled, peaches: [peach] }));
    });
    if (unplacedCount === 0) this.clearUnplaced();
    else if (unplacedCount < movements.size)
      movements.forEach(({ to }, peach) => to && movements.delete(peach));
    return transfers;
  }

  /** The pile that a peach has left, if its movement has not been interpreted yet. */
  findSource(peach: Peach): Owner | undefined {
    this.syncSharedPiles();
    return this.movements.get(peach)?.from;
  }

  /** Returns the peaches that have left a pile, are in no other, and satisfy `matches`. */
  findUnplaced(matches: (peach: Peach, from: Owner) => boolean): Peach[] {
    this.syncSharedPiles();
    return [...this.movements]
      .filter(([peach, { from, to }]) => from && !to && matches(peach, from))
      .map(([peach]) => peach);
  }

  /** As `findUnplaced`, and removes their movements. */
  takeUnplaced(matches: (peach: Peach, from: Owner) => boolean): Peach[] {
    const unplaced = this.findUnplaced(matches);
    for (const peach of unplaced) this.movements.delete(peach);
    return unplaced;
  }

  /** Discards the incomplete movements, which an event has accounted for. Call `takeTransfers` first. */
  clearUnplaced(): void {
    if (this.movements.size > 0) this.movements.clear();
  }

  /** Moves `peaches` back to their source without recording a movement. */
  revert({ from, to }: Transfer, peaches: readonly Peach[]): void {
    this.putBack(to.pile.takeEach(peaches), from);
    for (const peach of peaches) this.movements.delete(peach);
  }

  /** Returns unplaced `peaches` to the front of the pile of `owner`. */
  putBack(peaches: readonly Peach[], owner: Owner): void {
    owner.pile.replaceAll([...peaches, ...owner.pile.contents]);
    this.syncSharedPiles();
    for (const peach of peaches) this.movements.delete(peach);
  }

  takeReceivers(): readonly Player[] {
    return drainSet(this.receivers);
  }

  /** Ends a turn. An array stays watched only if a field of its owner refers to it. */
  reset(): void {
    this.syncSharedPiles();
    this.duplicates.removeAll();
    this.clearUnplaced();
    if (this.sharedPiles.size === 0) return;
    this.syncSharedPiles();
    for (const pile of this.sharedPiles) {
      if (Object.values(pile.owner).includes(pile.contents)) continue;
      pile.unshare();
      this.sharedPiles.delete(pile);
    }
    this.clearUnplaced();
  }

  private syncSharedPiles(): void {
    if (this.sharedPiles.size === 0) return;
    for (const pile of this.sharedPiles) {
      const invalid = pile.sync();
      if (invalid.length === 0) continue;
      const list = isLocation(pile.owner) ? "peachesAtLocation" : "peaches";
      this.world.registry.guard.reportMistake(
        pile.owner,
        `${list} may hold only Peach objects, not ${String(invalid[0])}.`,
      );
    }
  }
}
