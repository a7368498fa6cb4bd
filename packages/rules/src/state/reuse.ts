// Structural sharing. Each function returns `previous` if `next` equals it, so that readers can compare with `===`.
// None descends into a `Position`: V8 changes the elements kind of an array that generic code indexes, and then
// deoptimises every function that reads positions, repeatedly.

/** Compares the items with `isSame`, which defaults to identity. */
export function reuseList<Item>(
  previous: readonly Item[] | undefined,
  next: readonly Item[],
  isSame?: (previous: Item, next: Item) => boolean,
): readonly Item[] {
  if (previous === next || previous?.length !== next.length) return next;
  for (let index = 0; index < next.length; index++) {
    if (previous[index] !== next[index] && !isSame?.(previous[index] as Item, next[index] as Item))
      return next;
  }
  return previous;
}

/** Compares the values of the fields by identity. */
export function reuseRecord<Fields extends object>(previous: Fields | undefined, next: Fields): Fields {
  return previous !== undefined && isSameRecord(previous, next) ? previous : next;
}

/** Whether both have the same keys, with identical values. */
export function isSameRecord<Fields extends object>(previous: Fields, next: Fields): boolean {
  if (previous === next) return true;
  let keyCount = 0;
  for (const name in next) {
    const value = next[name];
    if (previous[name] !== value || (value === undefined && !(name in previous))) return false;
    keyCount++;
  }
  return keyCount === Object.keys(previous).length;
}
