// Classes are identified by description, so one that extends the base class directly can replace a built-in.
import type { Description } from "../identity";
import type { Tile } from "../view";
import { isBuiltInId, KINDS, ROLES } from "./descriptions";
import type { Owner } from "./pile";
import type { Player } from "./player";
import { STATE } from "./state";

/** A class of location or of player that has a static description. */
type DescribedClass = { readonly kind: Description } | { readonly role: Description };

/** Any class of location or of player. */
type AnyClass = DescribedClass | (abstract new (...args: never[]) => object);

interface Lineage {
  readonly description: Description | undefined;
  /** The ids of the class and its ancestors, up to the first built-in. */
  readonly ids: readonly string[];
  /** Defined if the class is a built-in, or replaces one. */
  readonly builtInId: string | undefined;
}

const NO_LINEAGE: Lineage = { description: undefined, ids: [], builtInId: undefined };
const lineages = new WeakMap<object, Lineage>();

/** Whether a location or a player is of this kind or role: `isA(other, PeachHunter)`. */
export function isA(thing: object | undefined, Class: AnyClass): boolean {
  if (thing === undefined) return false;
  // For a built-in, `baseId` saves a lookup.
  const { builtInId } = getLineage(Class);
  const state = builtInId && (thing as Partial<Owner>)[STATE];
  return state ? state.baseId === builtInId : isClassOfKind(thing.constructor, Class);
}

/** Whether `Class` or an ancestor has the description of `Other`. */
export function isClassOfKind(Class: object, Other: AnyClass): boolean {
  return getLineage(Class).ids.includes(getLineage(Other).ids[0] as string);
}

export function getDescription(Class: DescribedClass): Description {
  return "kind" in Class ? Class.kind : Class.role;
}

/** The nearest static `kind` or `role`, or that of the built-in whose name the class or an ancestor has. */
export function findDescription(Class: object): Description | undefined {
  return getLineage(Class).description;
}

/** Sets or overwrites the static description of `Class`. */
export function setDescription(Class: object, key: "kind" | "role", description: Description): void {
  Object.defineProperty(Class, key, {
    value: description,
    configurable: true,
    writable: true,
    enumerable: true,
  });
  lineages.delete(Class);
}

/**
 * Returns the id of the built-in that `owner` replaces or extends, else that of its oldest described
 * ancestor.
 */
export function getBaseId(owner: Owner): string | undefined {
  return owner[STATE].baseId;
}

/** `isA` for the description of a built-in. The engine asks dozens of times a turn, and this needs no lookup. */
export function hasBaseId(owner: Owner, { id }: Description): boolean {
  return owner[STATE].baseId === id;
}

/** `getBaseId` for the instances of a class. */
export function findBaseId(Class: object): string | undefined {
  return getLineage(Class).ids.at(-1);
}

/** Whether it is a Hunter or a Pit Finder. */
export function isForager(player: Player): boolean {
  const id = getBaseId(player);
  return id === ROLES.PeachHunter.id || id === ROLES.PitFinder.id;
}

/** Implements `instanceof` so that a built-in and its replacement are equivalent. */
export function isInstance(value: unknown, Class: { readonly prototype: object }): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (Object.prototype.isPrototypeOf.call(Class.prototype, value)) return true;
  const { builtInId } = getLineage(Class);
  if (builtInId === undefined) return false;
  const state = (value as Partial<Owner>)[STATE];
  if (state) return state.baseId === builtInId;
  return typeof value.constructor === "function" && findBaseId(value.constructor) === builtInId;
}

function getLineage(Class: object): Lineage {
  let lineage = lineages.get(Class);
  if (!lineage) lineages.set(Class, (lineage = computeLineage(Class)));
  return lineage;
}

function computeLineage(Class: object): Lineage {
  const Parent = Object.getPrototypeOf(Class) as object | null;
  const inherited = typeof Parent === "function" ? getLineage(Parent) : NO_LINEAGE;
  const description = findOwnDescription(Class);
  if (!description) return inherited;
  const { id } = description;
  return isBuiltInId(id)
    ? { description, ids: [id], builtInId: id }
    : { description, ids: [id, ...inherited.ids], builtInId: undefined };
}

function findOwnDescription(Class: object): Description | undefined {
  const { prototype = {}, name = "" } = Class as { prototype?: object; name?: string };
  const key = ["kind", "role"].find((each) => Object.hasOwn(Class, each));
  if (key) return Reflect.get(Class, key) as Description | undefined;
  const byName: Record<string, Description> =
    "peopleAtLocation" in prototype ? KINDS : "getHelp" in prototype ? ROLES : {};
  return Object.hasOwn(byName, name) ? byName[name] : undefined;
}

/** Whether `tile` shows a `PeachGrove` or a subclass of it. */
export function isGrove(tile: Tile | undefined): boolean {
  return tile?.kind === "grove" || tile?.notes.actsLike === "grove";
}
