/** The method by which a location, a player or a Droppy lists its fields. See fields.ts in `@peaches/rules`. */
const LIST_FIELDS = Symbol.for("peaches.listFields");

const MAX_DEPTH = 6;
/** A workshop's log line holds this many characters. */
const MAX_VALUE_LENGTH = 2000;
/** So that one long field does not push the others off the line. */
const MAX_FIELD_LENGTH = 100;
const IDENTIFIER = /^[\p{L}_$][\p{L}\p{N}_$]*$|^\d+$/u;

/** Formats any value on one line. Its work is bounded by `maxLength`, except for listing an object's keys. */
export class ValueFormatter {
  private readonly ancestors: object[] = [];

  /** Never throws. The result exceeds `maxLength` only by its last item and its closing brackets. */
  format(value: unknown, maxLength: number): string {
    if (typeof value === "string") return quoteText(value, maxLength);
    if (typeof value !== "function" && (typeof value !== "object" || value === null))
      return truncateText(String(value), maxLength);
    if (this.ancestors.includes(value)) return "(circular)";
    this.ancestors.push(value);
    try {
      return this.formatObject(value, maxLength);
    } catch {
      return "(unreadable)";
    } finally {
      this.ancestors.pop();
    }
  }

  /** The text that stands for `value` in place of its contents: the result of its class's own `toString`. */
  protected getLabel(value: object): string | undefined {
    const { toString } = value;
    const isDefault = toString === Object.prototype.toString || toString === Array.prototype.toString;
    return typeof toString === "function" && !isDefault ? String(toString.call(value)) : undefined;
  }

  protected listKeys(value: object): readonly string[] {
    return Object.keys(value);
  }

  protected formatProperty(owner: object, key: string, maxLength: number): string {
    try {
      return this.format(Reflect.get(owner, key), maxLength);
    } catch {
      return "(its getter threw)";
    }
  }

  private formatObject(value: object, maxLength: number): string {
    if (typeof value === "function") return `(function ${value.name || "with no name"})`;
    const label = ArrayBuffer.isView(value) ? undefined : this.getLabel(value);
    if (label !== undefined) return truncateText(label, maxLength);
    const budget = this.ancestors.length > MAX_DEPTH ? 0 : maxLength;
    const formatItem = (item: unknown, remaining: number): string => this.format(item, remaining);
    if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) {
      const items = value as unknown[];
      return `[${joinItems(Array.prototype.values.call(items), items.length, budget, formatItem)}]`;
    }
    if (value instanceof Set)
      return `Set(${value.size}) ${addBraces(joinItems(value, value.size, budget, formatItem))}`;
    if (value instanceof Map) {
      const formatEntry = ([key, item]: [unknown, unknown], remaining: number): string =>
        `${this.format(key, remaining)} => ${this.format(item, remaining)}`;
      return `Map(${value.size}) ${addBraces(joinItems(value, value.size, budget, formatEntry))}`;
    }
    const keys = this.listKeys(value);
    const formatKey = (key: string, remaining: number): string =>
      `${IDENTIFIER.test(key) ? truncateText(key, remaining) : quoteText(key, remaining)}: ${this.formatProperty(value, key, remaining)}`;
    return getClassPrefix(value) + addBraces(joinItems(keys, keys.length, budget, formatKey));
  }
}

/** A value as `console.log` shows it. A location, a player or a Droppy shows its class and its fields. */
export function formatValue(value: unknown): string {
  if (typeof value === "string") return value;
  const formatter = new ValueFormatter();
  const fields = findFields(value);
  if (!fields) return formatter.format(value, MAX_VALUE_LENGTH);
  const parts = fields.map((field) => `${field.name}: ${formatter.format(field.value, MAX_FIELD_LENGTH)}`);
  return getClassPrefix(value as object) + addBraces(parts.join(", "));
}

function findFields(value: unknown): readonly { name: string; value: unknown }[] | undefined {
  try {
    return Object(value)[LIST_FIELDS]?.();
  } catch {
    // A class's prototype has the method, but no state.
    return undefined;
  }
}

function joinItems<Item>(
  items: Iterable<Item>,
  itemCount: number,
  maxLength: number,
  formatItem: (item: Item, remaining: number) => string,
): string {
  const parts: string[] = [];
  let remaining = maxLength;
  for (const item of items) {
    if (remaining <= 0 || parts.length >= itemCount) break;
    const part = formatItem(item, remaining);
    parts.push(part);
    remaining -= part.length + 2;
  }
  if (parts.length < itemCount) parts.push(`… ${itemCount - parts.length} more`);
  return parts.join(", ");
}

/** "Home " for an instance of `Home` or of an anonymous subclass, and nothing for a plain object. */
function getClassPrefix(value: object): string {
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (!prototype || prototype === Object.prototype) return "";
  const name = prototype.constructor?.name;
  return name ? `${name} ` : getClassPrefix(prototype);
}

function addBraces(text: string): string {
  return text ? `{ ${text} }` : "{}";
}

/** The length to which a text is never cut, so that a short last item stays whole. */
const MIN_TEXT_LENGTH = 40;

function truncateText(text: string, maxLength: number): string {
  const length = Math.max(maxLength, MIN_TEXT_LENGTH);
  return text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

function quoteText(text: string, maxLength: number): string {
  return JSON.stringify(truncateText(text, maxLength));
}
