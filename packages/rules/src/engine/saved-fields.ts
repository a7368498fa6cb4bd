// Serializes the fields of locations, players and plugins, for built-ins and users' classes alike.
import { parse, stringify } from "devalue";
import { Position } from "../model/coordinates";
import { Location } from "../model/location";
import { NO_PEACH_ID, Peach, restorePeach, type SavedPeach, savePeach } from "../model/peach";
import type { Owner } from "../model/pile";
import { Player } from "../model/player";
import { RGB } from "../model/rgb";
import { STATE } from "../model/state";
import { World } from "../model/world";
import type { Position as Pair } from "../position";
import type { GameWorld } from "./game-world";
import { getInheritedId } from "./class-registry";

/**
 * A field's value as JSON. A string is devalue's format; the other forms are fast paths for the common types.
 */
export type SavedField =
  | string
  | number
  | { set: unknown[] }
  | { map: [unknown, unknown][] }
  | { record: object };
export type SavedFields = Readonly<Record<string, SavedField>>;

export interface SavedMemory {
  readonly fields: SavedFields;
  /** The result of `saveMemory`, for a class that overrides it or `restoreMemory`. */
  readonly memory?: unknown;
}

/** The stored keys of each built-in, which are the names of its fields. Renaming one needs a migration. */
export const BUILT_IN_FIELDS: Readonly<Record<string, readonly string[]>> = {
  home: ["deposits"],
  grove: ["entries"],
  pit: ["fallen"],
  den: ["friends"],
  helper: ["caller", "isDone"],
  smarty: ["sold"],
};

/** The fields that `object` has from the built-in class that it is or extends. */
export function getBuiltInFieldNames(object: object): readonly string[] {
  return BUILT_IN_FIELDS[getInheritedId(object.constructor) ?? ""] ?? [];
}

const SAVE_HINT = "Keep to plain data or, in a field, also Sets, Maps, players, locations and peaches.";

/** `Location` has the same two methods as `Player`, but they are protected. */
type WithMemory = Pick<Player, "saveMemory" | "restoreMemory">;

export function saveOwner(owner: Owner, world: GameWorld): SavedMemory {
  const { guard } = world.registry;
  const base = (owner instanceof Player ? Player : Location).prototype as WithMemory;
  const { saveMemory, restoreMemory } = Object.getPrototypeOf(owner) as WithMemory;
  const hasCustomSave = saveMemory !== base.saveMemory;
  const fields: Record<string, SavedField> = {};
  for (const name of hasCustomSave ? getBuiltInFieldNames(owner) : Object.keys(owner)) {
    const value: unknown = Reflect.get(owner, name);
    try {
      if (typeof value !== "function") fields[name] = saveField(value, owner);
    } catch {
      guard.reportMistake(owner, `${name} cannot be saved. ${SAVE_HINT}`);
    }
  }
  if (!hasCustomSave && restoreMemory === base.restoreMemory) return { fields };
  const memory: unknown = (owner as WithMemory).saveMemory();
  try {
    return { fields, memory: JSON.parse(JSON.stringify(memory) ?? "null") };
  } catch {
    guard.reportMistake(owner, `saveMemory() cannot be saved. ${SAVE_HINT}`);
    return { fields, memory: null };
  }
}

export function saveField(value: unknown, owner?: Owner): SavedField {
  if (typeof value === "number" && isSimple(value)) return value;
  if (value instanceof Set) {
    const set = [...value];
    if (set.every(isSimple)) return { set };
  } else if (value instanceof Map) {
    const map = [...value];
    if (map.every((entry) => entry.every(isSimple))) return { map };
  } else if (value?.constructor === Object && Object.values(value).every(isSimple)) {
    return { record: { ...value } };
  }
  return stringify(value, {
    Player: (each) => each instanceof Player && [each.id],
    Location: (each) => each instanceof Location && [...each.at],
    Peach: (each) => each instanceof Peach && savePeach(each),
    // A plugin holds hundreds of peaches, and devalue would call every reducer on each of their numbers.
    Peaches: (each) => owner === undefined && isPeachList(each) && JSON.stringify(each.map(savePeach)),
    // A class may compare these by identity, or keep them in a Set.
    OwnPosition: (each) =>
      each instanceof Position && findLocation(each, owner)?.["position"] === each && [...each],
    OwnPair: (each) => findLocation(each, owner)?.at === each && each !== undefined && [...each],
    Position: (each) => each instanceof Position && [...each],
    RGB: (each) => each instanceof RGB && [each.red, each.green, each.blue],
    World: (each) => each instanceof World && [],
    OwnPeaches: (each) => owner !== undefined && each === owner.pile.contents && [],
  });
}

/** Restores the fields of a world's owners and plugins. A peach that is in several of them stays one object. */
export class FieldRestorer {
  private readonly peachesById = new Map<number, Peach>();

  constructor(private readonly world: GameWorld) {}

  restorePeach(saved: SavedPeach): Peach {
    // Only a user's class can hold a peach in a field and in a pile at once.
    if (!this.world.registry.hasMods || saved[0] === NO_PEACH_ID) return restorePeach(saved);
    const peach = this.peachesById.get(saved[0]) ?? restorePeach(saved);
    this.peachesById.set(peach.id, peach);
    return peach;
  }

  restoreOwner(owner: Owner, { fields, memory }: SavedMemory): void {
    this.restoreFields(owner, fields, owner);
    if (memory !== undefined) (owner as WithMemory).restoreMemory(memory);
  }

  restoreFields(target: object, fields: SavedFields, owner?: Owner): void {
    // `Reflect.set` ignores a field that the author has since turned into a getter.
    for (const [name, saved] of Object.entries(fields))
      Reflect.set(target, name, this.restoreField(saved, owner));
  }

  private restoreField(saved: SavedField, owner: Owner | undefined): unknown {
    const { world } = this;
    return parseField(saved, {
      Player: ([id]: [string]) => world.getPlayer(id),
      Location: (at: Pair) => world.location(at),
      Peach: (peach: SavedPeach) => this.restorePeach(peach),
      Peaches: (json: string) => (JSON.parse(json) as SavedPeach[]).map((peach) => this.restorePeach(peach)),
      OwnPosition: (at: Pair) => world.location(at)["position"],
      OwnPair: (at: Pair) => world.location(at).at,
      Position: (at: Pair) => new Position(...at),
      RGB: (channels: [number, number, number]) => new RGB(...channels),
      World: () => world,
      OwnPeaches: () => owner?.pile.share(),
    });
  }
}

export function parseField(saved: SavedField, revivers: Parameters<typeof parse>[1]): unknown {
  if (typeof saved === "number") return saved;
  if (typeof saved === "string") return parse(saved, revivers);
  if ("record" in saved) return { ...saved.record };
  return "set" in saved ? new Set(saved.set) : new Map(saved.map);
}

/** The location at `value`, if that is a position in the owner's world. */
function findLocation(value: unknown, owner: Owner | undefined): Location | undefined {
  const isPair = Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
  return isPair ? owner?.[STATE].world?.locationAt(value as unknown as Pair) : undefined;
}

function isPeachList(value: unknown): value is readonly Peach[] {
  return Array.isArray(value) && value.length > 0 && value.every((each) => each instanceof Peach);
}

function isSimple(value: unknown): boolean {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}
