import { Droppy, type DroppyClass } from "../droppy/droppy";
import type { EventPayload } from "../events";
import type { Description, LocationKind, Role } from "../identity";
import { getDescription, isClassOfKind } from "../model/class-identity";
import { BearsDen } from "../locations/bears-den";
import { EmptyLocation } from "../model/empty-location";
import { Home } from "../locations/home";
import type { LocationClass } from "../model/location";
import { PeachGrove } from "../locations/peach-grove";
import { PeachPit } from "../locations/peach-pit";
import { Helper } from "../players/helper";
import { PeachHunter } from "../players/peach-hunter";
import { PeachThief } from "../players/peach-thief";
import { PitFinder } from "../players/pit-finder";
import type { PlayerClass } from "../model/player";
import { definesOwnLogic } from "../model/turns";
import { SmartyPants } from "../players/smarty-pants";
import type { Owner } from "../model/pile";

/** Identifies a mod's kind of location or role in a saved game. */
export interface ModLabel {
  readonly id: string;
  readonly name: string;
  /** Only for a kind of location. */
  readonly letter?: string;
  /** True for a built-in that a mod replaces. */
  readonly replaced?: boolean;
}

export class MissingModError extends Error {
  /** For example: `the role "Medic" and the location "Well" (W)`. */
  readonly missing: string;

  constructor(labels: readonly ModLabel[]) {
    const missing = new Intl.ListFormat("en-GB").format(labels.map(formatModLabel));
    super(`No class that is loaded has ${missing}.`);
    this.missing = missing;
  }
}

function formatModLabel({ name, letter, replaced }: ModLabel): string {
  if (replaced) return `its own "${name}"`;
  return letter === undefined ? `the role "${name}"` : `the location "${name}" (${letter})`;
}

const BUILT_IN_LOCATIONS: readonly LocationClass[] = [Home, PeachGrove, PeachPit, BearsDen, EmptyLocation];
const BUILT_IN_PLAYERS: readonly PlayerClass[] = [PeachHunter, PitFinder, Helper, SmartyPants, PeachThief];

/** The `ModLabel` fields of Droppy, which has no `Description`. */
export const DROPPY_LABEL = { id: "droppy", name: "Droppy" } as const;

/** Wraps users' classes, so that their errors are reported and the game continues. */
export interface ClassGuard {
  /** Runs for each player, and each location of a user's class, as it joins a game. */
  adopt(owner: Owner): void;
  /** Throws if `event` is invalid. */
  checkEvent(event: EventPayload): EventPayload;
  /** Reports `problem`, prefixed with the owner's class name and a dot. */
  reportMistake(owner: Owner, problem: string): void;
  /** The class of the bot that plays a user's role. */
  getBotClass(roleId: string): unknown;
}

/** The built-ins are type-checked, so they need no guard. */
const NO_GUARD: ClassGuard = {
  adopt: () => undefined,
  checkEvent: (event) => event,
  reportMistake(owner, problem) {
    throw new TypeError(`${owner.constructor.name}.${problem}`);
  },
  getBotClass: () => undefined,
};

/**
 * The classes from which a world is built: the built-ins and those of any mods. A mod's class with a
 * built-in's description replaces that built-in.
 */
export class ClassRegistry {
  readonly locationClasses: readonly LocationClass[];
  readonly playerClasses: readonly PlayerClass[];
  readonly locations: readonly LocationKind[];
  readonly roles: readonly Role[];
  /** The kinds and roles that mods add. */
  readonly addedLocationClasses: readonly LocationClass[];
  readonly addedPlayerClasses: readonly PlayerClass[];
  /** The built-ins that mods have replaced. */
  readonly replaced: readonly ModLabel[];
  readonly hasMods: boolean;
  private readonly moddedIds: ReadonlySet<string>;

  constructor(
    private readonly userLocationClasses: readonly LocationClass[] = [],
    private readonly userPlayerClasses: readonly PlayerClass[] = [],
    readonly guard: ClassGuard = NO_GUARD,
    readonly droppy: DroppyClass = Droppy,
    /** See `HomeView.basketSizes`. */
    readonly getBasketSizes?: () => readonly number[] | undefined,
  ) {
    this.moddedIds = new Set(
      [...userLocationClasses, ...userPlayerClasses].map((Class) => getDescription(Class).id),
    );
    this.locationClasses = mergeClasses(BUILT_IN_LOCATIONS, userLocationClasses);
    this.playerClasses = mergeClasses(BUILT_IN_PLAYERS, userPlayerClasses);
    this.addedLocationClasses = this.locationClasses.slice(BUILT_IN_LOCATIONS.length);
    this.addedPlayerClasses = this.playerClasses.slice(BUILT_IN_PLAYERS.length);
    this.locations = this.locationClasses.map(({ kind }) => kind);
    this.roles = this.playerClasses.map((Class) => {
      const parent = BUILT_IN_PLAYERS.find(
        (BuiltIn) => BuiltIn.role !== Class.role && isClassOfKind(Class, BuiltIn),
      );
      const role =
        parent?.role.side === Class.role.side ? { ...Class.role, like: parent.role.id } : Class.role;
      return definesOwnLogic(Class) ? { ...role, hasOwnLogic: true } : role;
    });
    this.replaced = [
      ...[...BUILT_IN_LOCATIONS, ...BUILT_IN_PLAYERS]
        .map(getDescription)
        .filter((each) => this.isModded(each)),
      ...(droppy === Droppy ? [] : [DROPPY_LABEL]),
    ].map(({ id, name }) => ({ id, name, replaced: true }));
    this.hasMods =
      this.addedLocationClasses.length + this.addedPlayerClasses.length + this.replaced.length > 0;
  }

  /** Whether the class for this kind or role is a mod's. */
  isModded({ id }: Description): boolean {
    return this.moddedIds.has(id);
  }

  getLocationClass(letter: string): LocationClass {
    const found = this.locationClasses.find(({ kind }) => kind.letter === letter);
    if (!found) throw new RangeError(`No kind of location has the letter ${JSON.stringify(letter)}.`);
    return found;
  }

  getPlayerClass(roleId: string): PlayerClass {
    const found = this.playerClasses.find(({ role }) => role.id === roleId);
    if (!found) throw new RangeError(`There is no role ${JSON.stringify(roleId)}.`);
    return found;
  }

  /** Returns the mods that `map` and `roleIds` require. */
  getRequiredMods(map: readonly string[], roleIds: readonly string[]): ModLabel[] {
    const locations = this.addedLocationClasses
      .filter(({ kind }) => map.some((letters) => letters.includes(kind.letter)))
      .map(({ kind: { id, name, letter } }) => ({ id, name, letter }));
    const roles = this.addedPlayerClasses
      .filter(({ role }) => roleIds.includes(role.id))
      .map(({ role: { id, name } }) => ({ id, name }));
    // Any game can create a Helper or a Droppy side game.
    const usedIds = [Helper.role.id, DROPPY_LABEL.id, ...roleIds].concat(
      this.locations
        .filter(({ letter }) => map.some((letters) => letters.includes(letter)))
        .map(({ id }) => id),
    );
    const replaced = map.length > 0 ? this.replaced.filter(({ id }) => usedIds.includes(id)) : [];
    return [...locations, ...roles, ...replaced];
  }

  /** Throws `MissingModError` unless each of `requiredMods` is registered with the same id and letter. */
  assertModsLoaded(requiredMods: readonly ModLabel[] = []): void {
    const present: ModLabel[] = [...this.locations, ...this.roles];
    const missing = requiredMods.filter(({ id, letter, replaced }) =>
      replaced
        ? !this.replaced.some((each) => each.id === id)
        : !present.some((each) => each.id === id && each.letter === letter),
    );
    if (missing.length > 0) throw new MissingModError(missing);
  }

  /** Returns the registry for a saved game, without the replacements that are not in `requiredMods`. */
  restrictToMods(requiredMods: readonly ModLabel[] = []): ClassRegistry {
    this.assertModsLoaded(requiredMods);
    const excludedIds = this.replaced
      .map(({ id }) => id)
      .filter((id) => !requiredMods.some((each) => each.id === id));
    if (excludedIds.length === 0) return this;
    return new ClassRegistry(
      this.userLocationClasses.filter(({ kind }) => !excludedIds.includes(kind.id)),
      this.userPlayerClasses.filter(({ role }) => !excludedIds.includes(role.id)),
      this.guard,
      excludedIds.includes(DROPPY_LABEL.id) ? Droppy : this.droppy,
      excludedIds.includes(Home.kind.id) ? undefined : this.getBasketSizes,
    );
  }
}

/** Returns the built-ins, each replaced by the mod with its id if any, followed by the other mods. */
function mergeClasses<Class extends LocationClass | PlayerClass>(
  builtIns: readonly Class[],
  mods: readonly Class[],
): Class[] {
  return [...new Map([...builtIns, ...mods].map((Class) => [getDescription(Class).id, Class])).values()];
}

/**
 * Returns the id of the built-in that `Class` extends, or undefined if it extends only `Location` or
 * `Player`.
 */
export function getInheritedId(Class: object | null): string | undefined {
  if (!Class) return undefined;
  const BuiltIn = [...BUILT_IN_LOCATIONS, ...BUILT_IN_PLAYERS].find((Each) => Each === Class);
  return BuiltIn ? getDescription(BuiltIn).id : getInheritedId(Object.getPrototypeOf(Class));
}

export const BUILT_IN_REGISTRY = new ClassRegistry();
