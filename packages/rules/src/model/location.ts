import {
  type Field,
  inspectInNode,
  LIST_FIELDS,
  listFields,
  NODE_INSPECT,
  type NodeInspectArguments,
} from "../fields";
import type { LocationKind } from "../identity";
import { type Cell, type Position as Pair, toCell } from "../position";
import { type Attempt, refuse } from "../refusal";
import type { Notes } from "../view";
import type { ExtraAction } from "./actions";
import { STANDALONE_OBSERVER } from "./standalone-observer";
import { Position } from "./coordinates";
import { EMPTY_KIND, KINDS } from "./descriptions";
import { findBaseId, findDescription, isInstance } from "./class-identity";
import { NO_PLAYERS, removeFromList } from "./occupancy";
import type { Peach } from "./peach";
import { checkPeach, Pile, takeOldestPeach } from "./pile";
import type { Player } from "./player";
import { attachState, type InternalLocationState, STATE, takeConstructionContext } from "./state";
import type { World } from "./world";
import type { Untyped } from "../validation";

export interface LocationClass {
  readonly kind: LocationKind;
  readonly prototype: Location;
  new (position: Pair, description: string, people: Player[], peaches: Peach[]): Location;
}

export const CALL_FOR_HELP_UPGRADE =
  "callForHelp now takes (player, location, basketSize = 5): add `location` as its second parameter.";

const NO_TRAITS: Notes = Object.freeze({});
const NO_TAKING = refuse("stockpile", "Nobody can take from the stockpile.");

/** One cell of the world. A subclass acts on players in `enter`. */
export class Location {
  /** @internal */
  declare readonly [STATE]: InternalLocationState;
  #position: Position | undefined;

  /** Creates a location at `position`, with the `people` and `peaches` that start there. */
  constructor(position: Pair, description: string, people: Player[] = [], peaches: Peach[] = []) {
    const context = takeConstructionContext("location");
    const at = context?.location?.at ?? position;
    if (!Array.isArray(at) || !Array.isArray(people))
      throw new TypeError(
        "A Location takes (position, description, people, peaches), where people is a list.",
      );
    const state: InternalLocationState = {
      world: context?.world,
      observer: context?.world[STATE].observer ?? STANDALONE_OBSERVER,
      kind: (findDescription(new.target) as LocationKind | undefined) ?? EMPTY_KIND,
      baseId: findBaseId(new.target),
      at,
      cell: context ? toCell(context.world, at) : -1,
      traits: context?.location?.traits ?? NO_TRAITS,
      pile: new Pile(this, peaches),
      players: context ? NO_PLAYERS : people,
      description,
    };
    attachState(this, state);
  }

  /** @internal */
  static [Symbol.hasInstance](value: unknown): boolean {
    return isInstance(value, this);
  }

  // The exercise's members

  /** The location's row and column. A location never moves, so assigning to it has no effect. */
  protected get position(): Position {
    return (this.#position ??= new Position(...this[STATE].at));
  }

  protected set position(_position: Position) {}

  /** The location's name, such as "Grove". */
  protected get description(): string {
    return this[STATE].description;
  }

  protected set description(description: string) {
    this[STATE].description = description;
  }

  /** The players here, in order of arrival. */
  protected get peopleAtLocation(): Player[] {
    const state = this[STATE];
    if (state.players === NO_PLAYERS) state.players = [];
    state.observer.onPlayersShared(this);
    return state.players;
  }

  protected set peopleAtLocation(people: Player[]) {
    if (!Array.isArray(people)) throw new TypeError("peopleAtLocation must be a list of players.");
    this[STATE].players = people;
    this[STATE].observer.onPlayersShared(this);
  }

  /** The peaches here, oldest first. */
  protected get peachesAtLocation(): Peach[] {
    return this[STATE].pile.share();
  }

  protected set peachesAtLocation(peaches: Peach[]) {
    this[STATE].pile.adoptArray(peaches);
  }

  /** Returns the location's row and column. */
  getPosition(): Position {
    return this.position;
  }

  /** Returns `description`. */
  getDescription(): string {
    return this.description;
  }

  /** Returns the players here, in order of arrival. */
  getPlayers(): Player[] {
    return this.peopleAtLocation;
  }

  /** Removes and returns the oldest peach. It throws if there is none. */
  getPeach(): Peach {
    return takeOldestPeach(this[STATE].pile, this[STATE].description);
  }

  /** Returns the number of peaches that lie here. */
  numberOfPeaches(): number {
    return this[STATE].pile.count;
  }

  /** Puts `peach` here, as the newest. */
  addPeach(peach: Peach): void {
    this[STATE].pile.add([checkPeach(peach)]);
  }

  /** Runs when a player steps in. Call `super.enter(player)` first. */
  enter(player: Player): void {
    const { observer, world } = player[STATE];
    this[STATE].world ??= world;
    player[STATE].enteredLocation = this;
    player.setLocation(this);
    player.arrive(this);
    if (this !== world.getHome()) return;
    observer.onEnterHome(player);
    player.comeHome(world.home);
  }

  /** Runs when a player leaves. Call `super.exit(player)` first. */
  exit(player: Player): void {
    removeFromList(this, player);
  }

  /**
   * H3. Override this in Home, to answer the call of `player`, who is at `location`: remove up to `basketSize`
   * peaches from the stockpile, give them to a `new Helper(…)`, and pass that to `world.addPlayer`.
   * `basketSize` is undefined unless a Helper seat chose it, so default it to 5. Any other location passes the
   * call on to Home.
   */
  callForHelp(player: Player, location: Location, _basketSize?: number): void {
    const home = player[STATE].world.getHome();
    if (home !== this) home.callForHelp(player, location);
  }

  /** Returns the description and the position, such as "Grove [1,0]". */
  toString(): string {
    return `${this.description} ${this.position}`;
  }

  // Home's members

  /**
   * H2. Runs at Home, once `count` peaches that `player` held have joined the stockpile, which is Home's own
   * `peachesAtLocation`. Add `count` to a field `deposits`, keyed by `player.id`.
   */
  recordDeposit(_player: Player, _count: number): void {}

  /** H4. Runs at Home when a Finder reports the pits that it knows. A game records them even with no override. */
  hearReport(_pits: readonly Location[]): void {}

  /** Runs at Home when a Helper enters a pit or a den. */
  warnHelpersOf(_hazard: Location): void {}

  // Other members

  /** The world that contains this location. */
  protected get world(): World {
    const { world } = this[STATE];
    if (!world) throw new TypeError(`${this[STATE].description} is not part of a World yet.`);
    return world;
  }

  /** The values that distinguish this location from others of its kind, such as a grove's `bees`. */
  protected get traits(): Notes {
    return this[STATE].traits;
  }

  /** The static `kind` of this location's class. */
  get kind(): LocationKind {
    return this[STATE].kind;
  }

  /** The location's position, as `[row, col]`. */
  get at(): Pair {
    return this[STATE].at;
  }

  /** @internal */
  get cell(): Cell {
    return this[STATE].cell;
  }

  /** The peaches that lie here, with methods to count and take them. */
  get pile(): Pile {
    return this[STATE].pile;
  }

  /** The players here, in order of arrival. Read-only. */
  get players(): readonly Player[] {
    return this[STATE].players;
  }

  /** If true, no theft or unrequested sale happens here. */
  get isSanctuary(): boolean {
    return this[STATE].observer.isSanctuary(this);
  }

  /** Return `refuse(code, message)` to forbid taking peaches here, or undefined to allow it. */
  refuseTaking(): Attempt {
    return this[STATE].kind.id === KINDS.Home.id ? NO_TAKING : undefined;
  }

  /**
   * Return `refuse(code, message)` to forbid the player's entry. It is called often, so it must change
   * nothing.
   */
  refuseEntryTo(_player: Player): Attempt {
    return undefined;
  }

  /** Returns the custom actions available to a player who stands here. */
  extraActionsFor(_player: Player): readonly ExtraAction[] {
    return [];
  }

  /** Returns a number or a word to show on this cell. */
  shownCounter(): number | string | undefined {
    return undefined;
  }

  /** Runs after the last turn of each round. */
  atRoundEnd(): void {}

  /** Removes and returns up to `count` peaches, oldest first. */
  give(count: number): Peach[] {
    const peaches: Peach[] = [];
    for (let left = Math.min(count, this[STATE].pile.count); left >= 1; left--) {
      // An override may refuse, by returning nothing.
      const peach = this.getPeach();
      if (peach) peaches.push(peach);
    }
    return peaches;
  }

  /** Runs when a player drops or spills peaches here. */
  receive(peaches: readonly Peach[], from: Player, { spilled } = { spilled: false }): void {
    const { observer } = from[STATE];
    observer.beforePutDown(this, peaches, from, spilled);
    for (const peach of peaches) this.addPeach(peach);
    observer.afterPutDown(this, peaches.length, from);
  }

  /** Adds `peaches` to this location. */
  protected store(peaches: readonly Peach[]): void {
    this[STATE].pile.add(peaches);
  }

  /**
   * Returns the `tile.notes` for `player`, such as its history here. The player knows them without seeing the
   * cell.
   */
  notesFor(player: Player): Notes {
    return this[STATE].observer.getLocationNotes(this, player);
  }

  /** Fields are saved with the game. Override this and `restoreMemory` only for what a field cannot hold. */
  protected saveMemory(): Untyped {
    return {};
  }

  /** Receives the result of `saveMemory` when a saved game is loaded. */
  protected restoreMemory(_memory: unknown): void {}

  /** @internal Detects a `callForHelp` override that expects a basket size as its second parameter. */
  [Symbol.toPrimitive](hint: string): string {
    if (hint === "number") throw new TypeError(`A Location was used as a number. ${CALL_FOR_HELP_UPGRADE}`);
    return this.toString();
  }

  /** @internal */
  [LIST_FIELDS](): Field[] {
    const { at, description, players, pile } = this[STATE];
    return listFields(this, {
      position: (this.#position ??= new Position(...at)),
      description,
      peopleAtLocation: players,
      peachesAtLocation: pile.contents,
    });
  }

  /** @internal */
  [NODE_INSPECT](...args: NodeInspectArguments): string {
    return inspectInNode(this, this.toString(), ...args);
  }
}
