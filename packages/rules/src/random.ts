import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Any number or word. The number 7 and the text "7" are the same seed. */
export type Seed = string | number;
export type RandomState = readonly number[];

/** A seeded random number generator. The same seed gives the same game on any machine. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(state: RandomState) {
    this.generator = xoroshiro128plusFromState(state);
  }

  /** Hashing keeps all 128 bits of a secret seed, and makes neighbouring seeds unrelated. */
  static fromSeed(seed: Seed): Random {
    const digest = new DataView(sha256(utf8ToBytes(String(seed))).buffer);
    return new Random([0, 4, 8, 12].map((offset) => digest.getInt32(offset)));
  }

  /** Returns a number from 0 up to, but not including, 1. */
  fraction(): number {
    return uniformFloat64(this.generator);
  }

  /** Returns true with `probability`, from 0 to 1. */
  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** Returns a whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  /** Returns one element of the array, each with the same probability. */
  pick<T>(choices: readonly T[]): T {
    if (choices.length === 0) throw new RangeError("There is nothing to pick from.");
    return choices[this.between(0, choices.length - 1)] as T;
  }

  /** Returns a shuffled copy of `items`. */
  shuffled<T>(items: readonly T[]): T[] {
    return getSortedIndexes(items.map(() => this.fraction())).map((index) => items[index] as T);
  }

  save(): RandomState {
    return [...this.generator.getState()];
  }
}

const EMPTY_SLOT = -1;

/**
 * Returns the indexes of `draws` in ascending order of value. Draws are uniform, so each is inserted at the
 * slot that its value suggests, displacing higher ones. For a world's cells that is much faster than a
 * comparison sort.
 */
function getSortedIndexes(draws: readonly number[]): number[] {
  const slots = new Array<number>(3 * draws.length).fill(EMPTY_SLOT);
  draws.forEach((draw, index) => {
    for (let held = index, slot = Math.floor(draw * 2 * draws.length); held !== EMPTY_SLOT; slot++) {
      const other = slots[slot] as number;
      if (other !== EMPTY_SLOT && (draws[other] as number) <= (draws[held] as number)) continue;
      slots[slot] = held;
      held = other;
    }
  });
  return slots.filter((index) => index !== EMPTY_SLOT);
}
