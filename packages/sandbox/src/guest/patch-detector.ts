interface WatchedObject {
  readonly name: string;
  readonly target: object;
  readonly parent: unknown;
  readonly members: ReadonlyMap<PropertyKey, PropertyDescriptor | undefined>;
}

/**
 * Detects changes to exported objects, classes and their prototypes. They cannot be frozen, since the checker
 * replaces their methods while it judges authorship.
 */
export class PatchDetector {
  private readonly watchedObjects = new Map<unknown, WatchedObject>();

  constructor(exports: Readonly<Record<string, unknown>>) {
    for (const [name, value] of Object.entries(exports)) {
      const isClass = typeof value === "function" && Object.hasOwn(value, "prototype") && /^[A-Z]/.test(name);
      if (isClass) this.watchObject(name, value.prototype as object);
      if (isClass || (typeof value === "object" && value)) this.watchObject(name, value);
    }
  }

  /** Returns a name such as "Home.enter", or undefined if nothing has changed. */
  findPatchedName(): string | undefined {
    for (const { name, target, parent, members } of this.watchedObjects.values()) {
      if (Object.getPrototypeOf(target) !== parent) return name;
      for (const key of new Set([...members.keys(), ...Reflect.ownKeys(target)]))
        if (!isSameMember(members.get(key), Object.getOwnPropertyDescriptor(target, key)))
          return `${name}.${String(key)}`;
    }
    return undefined;
  }

  private watchObject(name: string, target: object): void {
    const members = new Map(
      Reflect.ownKeys(target).map((key) => [key, Object.getOwnPropertyDescriptor(target, key)]),
    );
    this.watchedObjects.set(target, { name, target, parent: Object.getPrototypeOf(target), members });
  }
}

function isSameMember(a: PropertyDescriptor | undefined, b: PropertyDescriptor | undefined): boolean {
  return !!a && !!b && Object.is(a.value, b.value) && a.get === b.get && a.set === b.set;
}
