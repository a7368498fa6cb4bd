import { findReplaced, isDroppy, isKindClass } from "./class-hierarchy";
import type { KindClass, Mod } from "./mod";

/**
 * `mods`, followed by each replacement of a built-in that `importedFiles` export and `mods` lack, such as the Helper
 * that a Home imports. A class that several of `mods` export stays only in the first.
 */
export function withImportedClasses(mods: readonly Mod[], importedFiles: readonly Mod[]): Mod[] {
  const classes = new Set<KindClass>();
  const result = mods.flatMap((mod) => {
    const exports = mod.exports.filter((value) => !classes.has(value as KindClass));
    const newClasses = exports.filter(isKindClass);
    for (const Class of newClasses) classes.add(Class);
    return newClasses.length === 0 && mod.exports.some(isKindClass) && !exports.some(isDroppy)
      ? []
      : [{ ...mod, exports }];
  });
  for (const file of importedFiles) {
    const taken = [...classes];
    const exports = file.exports.filter(isKindClass).filter((Class) => {
      const Replaced = findReplaced(Class);
      return (
        Replaced &&
        !taken.some(
          (Other) => findReplaced(Other) === Replaced || Object.prototype.isPrototypeOf.call(Class, Other),
        )
      );
    });
    for (const Class of exports) classes.add(Class);
    if (exports.length > 0) result.push({ ...file, exports });
  }
  return result;
}
