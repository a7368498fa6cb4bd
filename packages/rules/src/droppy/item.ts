export const ITEM_TYPES = ["food", "prize", "penalty"] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

/** An item on a Droppy board. */
export interface DroppyItem {
  /** One word, such as "eggs". */
  readonly description: string;
  /** Decides the effect of catching the item. */
  readonly type: ItemType;
}

/** The item descriptions on a generated board. A custom board may use any others. */
export const ITEM_NAMES: Readonly<Record<ItemType, readonly string[]>> = {
  food: ["eggs", "bacon", "apple", "rice"],
  prize: ["diamond", "crown", "star"],
  penalty: ["glue", "anvil", "thorns"],
};

/**
 * Converts text such as `"eggs food"` to a `DroppyItem`, or validates an existing one. Throws a `RangeError`
 * unless it is one word and a known type.
 */
export function parseItem(item: DroppyItem | string): DroppyItem {
  const text = typeof item === "object" && item?.type ? formatItem(item) : String(item);
  const [description, typeName, ...extra] = text.trim().split(/\s+/);
  if (!description || !typeName || extra.length > 0) {
    throw new RangeError(
      `${JSON.stringify(text)} is not an item: write one word and a type, like "eggs food".`,
    );
  }
  const type = ITEM_TYPES.find((known) => known === typeName.toLowerCase());
  if (!type)
    throw new RangeError(`${JSON.stringify(typeName)} is not a type of item: use food, prize or penalty.`);
  return { description, type };
}

/** Returns the board's text for `item`, such as "eggs food". */
export function formatItem(item: DroppyItem): string {
  return `${item.description} ${item.type}`;
}

export function formatCatchMessage(item: DroppyItem): string {
  return `Player caught ${item.description}`;
}
