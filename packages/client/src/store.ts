/** An event emitter for one type of value. */
export class Signal<Value> {
  private readonly listeners = new Set<(value: Value) => void>();

  /** Returns a function that unsubscribes. */
  readonly subscribe = (listener: (value: Value) => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  emit(value: Value): void {
    for (const listener of [...this.listeners]) listener(value);
  }
}

/** An observable value. Notifies subscribers when it is replaced. */
export class Store<Value> {
  private readonly changes = new Signal<Value>();
  readonly subscribe = this.changes.subscribe;

  constructor(private value: Value) {}

  readonly get = (): Value => this.value;

  set(value: Value): void {
    if (Object.is(value, this.value)) return;
    this.value = value;
    this.changes.emit(value);
  }
}
