import { BUILT_IN_REGISTRY, Location, type LocationClass } from "@peaches/rules";
import type { Mod } from "./mod";

const SPARE_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!#$%&*+=?@^";

/**
 * Reassigns the letter of a location with `static anyLetterWillDo = true` if a fixed or earlier location has
 * it, so that starters written independently can share a world.
 */
export function assignSpareLetters(mods: readonly Mod[]): Mod[] {
  const locations = [...new Set(mods.flatMap(({ exports }) => exports))].filter(hasLetter);
  const flexible = locations.filter((Class) => Reflect.get(Class, "anyLetterWillDo") === true);
  const fixed = [
    ...BUILT_IN_REGISTRY.locationClasses,
    ...locations.filter((Class) => !flexible.includes(Class)),
  ];
  const taken = new Set(fixed.map(getLetter));
  const preferred = new Set(flexible.map(getLetter));
  const reassigned = new Map<unknown, LocationClass>();
  for (const Class of flexible) {
    const isReplacement = BUILT_IN_REGISTRY.locations.some(({ id }) => id === Class.kind.id);
    const spare = [...SPARE_LETTERS].find((letter) => !taken.has(letter) && !preferred.has(letter));
    if (taken.has(getLetter(Class)) && spare && !isReplacement)
      reassigned.set(Class, withLetter(Class, spare));
    taken.add(getLetter(reassigned.get(Class) ?? Class));
  }
  return mods.map((mod) => ({ ...mod, exports: mod.exports.map((value) => reassigned.get(value) ?? value) }));
}

function hasLetter(value: unknown): value is LocationClass {
  if (typeof value !== "function" || !(value.prototype instanceof Location)) return false;
  return Object.hasOwn(value, "kind") && typeof (value as Partial<LocationClass>).kind?.letter === "string";
}

function getLetter({ kind }: LocationClass): string {
  return kind.letter.toUpperCase();
}

function withLetter(Class: LocationClass, letter: string): LocationClass {
  const Reassigned = class extends Class {
    static override readonly kind = { ...Class.kind, letter };
  };
  return Object.defineProperty(Reassigned, "name", { value: Class.name });
}
