/** A least-recently-used cache. It evicts only on `trim`, so a value stays valid for the rest of its frame. */
export class LruCache<Value> {
  /** The least recently used entry is first. */
  private readonly entries = new Map<string, Value>();

  /**
   * Returns the value of `key`, from `createValue` if it is missing, and marks it as most recently used. An
   * undefined result is not cached.
   */
  getOrCreate<Created extends Value | undefined>(key: string, createValue: () => Created): Value | Created {
    const value = this.entries.get(key) ?? createValue();
    this.entries.delete(key);
    if (value !== undefined) this.entries.set(key, value);
    return value;
  }

  has(key: string): boolean {
    return this.entries.has(key);
  }

  values(): Iterable<Value> {
    return this.entries.values();
  }

  /** Evicts the least recently used entries until at most `maxSize` remain. */
  trim(maxSize: number): void {
    for (const key of this.entries.keys()) {
      if (this.entries.size <= maxSize) return;
      this.entries.delete(key);
    }
  }
}
