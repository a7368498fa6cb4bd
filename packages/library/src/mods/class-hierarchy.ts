import {
  BUILT_IN_REGISTRY,
  type Description,
  Droppy,
  type DroppyClass,
  EmptyLocation,
  findDescription,
  getDescription,
  isClassOfKind,
  Location,
  Player,
  sanitizeFields,
  setDescription,
} from "@peaches/rules";
import type { KindClass } from "./mod";

/** The classes that a mod can extend. */
export const BUILT_IN_CLASSES: ReadonlySet<unknown> = new Set([
  Location,
  Player,
  ...BUILT_IN_REGISTRY.locationClasses,
  ...BUILT_IN_REGISTRY.playerClasses,
]);

export function isKindClass(value: unknown): value is KindClass {
  if (typeof value !== "function" || BUILT_IN_CLASSES.has(value)) return false;
  return value.prototype instanceof Location || value.prototype instanceof Player;
}

/** Whether `value` is a subclass of Location, Player or Droppy, including a built-in one. */
export function isGameClass(value: unknown): boolean {
  return (
    typeof value === "function" && [Location, Player, Droppy].some((Base) => value.prototype instanceof Base)
  );
}

export function isDroppy(value: unknown): value is DroppyClass {
  return typeof value === "function" && value.prototype instanceof Droppy;
}

/** Returns the nearest built-in ancestor of `Class`. */
export function findBuiltInParent<Class extends KindClass>(Class: Class): Class {
  const Parent = Object.getPrototypeOf(Class) as Class;
  return BUILT_IN_CLASSES.has(Parent) ? Parent : findBuiltInParent(Parent);
}

const REPLACEABLE: readonly KindClass[] = [
  ...BUILT_IN_REGISTRY.locationClasses,
  ...BUILT_IN_REGISTRY.playerClasses,
].filter((Class) => Class !== EmptyLocation);

/** Returns the built-in that `Class` replaces or is a variant of, whether or not it extends it. */
export function findBuiltIn(Class: KindClass): KindClass | undefined {
  return REPLACEABLE.find((BuiltIn) => isClassOfKind(Class, BuiltIn));
}

/**
 * Returns the built-in that `Class` replaces: the one whose name or description it has, or whose description
 * it copies exactly.
 */
export function findReplaced(Class: KindClass): KindClass | undefined {
  const given: Partial<Description> = findDescription(Class) ?? {};
  const isLocation = (Each: KindClass): boolean => Each.prototype instanceof Location;
  return REPLACEABLE.find((BuiltIn) => {
    const own = getDescription(BuiltIn);
    const fields = Object.keys({ ...own, ...given }) as (keyof Description)[];
    return isLocation(BuiltIn) === isLocation(Class) && fields.every((field) => own[field] === given[field]);
  });
}

/**
 * Sets the static description of `Class`: the built-in's own object for a replacement, and otherwise a
 * sanitized copy.
 */
export function normalizeDescription(Class: KindClass): void {
  const BuiltIn = findReplaced(Class);
  const key = Class.prototype instanceof Location ? "kind" : "role";
  setDescription(Class, key, BuiltIn ? getDescription(BuiltIn) : sanitizeFields(getDescription(Class)));
}

/** Returns the methods and getters that user code defines on `Class` and its ancestors, by name. */
export function findUserMembers(Class: KindClass): Map<string, PropertyDescriptor> {
  if (BUILT_IN_CLASSES.has(Class)) return new Map();
  const { constructor: _constructor, ...own } = Object.getOwnPropertyDescriptors(Class.prototype as object);
  return new Map([...findUserMembers(Object.getPrototypeOf(Class) as KindClass), ...Object.entries(own)]);
}
