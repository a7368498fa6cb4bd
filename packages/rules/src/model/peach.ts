export const FULL_RIPENESS = 10;

/** The id of a peach that is not yet in a game. */
export const NO_PEACH_ID = -1;

export type SavedPeach = readonly [id: number, ripeness: number, bad: boolean];

/** One peach. Eating it adds its ripeness to a player's health, or subtracts it if the peach is bad. */
export class Peach {
  /** @internal Identifies the peach across piles, so that it never scores twice for one player. */
  id = NO_PEACH_ID;

  /** Creates a peach, which is good unless `bad` is true. */
  constructor(
    /** How ripe the peach is. A riper one changes health by more. */
    public ripeness: number,
    /** Whether eating the peach costs health. */
    public bad: boolean = false,
  ) {
    if (!Number.isInteger(ripeness) || ripeness < 0)
      throw new RangeError(
        `A peach's ripeness must be a whole number of 0 or more, not ${String(ripeness)}.`,
      );
    this.bad = Boolean(bad);
  }

  /** Returns `ripeness`. */
  getRipeness(): number {
    return this.ripeness;
  }

  /** What eating it adds to health: its ripeness, or minus that if it is bad. */
  get healthEffect(): number {
    return this.bad ? -this.ripeness : this.ripeness;
  }

  /** Makes it riper by 1, or bad if it was fully ripe. */
  age(): void {
    if (this.ripeness < FULL_RIPENESS) this.ripeness++;
    else this.bad = true;
  }

  /**
   * Compares by ripeness: negative if this peach is less ripe than `other`, 0 if equal, and otherwise
   * positive.
   */
  compareTo(other: Peach): number {
    return this.ripeness - other.ripeness;
  }

  /** Returns a text such as "bad peach of ripeness 3". */
  toString(): string {
    return `${this.bad ? "bad peach" : "peach"} of ripeness ${this.ripeness}`;
  }
}

export function savePeach({ id, ripeness, bad }: Peach): SavedPeach {
  return [id, ripeness, bad];
}

export function restorePeach([id, ripeness, bad]: SavedPeach): Peach {
  const peach = new Peach(ripeness, bad);
  peach.id = id;
  return peach;
}
