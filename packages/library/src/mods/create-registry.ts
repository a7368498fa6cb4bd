import {
  BUILT_IN_REGISTRY,
  CATCHER,
  ClassRegistry,
  createSeatPlans,
  createSeededBoard,
  type Description,
  DROPPY_LABEL,
  type DroppyClass,
  getDescription,
  getRecord,
  Helper,
  Home,
  isClassOfKind,
  Location,
  type LocationClass,
  type LocationKind,
  PeachesGame,
  type PlayerClass,
  PRESETS,
} from "@peaches/rules";
import { type ErrorReporter, type KindClass, type Mod, ModError, ModWarning, rethrow } from "./mod";
import { createBasketSizeFinder } from "./basket-sizes";
import { validateDescription } from "./validate-description";
import { InstanceGuard } from "./instance-guard";
import { guardDroppy } from "./guard-droppy";
import { findReplaced, isDroppy, isKindClass, normalizeDescription } from "./class-hierarchy";
import { assignSpareLetters } from "./spare-letters";

/**
 * "helper-seat" is the prefix of Helper seats' ids, and "constructor" is inherited by the plain objects in
 * views.
 */
const RESERVED_IDS = ["helper-seat", "constructor"];

/**
 * Tracks the owner of each id and map letter. Roles and locations share one id namespace, and letters are
 * case-insensitive.
 */
class IdentifierClaims {
  private readonly owners = new Map<string, string>();

  constructor() {
    for (const id of RESERVED_IDS) this.owners.set(`the id "${id}"`, "the game itself");
    for (const description of [...BUILT_IN_REGISTRY.locations, ...BUILT_IN_REGISTRY.roles, CATCHER])
      this.claimDescription(description, `the built-in ${description.name}`);
  }

  /** Throws a `ModError` if another class already replaces this built-in. */
  claimReplacement({ name }: Pick<Description, "name">, file: string): void {
    const claim = `the place of ${name}`;
    const previousOwner = this.owners.get(claim);
    if (previousOwner)
      throw new ModError(`The built-in ${name} is replaced here and in ${previousOwner}. Keep one.`);
    this.owners.set(claim, file);
  }

  /** Throws a `ModError` if the id or letter of `description` is taken. */
  claimDescription(description: Description & Partial<LocationKind>, owner: string): void {
    const { id, name, letter } = description;
    for (const claim of [`the id "${id}"`, ...(letter ? [`the letter "${letter.toUpperCase()}"`] : [])]) {
      const previousOwner = this.owners.get(claim);
      if (previousOwner)
        throw new ModError(`${name} clashes with ${previousOwner}: both have ${claim}. Choose another.`);
      this.owners.set(claim, owner);
    }
  }
}

/** Called for each runtime error of a mod. `message` names the mod, and `error` is the thrown value. */
export type ModErrorListener = (message: string, error: unknown) => void;

/**
 * Creates a registry of the built-in classes and those of `mods`. Throws a `ModError` that names an invalid
 * mod, or two that conflict. `onNewClass` also sees each class that a game uses and no mod exports.
 */
export function createModRegistry(
  mods: readonly Mod[],
  onError: ModErrorListener,
  onWarning?: ModErrorListener,
  onNewClass?: (Class: KindClass) => void,
): ClassRegistry {
  const claims = new IdentifierClaims();
  const guard = new InstanceGuard(onNewClass);
  const classes: KindClass[] = [];
  let droppy: DroppyClass | undefined;
  for (const mod of assignSpareLetters(mods)) {
    const report: ErrorReporter = (error) =>
      (error instanceof ModWarning ? onWarning : onError)?.(formatModError(mod, error), error);
    try {
      for (const Class of getExportedClasses(mod)) {
        if (isDroppy(Class)) {
          claims.claimReplacement(DROPPY_LABEL, mod.name);
          createSeededBoard(1, undefined, guardDroppy(Class, rethrow)).save();
          droppy = guardDroppy(Class, report);
        } else {
          claimIdentifiers(claims, Class, mod);
          normalizeDescription(Class);
          smokeTestClass(Class);
          guard.register(Class, report);
          classes.push(Class);
        }
      }
    } catch (error) {
      throw new ModError(formatModError(mod, error), { cause: error });
    }
  }
  return buildRegistry(classes, guard, droppy);
}

/** Omits an exported class that has no description of its own and that another exported class extends. */
function getExportedClasses({ exports }: Mod): (KindClass | DroppyClass)[] {
  const classes = [...new Set(exports)].filter((value) => isKindClass(value) || isDroppy(value));
  if (classes.length === 0)
    throw new ModError('It exports no location or role. Write "export default class … extends Location".');
  const isOnlyBase = (Class: KindClass | DroppyClass): boolean =>
    (isDroppy(Class) || !Object.hasOwn(Class, getDescriptionKey(Class))) &&
    classes.some((other) => Object.prototype.isPrototypeOf.call(Class, other));
  return classes.filter((Class) => !isOnlyBase(Class));
}

/** A class either replaces a built-in, or claims the id and letter of its own description. */
function claimIdentifiers(claims: IdentifierClaims, Class: KindClass, mod: Mod): void {
  const Replaced = findReplaced(Class);
  if (Replaced) return claims.claimReplacement(getDescription(Replaced), mod.name);
  if (isClassOfKind(Class, Home))
    throw new ModError(
      `${Class.name} cannot have a kind of its own: a world has exactly one Home. Keep Home.kind.`,
    );
  if (isClassOfKind(Class, Helper))
    throw new ModError(
      `${Class.name} cannot have a role of its own: only Home creates Helpers. Keep Helper.role.`,
    );
  const key = getDescriptionKey(Class);
  validateDescription(Class.name, key, Object.hasOwn(Class, key) ? Reflect.get(Class, key) : undefined);
  claims.claimDescription(getDescription(Class), `${getDescription(Class).name} in ${mod.name}`);
}

/**
 * Instantiates, saves and restores `Class`, so that errors appear at load time instead of when a game begins.
 */
function smokeTestClass(Class: KindClass): void {
  const guard = new InstanceGuard();
  guard.register(Class, rethrow);
  const registry = buildRegistry([Class], guard);
  const map = [
    "H..",
    "...",
    `..${isLocation(Class) && !isClassOfKind(Class, Home) ? Class.kind.letter : "."}`,
  ];
  const isHelper = isClassOfKind(Class, Helper);
  const players = isLocation(Class)
    ? []
    : createSeatPlans({ ...(isHelper && { hunter: 1 }), [Class.role.id]: 1 });
  const game = PeachesGame.create(
    { seed: 1, settings: PRESETS.adventure, map, places: [], players },
    registry,
  );
  const [caller] = game.world.getPlayers();
  if (isHelper && caller) getRecord(game.world.addHelper(caller)).caller = caller.id;
  PeachesGame.restore(game.save(), registry);
  const Bot = "role" in Class && guard.getBotClass(Class.role.id);
  if (Bot) new Bot();
}

function formatModError(mod: Mod, error: unknown): string {
  return error instanceof ModError ? `${mod.name}: ${error.message}` : mod.describeThrow(error);
}

function buildRegistry(
  classes: readonly KindClass[],
  guard: InstanceGuard,
  droppy?: DroppyClass,
): ClassRegistry {
  const HomeClass = classes.filter(isLocation).find((Class) => isClassOfKind(Class, Home));
  return new ClassRegistry(
    classes.filter(isLocation),
    classes.filter((Class): Class is PlayerClass => !isLocation(Class)),
    classes.length > 0 ? guard : undefined,
    droppy,
    HomeClass && createBasketSizeFinder(HomeClass),
  );
}

function isLocation(Class: KindClass): Class is LocationClass {
  return Class.prototype instanceof Location;
}

function getDescriptionKey(Class: KindClass): "kind" | "role" {
  return isLocation(Class) ? "kind" : "role";
}
