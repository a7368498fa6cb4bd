import { useCallback, useRef, useState } from "react";

type ExpiringItem<Item> = Item & { readonly id: number };

/** A list, oldest first, whose items are removed after `lifetimeMs`, and a function that appends one. */
export function useExpiringList<Item extends object>(
  lifetimeMs: number,
): [items: readonly ExpiringItem<Item>[], add: (item: Item) => void] {
  const [items, setItems] = useState<readonly ExpiringItem<Item>[]>([]);
  const nextId = useRef(0);
  const addItem = useCallback(
    (item: Item) => {
      const id = nextId.current++;
      setItems((previousItems) => [...previousItems, { ...item, id }]);
      setTimeout(() => setItems((all) => all.filter((other) => other.id !== id)), lifetimeMs);
    },
    [lifetimeMs],
  );
  return [items, addItem];
}
