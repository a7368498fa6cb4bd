const NO_ITEMS: readonly never[] = [];

/** Removes and returns the elements of `items`, in order of insertion. */
export function drainSet<Item>(items: Set<Item>): readonly Item[] {
  if (items.size === 0) return NO_ITEMS;
  const all = [...items];
  items.clear();
  return all;
}
