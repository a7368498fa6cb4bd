import type { CellMap } from "@peaches/rules";

/**
 * Returns a function that caches the result of `compute` for each map until the map changes. A map with no
 * `revision` is never cached. `context` must be constant for a map.
 */
export function memoizeByRevision<Value, Context = void>(
  compute: (map: CellMap, context: Context) => Value,
): (map: CellMap, context: Context) => Value {
  const entries = new WeakMap<CellMap, { revision: number; value: Value }>();
  return (map, context) => {
    const { revision } = map;
    if (revision === undefined) return compute(map, context);
    let entry = entries.get(map);
    if (!entry) entries.set(map, (entry = { revision, value: compute(map, context) }));
    if (entry.revision !== revision) {
      entry.value = compute(map, context);
      entry.revision = revision;
    }
    return entry.value;
  };
}
