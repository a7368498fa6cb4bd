import { setMaxListeners } from "node:events";
import { onTestFinished, vi } from "vitest";

/** Web Storage with a quota in characters. */
export class MemoryStorage {
  readonly items = new Map<string, string>();
  quota = Infinity;

  get size(): number {
    return [...this.items].flat().join("").length;
  }

  get length(): number {
    return this.items.size;
  }

  key(index: number): string | null {
    return [...this.items.keys()][index] ?? null;
  }

  getItem(key: string): string | null {
    return this.items.get(key) ?? null;
  }

  setItem(key: string, value: string): void {
    const growth = value.length - (this.items.get(key)?.length ?? -key.length);
    if (growth > 0 && this.size + growth > this.quota) throw new DOMException(key, "QuotaExceededError");
    this.items.set(key, value);
  }

  removeItem(key: string): void {
    this.items.delete(key);
  }
}

/** One browser profile. Its tabs share `localStorage`, and receive storage events only on request. */
export class FakeBrowser {
  readonly localStorage = new MemoryStorage();
  readonly window = Object.assign(new EventTarget(), {
    localStorage: this.localStorage,
    sessionStorage: new MemoryStorage(),
  });

  /** Runs `importModules` with an empty module cache and an empty `sessionStorage`. */
  openTab<Modules>(importModules: () => Promise<Modules>): Promise<Modules> {
    this.window.sessionStorage = new MemoryStorage();
    return this.reloadTab(importModules);
  }

  reloadTab<Modules>(importModules: () => Promise<Modules>): Promise<Modules> {
    setMaxListeners(0, this.window);
    vi.resetModules();
    vi.stubGlobal("window", this.window);
    // Test files share a process, and libraries detect a browser by the global `window`.
    onTestFinished(() => void vi.unstubAllGlobals());
    return importModules();
  }

  dispatchStorageEvents(keys: Iterable<string | null> = this.localStorage.items.keys()): void {
    for (const key of [...keys]) this.window.dispatchEvent(Object.assign(new Event("storage"), { key }));
  }

  fillStorage(): void {
    this.localStorage.quota = this.localStorage.size;
  }
}
