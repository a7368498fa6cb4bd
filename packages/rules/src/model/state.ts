// The internal state of Location, Player and World. It is keyed by a symbol, so no field of a subclass can
// collide with it.
import type { LocationKind, PlayerId, Role } from "../identity";
import type { Cell, Position } from "../position";
import type { Attempt } from "../refusal";
import type { Status } from "../player-fields";
import type { Notes } from "../view";
import type { Location } from "./location";
import type { WorldObserver } from "./observer";
import type { Pile } from "./pile";
import type { Player } from "./player";
import type { World } from "./world";

export const STATE = Symbol("state");

export interface InternalLocationState {
  /** Undefined until the location is part of a world. */
  world: World | undefined;
  observer: WorldObserver;
  readonly kind: LocationKind;
  readonly baseId: string | undefined;
  readonly at: Position;
  readonly cell: Cell;
  readonly traits: Notes;
  readonly pile: Pile;
  /** In order of arrival. The library replaces the array instead of mutating it, so it is safe to iterate. */
  players: Player[];
  description: string;
}

export interface InternalPlayerState {
  readonly world: World;
  observer: WorldObserver;
  readonly role: Role;
  readonly baseId: string | undefined;
  readonly pile: Pile;
  id: PlayerId;
  name: string;
  colour: unknown;
  location: Location;
  /** Differs from `location` after a `setLocation` that no `enter` has followed. */
  enteredLocation: Location;
  health: number;
  /** `reported` while `hurt`, `heal` or `eat` writes the health, and `replayed` while they repeat a direct write. */
  healthWrite: "direct" | "reported" | "replayed";
  status: Status;
  /** The game's carry limit for this role, regardless of its `capacity`. */
  carryLimit: number;
  /** Why the last step failed. */
  stepRefusal: Attempt;
  /** The observer's own state for this player. */
  record: unknown;
}

export interface InternalWorldState {
  observer: WorldObserver;
  home: Location | undefined;
}

/** It is not enumerable, so a copy or a comparison of a location or a player has only its class's own fields. */
export function attachState(
  owner: Location | Player,
  state: InternalLocationState | InternalPlayerState,
): void {
  Object.defineProperty(owner, STATE, { value: state });
}

/** Values that the game imposes on the object under construction, regardless of the arguments to `super`. */
interface ConstructionContext {
  readonly world: World;
  readonly location?: { readonly at: Position; readonly traits: Notes | undefined };
  readonly player?: { readonly id: PlayerId; readonly location: Location };
}

let pendingContext: ConstructionContext | undefined;

export function constructWithContext<Instance>(
  context: ConstructionContext,
  construct: () => Instance,
): Instance {
  const outerContext = pendingContext;
  pendingContext = context;
  try {
    return construct();
  } finally {
    pendingContext = outerContext;
  }
}

/** Only the first base constructor of that type gets the context, so a subclass may construct other objects. */
export function takeConstructionContext(type: "location" | "player"): ConstructionContext | undefined {
  const context = pendingContext;
  if (!context?.[type]) return undefined;
  pendingContext = undefined;
  return context;
}
