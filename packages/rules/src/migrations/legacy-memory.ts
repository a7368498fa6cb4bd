import { stringify } from "devalue";
import { parseField, type SavedField, type SavedMemory, saveField } from "../engine/saved-fields";
import type { Untyped } from "../validation";

/** References are revived as plain data: a player's id or a location's position. */
const PLAIN_REVIVERS = {
  Player: ([id]: [string]) => id,
  Location: (at: unknown) => at,
  Peach: (peach: unknown) => peach,
};

/**
 * The state that an earlier release stored for one location or player. The first release stored a format
 * specific to each built-in, alone or inside a user's `memory`. The second stored `fields`.
 */
export class LegacyMemory {
  readonly firstReleaseData: Untyped;
  private readonly fields: Record<string, SavedField>;
  private readonly userMemory: unknown;

  constructor(
    stored: Untyped,
    /** The id of the built-in whose code the owner's class inherits. */
    readonly inheritedId: string | undefined,
  ) {
    this.fields = { ...stored?.fields };
    this.userMemory = stored?.fields ? stored.memory : undefined;
    this.firstReleaseData = stored?.fields ? stored.memory : stored;
  }

  read(name: string): Untyped {
    const saved = this.fields[name];
    return saved === undefined ? undefined : parseField(saved, PLAIN_REVIVERS);
  }

  /** Reads a field that the class no longer has, and removes it. */
  take(name: string): Untyped {
    const value = this.read(name);
    Reflect.deleteProperty(this.fields, name);
    return value;
  }

  set(name: string, value: unknown): void {
    this.fields[name] = saveField(value);
  }

  setHelperFields(callerId: string | undefined, isDone: boolean): void {
    const reference = callerId && { id: callerId };
    this.fields.caller = stringify(reference, {
      Player: (value) => value === reference && value && [callerId],
    });
    this.set("isDone", isDone);
  }

  /** A user's `saveMemory` may have nested the built-in's data at any depth. */
  findInFirstReleaseData(matches: (value: object) => boolean): Untyped {
    const search = (value: unknown): unknown => {
      if (typeof value !== "object" || value === null) return undefined;
      return matches(value) ? value : Object.values(value).map(search).find(Boolean);
    };
    return search(this.firstReleaseData);
  }

  toSaved(): SavedMemory {
    return { fields: this.fields, ...(this.userMemory !== undefined && { memory: this.userMemory }) };
  }
}
