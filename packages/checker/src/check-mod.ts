import { createModRegistry, isGameClass, type Mod, ModError } from "@peaches/library/mods";
import { BUILT_IN_REGISTRY, type ClassRegistry, Droppy, type DroppyClass } from "@peaches/rules";
import { ClassChecker } from "./class-checker";
import { withSilentConsole } from "./fixtures/patching";
import { REPLACEABLE } from "./replaceable";
import { RULES } from "./rules";
import type { Check, Verdict } from "./verdict";

/** A mod's runtime error, whose message is already formatted. */
class ReportedError extends Error {}

/**
 * Returns a check for each rule of each built-in that `mod` replaces. Each class is checked among the
 * built-ins, so that another class's mistake cannot fail it. Throws a `ModError` if `mod` cannot be loaded.
 */
export function createChecks(mod: Mod): Check[] {
  if (!mod.exports.some(isOwnClass)) return [];
  const checkers: ClassChecker[] = [];
  const registry = withSilentConsole(() =>
    createModRegistry([mod], (message, error) => {
      // The engine recovers from a misuse of the library, so the other rules can be judged once one has failed for it.
      if (error instanceof ModError && checkers.some((checker) => checker.hasReported(message))) return;
      throw error instanceof ReportedError ? error : new ReportedError(message);
    }),
  );
  const describeThrow = (thrown: unknown): string =>
    thrown instanceof ReportedError ? thrown.message : mod.describeThrow(thrown);
  return REPLACEABLE.flatMap((replaces) => {
    const label = registry.replaced.find(({ id }) => id === replaces);
    if (!label) return [];
    const isolatedRegistry = registry.restrictToMods([label]);
    const checker = new ClassChecker(
      replaces,
      isolatedRegistry,
      findAuthorsDroppy(isolatedRegistry, mod),
      describeThrow,
    );
    checkers.push(checker);
    return RULES[replaces].map((rule) => ({
      replaces,
      rule: rule.id,
      says: rule.says,
      run: () => checker.getVerdict(rule),
      getFailurePoint: () => checker.getFailurePoint(rule),
    }));
  });
}

/** Runs all of `createChecks(mod)`. */
export function checkMod(mod: Mod): Verdict[] {
  return createChecks(mod).map((check) => check.run());
}

function isOwnClass(value: unknown): boolean {
  const builtIns: unknown[] = [...BUILT_IN_REGISTRY.locationClasses, ...BUILT_IN_REGISTRY.playerClasses];
  return isGameClass(value) && !builtIns.includes(value);
}

/** The exported class that the game's guarded one extends. */
function findAuthorsDroppy({ droppy }: ClassRegistry, { exports }: Mod): DroppyClass {
  let Class = droppy;
  while (Class !== Droppy && !exports.includes(Class)) Class = Object.getPrototypeOf(Class) as DroppyClass;
  return Class;
}
