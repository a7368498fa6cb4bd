import { type CellPatch, Knowledge, type KnownMap, type Size } from "@peaches/rules";

/** Counts the entries of the ascending `positions` that are at most `position`, by binary search. */
export function countUpTo(positions: readonly number[], position: number): number {
  let [low, high] = [0, positions.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((positions[middle] ?? Infinity) <= position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Every value of a variable by position, with logarithmic lookup. */
export class ValueHistory<Value> {
  private readonly positions: number[] = [0];
  private readonly values: Value[];

  constructor(public latest: Value) {
    this.values = [latest];
  }

  /** `position` must not decrease between calls. */
  set(position: number, value: Value): void {
    this.positions.push(position);
    this.values.push(value);
    this.latest = value;
  }

  at(position: number): Value {
    return this.values[countUpTo(this.positions, position) - 1] as Value;
  }
}

/** The cell changes of one map. A game has a few thousand entries, so `at` replays them linearly. */
export class MapHistory {
  private readonly entries: { readonly position: number; readonly cells: readonly CellPatch[] }[] = [];

  constructor(
    private readonly size: Size,
    private readonly initialClues = 0,
  ) {}

  add(position: number, cells: readonly CellPatch[]): void {
    this.entries.push({ position, cells });
  }

  at(position: number): KnownMap {
    const map = new Knowledge(this.size);
    for (let cell = 0; cell < map.rows * map.cols; cell++) map.updateClues(cell, this.initialClues);
    for (const entry of this.entries) {
      if (entry.position > position) break;
      for (const cell of entry.cells) map.apply(cell);
    }
    return map;
  }
}
