import { Store } from "@peaches/client/store";
import { clearFailedWrite, type FailedWrite, recordFailedWrite, retryFailedWrites } from "./failed-writes";

export type StorageArea = "localStorage" | "sessionStorage";

export interface PersistentStoreOptions<Value> {
  readonly area?: StorageArea;
  /** Marks the value as the user's work, and serializes it for download after a failed write. */
  toFile?(value: Value): File;
  /** Receives a value from another tab that `set` overwrote before this tab had read it. */
  onConflict?(overwritten: Value): void;
}

/** A store mirrored as JSON in one Web Storage key. A failed write stays in memory, and is listed in `failedWrites`. */
export class PersistentStore<Value> extends Store<Value> {
  private readonly area: StorageArea;
  /** The key's content when this tab last read or wrote it. */
  private syncedJson: string | null = null;
  /** Unwritten changes: the arguments of `update`, which can be reapplied, or "replacement" after `set`. */
  private pending: readonly ((value: Value) => Value)[] | "replacement" | undefined;

  constructor(
    private readonly key: string,
    private readonly fallback: Value,
    private readonly isValid: (value: unknown) => value is Value,
    private readonly options: PersistentStoreOptions<Value>,
  ) {
    super(fallback);
    this.area = options.area ?? "localStorage";
    this.refresh();
    if (this.area === "sessionStorage") return;
    window.addEventListener("storage", (event) => this.handleStorageEvent(event));
    // A page in the back/forward cache receives no storage events.
    window.addEventListener("pageshow", () => this.refresh());
  }

  get isSaved(): boolean {
    return this.pending === undefined;
  }

  override set(value: Value): void {
    if (Object.is(value, this.get())) return;
    this.pending = "replacement";
    this.write(value);
  }

  /** Applies the pure function `change` to the latest stored value, so that other tabs' changes are kept. */
  update(change: (value: Value) => Value): void {
    this.refresh();
    const value = change(this.get());
    if (Object.is(value, this.get())) return;
    if (this.pending !== "replacement") this.pending = [...(this.pending ?? []), change];
    this.write(value);
  }

  /** Deletes the key, and resets the value to `fallback`. */
  remove(): void {
    if (this.readJson() !== null) window[this.area].removeItem(this.key);
    this.syncedJson = null;
    this.markSaved(this.fallback);
  }

  /** Loads another tab's write, without writing it back. An unwritten replacement is never discarded. */
  refresh(): void {
    const json = this.readJson();
    if (json !== null) this.load(json);
  }

  private load(json: string | null): void {
    if (json === this.syncedJson || this.pending === "replacement") return;
    this.syncedJson = json;
    super.set((this.pending ?? []).reduce((value, change) => change(value), this.parse(json)));
  }

  private handleStorageEvent({ key }: StorageEvent): void {
    if (key === this.key) this.load(this.readJson());
    // A null key means `clear()`. This tab then holds the only copy.
    if (key === null && this.syncedJson !== null && this.readJson() === null) {
      this.pending = "replacement";
      this.reportFailure("cleared");
    }
  }

  private write(value: Value): void {
    const [previousJson, json] = [this.readJson(), JSON.stringify(value)];
    try {
      window[this.area].setItem(this.key, json);
    } catch (error) {
      super.set(value);
      return this.reportFailure((error as Error).name === "QuotaExceededError" ? "full" : "blocked");
    }
    const isConflict = ![null, this.syncedJson, json].includes(previousJson);
    this.syncedJson = json;
    this.markSaved(value);
    if (isConflict) this.options.onConflict?.(this.parse(previousJson));
  }

  private markSaved(value: Value): void {
    this.pending = undefined;
    clearFailedWrite(this.key);
    super.set(value);
    // This write may have freed space.
    retryFailedWrites();
  }

  private reportFailure(cause: FailedWrite["cause"]): void {
    const { toFile } = this.options;
    recordFailedWrite(this.key, {
      cause,
      toFile: toFile && (() => toFile(this.get())),
      retry: () => {
        this.refresh();
        if (!this.isSaved) this.write(this.get());
      },
    });
  }

  /** Null if the key is absent or storage is blocked. */
  private readJson(): string | null {
    try {
      return window[this.area].getItem(this.key);
    } catch {
      return null;
    }
  }

  private parse(json: string | null): Value {
    try {
      const value: unknown = JSON.parse(json ?? "null");
      return this.isValid(value) ? value : this.fallback;
    } catch {
      return this.fallback;
    }
  }
}
