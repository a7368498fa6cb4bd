import type { MapSchema, Schema } from "@colyseus/schema";
import type { Position } from "@peaches/rules";
import type { FieldTable } from "./field-table";

export const CELLS_PER_WORD = 32;

export function formatCellKey(at: Position): string {
  return `${at[0]},${at[1]}`;
}

export function parseCellKey(key: string): Position {
  const [row = 0, col = 0] = key.split(",").map(Number);
  return [row, col];
}

export function setOrDelete<T>(map: MapSchema<T>, key: string, value: T | undefined): void {
  if (value === undefined) {
    if (map.has(key)) map.delete(key);
  } else if (map.get(key) !== value) {
    map.set(key, value);
  }
}

/** Makes `map` equal to `expected`, writing only the entries that differ. */
export function syncValues<T>(map: MapSchema<T>, expected: ReadonlyMap<string, T>): void {
  for (const [key, value] of expected) setOrDelete(map, key, value);
  if (map.size > expected.size) deleteAllExcept(map, expected);
}

export function deleteAllExcept<T>(map: MapSchema<T>, keptKeys: { has(key: string): boolean }): void {
  for (const key of [...map.keys()]) {
    if (!keptKeys.has(key)) map.delete(key);
  }
}

/** Updates an existing entry in place, because replacing it under the same key leaves a stale entry on clients. */
export function upsertEntry<Entry extends Schema, Value>(
  map: MapSchema<Entry>,
  EntryClass: new () => Entry,
  table: Pick<FieldTable<Value>, "write">,
  key: string,
  value: NoInfer<Value>,
): void {
  const existing = map.get(key);
  const entry = existing ?? new EntryClass();
  table.write(entry, value);
  if (!existing) map.set(key, entry);
}

/** Makes a map of schemas equal to `expected`. */
export function syncEntries<Entry extends Schema, Value>(
  map: MapSchema<Entry>,
  EntryClass: new () => Entry,
  table: Pick<FieldTable<Value>, "write">,
  expected: readonly (readonly [key: string, value: NoInfer<Value>])[],
): void {
  for (const [key, value] of expected) upsertEntry(map, EntryClass, table, key, value);
  if (map.size > expected.length) deleteAllExcept(map, new Set(expected.map(([key]) => key)));
}
