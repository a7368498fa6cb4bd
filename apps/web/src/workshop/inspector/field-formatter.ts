import { ValueFormatter } from "@peaches/compiler/runtime";
import { type Droppy, Location, Peach, Player, PositionObject, RGB, World } from "@peaches/rules";

const MAX_FIELD_LENGTH = 200;
const MAX_BOARD_SIZE = 20;
const MAX_PILE_LENGTH = 28;
/** Listing more keys than this in every step would slow the game. */
const MAX_KEY_COUNT = 500;

/** Formats values for the inspector. It calls no getter or `toString` of a user's, which could change the game. */
export class FieldFormatter extends ValueFormatter {
  private readonly largeObjects = new WeakSet<object>();

  formatField(value: unknown): string {
    if (!Array.isArray(value)) return this.format(value, MAX_FIELD_LENGTH);
    if (value.length === 0) return "[]";
    if (value[0] instanceof Peach) return `(${value.length}) ${this.format(value, MAX_PILE_LENGTH)}`;
    return this.format(value, MAX_FIELD_LENGTH);
  }

  /** One line for each row, with a dot for `null`. */
  formatBoard(board: Droppy["board"]): string {
    const formatRow = (row: readonly unknown[]): string =>
      row
        .slice(0, MAX_BOARD_SIZE)
        .map((cell) => (cell === null ? "·" : this.format(cell, 0)))
        .join(" ");
    return board
      .slice(0, MAX_BOARD_SIZE)
      .map((row) => `\n[${formatRow(row)}]`)
      .join("");
  }

  hasConstantText(value: unknown): boolean {
    if (typeof value !== "object" || value === null) return true;
    if (Array.isArray(value)) return value instanceof PositionObject;
    return value instanceof RGB || value instanceof World || value instanceof Location;
  }

  override getLabel(value: object): string | undefined {
    if (value instanceof Peach) return `Peach(${value.ripeness}${value.bad ? ", bad" : ""})`;
    if (Array.isArray(value))
      return value instanceof PositionObject ? `[${value[0]},${value[1]}]` : undefined;
    if (value instanceof Map || value instanceof Set) return undefined;
    if (value instanceof Player) return getPlayerLabel(value);
    if (value instanceof Location) return `${value.kind.name} [${value.at[0]},${value.at[1]}]`;
    if (value instanceof RGB) return `RGB(${value.red}, ${value.green}, ${value.blue})`;
    if (value instanceof World) return World.prototype.toString.call(value);
    if (value instanceof Date) return Date.prototype.toJSON.call(value);
    if (value instanceof RegExp) return RegExp.prototype.toString.call(value);
    if (value instanceof Error) return Error.prototype.toString.call(value);
    return this.largeObjects.has(value) ? `(an object with over ${MAX_KEY_COUNT} keys)` : undefined;
  }

  protected override listKeys(value: object): readonly string[] {
    const keys = super.listKeys(value);
    if (keys.length > MAX_KEY_COUNT) this.largeObjects.add(value);
    return keys;
  }

  protected override formatProperty(owner: object, key: string, maxLength: number): string {
    const descriptor = Object.getOwnPropertyDescriptor(owner, key);
    return descriptor?.get ? "(getter)" : this.format(descriptor?.value, maxLength);
  }
}

/** The name, with a Helper's number, or with the id that a scenario gives a player of another name. */
function getPlayerLabel(player: Player): string {
  const name = String(Reflect.get(Player.prototype, "name", player));
  const { id } = player;
  if (id.startsWith("helper-")) return `${name} ${id.slice("helper-".length)}`;
  return id === "" || id === name || id.startsWith(player.role.id) ? name : `${name} (${id})`;
}
