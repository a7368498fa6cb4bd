import { NODE_INSPECT } from "../fields";
import { checkAmount } from "../validation";
import type { LocationKind } from "../identity";
import type { Home } from "../locations/home";
import { Helper } from "../players/helper";
import { type Direction, type Position as Pair, type Size, step } from "../position";
import { Random } from "../random";
import { type Attempt, refuse } from "../refusal";
import { PRESETS, type Settings } from "../settings";
import type { Notes } from "../view";
import { STANDALONE_OBSERVER } from "./standalone-observer";
import { parseDirection, Position } from "./coordinates";
import { EMPTY_KIND } from "./descriptions";
import { EmptyLocation } from "./empty-location";
import { FULL_HEALTH } from "./health";
import { Location } from "./location";
import { meetAllPlayers } from "./meetings";
import { placePlayer } from "./occupancy";
import { FULL_RIPENESS, Peach } from "./peach";
import { Player } from "./player";
import { parseColour } from "./rgb";
import { type InternalWorldState, STATE } from "./state";

const DEFAULT_SIZE = 3;
const EDGE = refuse("edge", "That is the edge of the world.");

/** The grid and everyone on it. `new World()` is 3×3 empty locations, with `home` at `[0,0]`. A game makes its own. */
export class World implements Size {
  /** @internal */
  readonly [STATE]: InternalWorldState = { observer: STANDALONE_OBSERVER, home: undefined };
  /** The number of rows. */
  readonly rows: number = DEFAULT_SIZE;
  /** The number of columns. */
  readonly cols: number = DEFAULT_SIZE;
  /** The settings of this game, such as `target` and `roundLimit`. */
  readonly settings: Settings = PRESETS.classic;
  /** The round being played, from 1. */
  round = 1;
  /**
   * Peaches eaten so far. Code that removes peaches from the world may add them to this or to `paidToBears`.
   */
  eaten = 0;
  paidToBears = 0;
  #random: Random | undefined;
  #grid: Location[][] | undefined;
  readonly #players: Player[] = [];

  /** Returns a text such as "World 3×3". */
  toString(): string {
    return `World ${this.rows}×${this.cols}`;
  }

  /** @internal */
  [NODE_INSPECT](): string {
    return this.toString();
  }

  // The exercise's members

  /** The team's Home. Outside a game, assigning it puts the location in the grid at its own position. */
  get home(): Home {
    return (this[STATE].home ?? this.location([0, 0])) as Home;
  }

  set home(home: Location) {
    if (!(home instanceof Location)) throw new TypeError(`home must be a Location, not ${String(home)}.`);
    const [row, col] = this.location(home.at).at;
    (this.getWorld()[row] as Location[])[col] = home;
    home[STATE].world = this;
    this[STATE].home = home;
  }

  /** Returns `home`. */
  getHome(): Location {
    return this.home;
  }

  /** The grid, by row and then by column. */
  getWorld(): Location[][] {
    const createRow = (row: number): Location[] =>
      Array.from(
        { length: DEFAULT_SIZE },
        (_, col) => new EmptyLocation(new Position(row, col), EMPTY_KIND.name),
      );
    return (this.#grid ??= Array.from({ length: DEFAULT_SIZE }, (_, row) => createRow(row)));
  }

  /** Returns every location, row by row. */
  getLocations(): Location[] {
    return this.getWorld().flat();
  }

  /** Returns the players, without the Helpers who have retired or gone out. */
  getPlayers(): Player[] {
    return this.#players;
  }

  /** Puts a new player on its location, without entering it. */
  addPlayer(player: Player): this {
    if (this.#players.includes(checkPlayer(player))) return this;
    player[STATE].id = `${player.role.id}-${this.#players.length + 1}`;
    this.#players.push(player);
    placePlayer(player, player.location);
    return this;
  }

  /** W2. One step: `exit` from one location, then `enter` into the next. Returns whether the player moved. */
  move(player: Player, direction: number | Direction): boolean {
    const state = checkPlayer(player)[STATE];
    const { observer } = state;
    const name = parseDirection(direction);
    if (!player.isActive || !observer.allowStep(player, name)) return false;
    const destination = this.locationAt(step(player.at, name));
    if (!destination) return refuseStep(player, EDGE);
    const refusal = destination.refuseEntryTo(player);
    if (refusal) return refuseStep(player, observer.onEntryRefused(player, destination, refusal));

    player.announce({ type: "moved", from: player.at }, destination);
    observer.step(player, destination);
    if (player.isActive) player["afterStep"]();
    observer.afterEnter(player);
    // A player whom the location moved elsewhere meets nobody.
    if (player.at === destination.at) meetAllPlayers(player);
    observer.afterStep(player);
    state.stepRefusal = undefined;
    return true;
  }

  // Other members

  /** The game's seeded random number generator. */
  get random(): Random {
    return (this.#random ??= Random.fromSeed(1));
  }

  /** @internal */
  set random(random: Random) {
    this.#random = random;
  }

  /** Every location but Home and empty ground, row by row. */
  get landmarks(): readonly Location[] {
    return this.getLocations().filter((location) => location !== this.home && location.kind !== EMPTY_KIND);
  }

  /** A copy of `getPlayers()`. */
  get presentPlayers(): Player[] {
    return [...this.getPlayers()];
  }

  /** Returns the location at `at`, or undefined outside the world. */
  locationAt(at: Pair): Location | undefined {
    const location = this.getWorld()[at[0]]?.[at[1]];
    if (location) location[STATE].world = this;
    return location;
  }

  /** As `locationAt`, but throws if `at` is outside the world. */
  location(at: Pair): Location {
    const location = this.locationAt(at);
    if (!location) throw new RangeError(`The position [${at[0]},${at[1]}] is outside the world.`);
    return location;
  }

  /** Creates `count` good, fully ripe peaches, for a location to store or a player to receive. */
  grow(count: number): Peach[] {
    return Array.from(
      { length: checkAmount("The number of peaches", count) },
      () => new Peach(FULL_RIPENESS),
    );
  }

  /**
   * Replaces a location with a new one of the given class. Its peaches and players stay, and `enter` is not
   * called.
   */
  changeCell(_location: Location, _Class: { readonly kind: LocationKind }, _traits?: Notes): Location {
    throw new TypeError("changeCell works only in a game. In a plain World, assign to getWorld()[row][col].");
  }

  /** Puts a new Helper at Home, with no basket. */
  addHelper(caller?: Player): Helper {
    const { name, colour } = Helper.role;
    const helper = new Helper(this, name, this.home, [], FULL_HEALTH, parseColour(colour), caller);
    this.addPlayer(helper);
    return helper;
  }
}

export function checkPlayer(player: Player): Player {
  if (player instanceof Player) return player;
  throw new TypeError(`Expected a Player, not ${String(player)}.`);
}

function refuseStep(player: Player, refusal: Attempt): false {
  player[STATE].stepRefusal = refusal;
  return false;
}
