import { PersistentStore, type PersistentStoreOptions, type StorageArea } from "./persistent-store";

/**
 * Creates a store under the key `peaches.<name>`, by default in `localStorage`. An absent or invalid value
 * reads as `fallback`.
 */
export function createPersistentStore<Value>(
  name: string,
  fallback: Value,
  isValid: (value: unknown) => value is Value,
  options: StorageArea | PersistentStoreOptions<Value> = {},
): PersistentStore<Value> {
  return new PersistentStore(
    `peaches.${name}`,
    fallback,
    isValid,
    typeof options === "string" ? { area: options } : options,
  );
}

export const isString = (value: unknown): value is string => typeof value === "string";
export const isNumber = (value: unknown): value is number => typeof value === "number";
export const isBoolean = (value: unknown): value is boolean => typeof value === "boolean";

export function isArrayOf<Item>(isItem: (value: unknown) => value is Item) {
  return (value: unknown): value is readonly Item[] => Array.isArray(value) && value.every(isItem);
}

/** A type guard for a flat record: each field of `example` must be present with the same `typeof`. */
export function hasShape<Shape extends object>(example: Shape) {
  return (value: unknown): value is Shape =>
    typeof value === "object" &&
    value !== null &&
    Object.entries(example).every(([field, sample]) => typeof Reflect.get(value, field) === typeof sample);
}
