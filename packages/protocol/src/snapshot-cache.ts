import { parseJsonField } from "./field-table";

interface CacheEntry {
  readonly inputs: readonly unknown[];
  readonly value: unknown;
}

/** Memoizes the parts of one snapshot for the next. An entry that a snapshot does not use is evicted. */
export class SnapshotCache {
  private previous = new Map<unknown, CacheEntry>();
  private next = new Map<unknown, CacheEntry>();
  private patched: ReadonlySet<unknown> = new Set();

  /** `patched` holds the schemas and maps that have changed since the previous snapshot. */
  beginSnapshot(patched: ReadonlySet<unknown>): void {
    [this.previous, this.next, this.patched] = [this.next, new Map(), patched];
  }

  /** Calls `read` only if one of `inputs` has been replaced or patched. */
  get<Value>(key: unknown, inputs: readonly unknown[], read: () => Value): Value {
    const cached = this.previous.get(key);
    const isCurrent =
      cached?.inputs.length === inputs.length &&
      inputs.every((input, index) => input === cached.inputs[index] && !this.patched.has(input));
    const entry = isCurrent ? cached : { inputs, value: read() };
    this.next.set(key, entry);
    return entry.value as Value;
  }

  parseJson<Value>(text: string | undefined): Value | undefined {
    return this.get(text, [], () => parseJsonField<Value>(text));
  }

  /** Returns the previous object under `name` if its values are identical to those of `value`. */
  reuseIfEqual<Value extends object>(name: string, value: Value): Value {
    return this.get(name, Object.values(value), () => value);
  }
}
