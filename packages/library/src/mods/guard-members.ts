// Wraps users' overrides so that an exception or an invalid return value does not stop the game.
import { type ExtraAction, type Owner, Player, sanitizeFields, TurnInterrupt } from "@peaches/rules";
import {
  ACTION_LIST,
  describeValue,
  guardActions,
  OPTIONAL_METHODS,
  QUERY_METHODS,
  RETURN_VALIDATORS,
} from "./validators";
import { findBuiltInParent, findUserMembers } from "./class-hierarchy";
import { type ErrorReporter, type KindClass, ModError } from "./mod";

/** The exercise's fields that a subclass may declare again, as in `private health = 100`. */
const ASSIGNABLE_FIELDS = [
  "name",
  "peaches",
  "health",
  "colour",
  "description",
  "peopleAtLocation",
  "peachesAtLocation",
];
/** Fields that may be declared again, but that only the game assigns. */
const FIXED_FIELDS = ["world", "location", "position"];
/** Getters that a subclass may implement as a field, as in `score = 0` and `this.score++`. */
const GETTER_FIELDS = ["capacity", "score", "notes", "isSanctuary"];

/** Returns the guarded members to define on each instance of `Class`, which shadow the user's overrides. */
export function createGuardedMembers(Class: KindClass, report: ErrorReporter): PropertyDescriptorMap {
  const builtIn: object = findBuiltInParent(Class).prototype;
  const members: PropertyDescriptorMap = {};

  function callGuarded(name: string, runOverride: () => unknown, runFallback: () => unknown): unknown {
    try {
      const result = validateReturnValue(Class, name, runOverride());
      return RETURN_VALIDATORS.get(name) === ACTION_LIST
        ? guardActions(result as ExtraAction[], report)
        : result;
    } catch (error) {
      if (error instanceof TurnInterrupt) throw error;
      report(error);
      return runFallback();
    }
  }

  for (const [name, { get, set, value: method }] of findUserMembers(Class)) {
    if (method?.constructor.name === "AsyncFunction")
      throw new ModError(`${Class.name}.${name} cannot be async: a turn is played all at once.`);
    if (name in Object.prototype || (!(name in builtIn) && !OPTIONAL_METHODS.includes(name))) continue;
    if (Boolean(get) !== isGetter(builtIn, name)) {
      const correction = get ? `a method: write "${name}(…) { … }"` : `a getter: write "get ${name}() { … }"`;
      throw new ModError(`${Class.name}.${name} must be ${correction}.`);
    }
    function guardedGetter(this: object): unknown {
      return callGuarded(
        name,
        () => get?.call(this),
        () => Reflect.get(builtIn, name, this),
      );
    }
    function guardedMethod(this: object, ...args: unknown[]): unknown {
      const runFallback = (): unknown =>
        QUERY_METHODS.has(name) ? Reflect.get(builtIn, name)?.apply(this, args) : undefined;
      return callGuarded(name, () => method.apply(this, args), runFallback);
    }
    members[name] = {
      configurable: true,
      ...(get ? { get: guardedGetter, set } : { value: guardedMethod, writable: true }),
    };
  }
  return members;
}

/** Normalizes or rejects each field of `owner` that shadows a member of the library's class. */
export function normalizeFields(owner: Owner): void {
  const Class = owner.constructor as KindClass;
  const builtIn: object = findBuiltInParent(Class).prototype;
  for (const name of Object.keys(owner).filter((key) => key in builtIn)) {
    const value: unknown = Reflect.get(owner, name);
    if (GETTER_FIELDS.includes(name)) {
      guardField(Class, owner, name, value);
      continue;
    }
    if (!isGetter(builtIn, name))
      throw new ModError(`${Class.name}.${name} must be a method: write "${name}(…) { … }".`);
    Reflect.deleteProperty(owner, name);
    if (ASSIGNABLE_FIELDS.includes(name)) {
      if (value !== undefined) Reflect.set(owner, name, value);
    } else if (!FIXED_FIELDS.includes(name) || !isSameValue(value, Reflect.get(owner, name))) {
      const base = owner instanceof Player ? "Player" : "Location";
      throw new ModError(
        `${Class.name} has a field named "${name}", which every ${base} has already. Give yours another name.`,
      );
    }
  }
}

function isSameValue(declared: unknown, actual: unknown): boolean {
  return (
    declared === undefined ||
    declared === actual ||
    (Array.isArray(declared) && String(declared) === String(actual))
  );
}

/** Replaces the field with an accessor that validates each assigned value. */
function guardField(Class: KindClass, owner: object, name: string, initialValue: unknown): void {
  let value = validateReturnValue(Class, name, initialValue);
  Object.defineProperty(owner, name, {
    get: () => value,
    set: (next: unknown) => (value = validateReturnValue(Class, name, next)),
  });
}

function validateReturnValue(Class: KindClass, name: string, result: unknown): unknown {
  // The return value of a `play()` without a parameter is ignored.
  const validator =
    name === "play" && Class.prototype[name as never]["length"] === 0
      ? undefined
      : RETURN_VALIDATORS.get(name);
  if (!validator) return result;
  if (validator.accepts(result)) return result instanceof Object ? sanitizeFields(result) : result;
  throw new ModError(
    `${Class.name}.${name} gave ${describeValue(result)}, but it must be ${validator.expected}.`,
  );
}

function isGetter(prototype: object | null, name: string): boolean {
  if (!prototype) return false;
  const member = Object.getOwnPropertyDescriptor(prototype, name);
  return member ? member.get !== undefined : isGetter(Object.getPrototypeOf(prototype), name);
}
