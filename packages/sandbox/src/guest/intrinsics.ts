const ERROR_CLASSES = [Error, TypeError, RangeError, SyntaxError, ReferenceError];

/** Makes JavaScript's built-ins, and the globals that name them, immutable. New globals can still be added. */
export function freezeIntrinsics(): void {
  for (const { prototype } of [Object, ...ERROR_CLASSES]) allowOverrides(prototype as object);
  // The engine replaces `Math.random` and the console's methods while a class runs. No verdict depends on them.
  const visited = new Set<unknown>([globalThis, Math, Reflect.get(globalThis, "console")]);
  const freezeDeeply = (value: unknown): void => {
    if (Object(value) !== value || visited.has(value)) return;
    visited.add(value);
    Object.freeze(value);
    freezeDeeply(Object.getPrototypeOf(value));
    for (const key of Reflect.ownKeys(value as object)) {
      const member = Object.getOwnPropertyDescriptor(value, key) as Record<string, unknown>;
      [member.value, member.get, member.set].forEach(freezeDeeply);
    }
  };
  for (const owner of [globalThis, Math])
    for (const key of Reflect.ownKeys(owner)) {
      const value: unknown = Reflect.get(owner, key);
      Object.defineProperty(owner, key, { value, writable: key === "random", configurable: false });
      freezeDeeply(value);
    }
  createHiddenIntrinsicSamples().forEach(freezeDeeply);
}

/** Values whose prototypes no global names. */
function createHiddenIntrinsicSamples(): unknown[] {
  // Iterator helpers are missing from the type library that the shared packages use.
  const { Iterator } = globalThis as unknown as {
    Iterator: { from(iterator: object): { drop(count: number): object } };
  };
  const wrappedIterator = Iterator.from({ next: () => ({ done: true }) });
  return [
    ...[[], "", new Map(), new Set()].map((iterable) => iterable[Symbol.iterator]()),
    "".matchAll(/./g),
    wrappedIterator,
    wrappedIterator.drop(0),
    function* () {},
    async function () {},
    async function* () {},
  ];
}

/**
 * An assignment such as `this.name = "MyError"` fails if the inherited property is frozen. A setter lets it define an
 * own property, as it would otherwise.
 */
function allowOverrides(prototype: object): void {
  for (const [key, member] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (!member.writable) continue;
    const value: unknown = Object.freeze(member.value);
    Object.defineProperty(prototype, key, {
      get: () => value,
      set(this: object, ownValue: unknown) {
        Object.defineProperty(this, key, {
          value: ownValue,
          writable: true,
          enumerable: true,
          configurable: true,
        });
      },
    });
  }
}
