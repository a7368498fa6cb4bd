import type { Location } from "./location";
import { Peach } from "./peach";
import type { Player } from "./player";

export type Owner = Location | Player;

export interface PileListener {
  onPileChange(owner: Owner, removed: readonly Peach[], added: readonly Peach[]): void;
  /** A class may now mutate the pile's array, so `sync` must be called until `unshare`. */
  onPileShared(pile: Pile): void;
}

const NO_PEACHES: readonly Peach[] = Object.freeze([]);

export const EMPTY_HISTOGRAM: Readonly<Record<number, number>> = Object.freeze({});

/** The inventory of one location or player: its peaches, in order of arrival. */
export class Pile {
  private listener: PileListener | undefined;
  /** While a class may mutate the array: its contents at the last `sync`. */
  private snapshot: Peach[] | undefined;
  private histogram = EMPTY_HISTOGRAM;
  /** The number of peaches that `histogram` counts. */
  private histogramTotal = 0;
  private isHistogramStale = true;

  /** @internal */
  constructor(
    /** @internal */
    readonly owner: Owner,
    private held: Peach[],
  ) {
    checkPeaches(held);
  }

  /** The number of peaches. */
  get count(): number {
    return this.held.length;
  }

  /** The peaches, oldest first. */
  get contents(): readonly Peach[] {
    return this.held;
  }

  /** Appends `peaches`, as the newest. */
  add(peaches: readonly Peach[]): void {
    checkPeaches(peaches);
    const added = peaches === this.held ? [...peaches] : peaches;
    for (const peach of added) this.held.push(peach);
    this.notify(NO_PEACHES, added);
  }

  /** Removes and returns up to `count` of the oldest peaches. */
  takeOldest(count: number): Peach[] {
    return this.remove(0, Number(count));
  }

  /** Removes and returns the newest peaches, leaving `capacity`. */
  takeExcess(capacity: number): Peach[] {
    return this.remove(capacity, Infinity);
  }

  /** Removes and returns up to `count` peaches: good before bad, and the ripest first. */
  takeBest(count: number): Peach[] {
    const best: Peach[] = [];
    // One pass of insertion is faster than sorting, since `count` is small and a stockpile holds hundreds.
    for (const peach of this.held) {
      let index = best.length;
      while (index > 0 && isBetter(peach, best[index - 1] as Peach)) index--;
      if (!(index < count)) continue;
      best.splice(index, 0, peach);
      if (best.length - 1 >= count) best.pop();
    }
    for (const peach of best) this.remove(this.held.indexOf(peach), 1);
    return best;
  }

  /** Removes and returns the oldest peach of `ripeness`, which defaults to the highest present. */
  takeOne(ripeness: number = this.maxRipeness): Peach | undefined {
    const index = this.held.findIndex((peach) => peach.ripeness === ripeness);
    return index < 0 ? undefined : this.remove(index, 1)[0];
  }

  /** @internal Takes those of `peaches` that are here. */
  takeEach(peaches: readonly Peach[]): Peach[] {
    return peaches.flatMap((peach) => {
      const index = this.held.lastIndexOf(peach);
      return index < 0 ? [] : this.remove(index, 1);
    });
  }

  /** Calls `age` on every peach. */
  age(): void {
    for (const peach of this.held) peach.age();
    this.notify(NO_PEACHES, NO_PEACHES);
  }

  /** Returns the number of peaches of each ripeness. */
  countByRipeness(): Readonly<Record<number, number>> {
    const { held, histogram } = this;
    if (!this.isHistogramStale && !this.snapshot) return histogram;
    this.isHistogramStale = false;
    const counts: Record<number, number> = {};
    for (const { ripeness } of held) counts[ripeness] = (counts[ripeness] ?? 0) + 1;
    const isUnchanged =
      held.length === this.histogramTotal &&
      held.every(({ ripeness }) => counts[ripeness] === histogram[ripeness]);
    if (isUnchanged) return histogram;
    this.histogramTotal = held.length;
    return (this.histogram = held.length > 0 ? counts : EMPTY_HISTOGRAM);
  }

  /** @internal Mutates the array in place, since a class may hold a reference to it. */
  replaceAll(peaches: readonly Peach[]): void {
    checkPeaches(peaches);
    const added = [...peaches];
    this.remove(0, Infinity);
    this.add(added);
  }

  /** @internal Notifies `listener` of the current contents as added. */
  attach(listener: PileListener): void {
    this.listener = listener;
    if (this.count > 0) this.notify(NO_PEACHES, this.held);
  }

  /** @internal Returns the backing array, for a class to mutate. */
  share(): Peach[] {
    if (this.listener && !this.snapshot) {
      this.snapshot = [...this.held];
      this.listener.onPileShared(this);
    }
    return this.held;
  }

  /** @internal As `replaceAll`, but later changes to `peaches` change the pile. */
  adoptArray(peaches: Peach[]): void {
    checkPeaches(peaches);
    this.share();
    this.held = peaches;
  }

  /**
   * @internal Notifies the listener of changes to a shared array. Removes and returns the elements that are
   * not peaches.
   */
  sync(): readonly unknown[] {
    const { held, snapshot } = this;
    if (!snapshot || isSameList(held, snapshot)) return NO_PEACHES;
    const invalid = Array.from(held).filter((peach) => !(peach instanceof Peach));
    const after = new Set(held.filter((peach) => peach instanceof Peach));
    const before = new Set(snapshot);
    this.snapshot = [...after];
    if (after.size < held.length) held.splice(0, Infinity, ...after);
    const removed = snapshot.filter((peach) => !after.has(peach));
    this.listener?.onPileChange(
      this.owner,
      removed,
      held.filter((peach) => !before.has(peach)),
    );
    return invalid;
  }

  /** @internal Call `sync` first. */
  unshare(): void {
    this.snapshot = undefined;
    this.isHistogramStale = true;
  }

  private get maxRipeness(): number {
    return this.held.reduce((max, peach) => Math.max(max, peach.ripeness), -Infinity);
  }

  private remove(index: number, count: number): Peach[] {
    const removed = this.held.splice(index, count);
    this.notify(removed, NO_PEACHES);
    return removed;
  }

  private notify(removed: readonly Peach[], added: readonly Peach[]): void {
    this.isHistogramStale = true;
    if (this.snapshot) this.listener?.onPileChange(this.owner, NO_PEACHES, NO_PEACHES);
    else this.listener?.onPileChange(this.owner, removed, added);
  }
}

/** `getPeach` of a location or a player. */
export function takeOldestPeach(pile: Pile, ownerName: string): Peach {
  const [peach] = pile.takeOldest(1);
  if (peach) return peach;
  throw new RangeError(
    `getPeach() was called on ${ownerName}, which has no peaches. Check numberOfPeaches() first.`,
  );
}

export function checkPeach(peach: Peach): Peach {
  if (peach instanceof Peach) return peach;
  const given = Array.isArray(peach) ? "a list" : String(peach);
  throw new TypeError(`addPeach(peach) takes one Peach, not ${given}.`);
}

function isPeach(value: unknown): boolean {
  return value instanceof Peach;
}

function checkPeaches(peaches: readonly Peach[]): void {
  if (!Array.isArray(peaches) || !peaches.every(isPeach))
    throw new TypeError("peaches must be a list of Peach objects, such as [new Peach(5)].");
}

function isBetter(peach: Peach, other: Peach): boolean {
  return (Number(other.bad) - Number(peach.bad) || peach.compareTo(other)) > 0;
}

function isSameList(first: readonly Peach[], second: readonly Peach[]): boolean {
  if (first.length !== second.length) return false;
  for (let index = 0; index < first.length; index++) if (first[index] !== second[index]) return false;
  return true;
}
