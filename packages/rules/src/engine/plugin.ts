import type { DroppyItem } from "../droppy/item";
import type { Ending, PlayerEvent } from "../events";
import type { Intent, Turn } from "../intent";
import type { Location } from "../model/location";
import type { Advice, Proposal } from "../model/meetings";
import type { Peach } from "../model/peach";
import type { Player } from "../model/player";
import type { Cell, Position } from "../position";
import type { Attempt } from "../refusal";
import type { RoleNotes, Self } from "../player-fields";
import type { Settings } from "../settings";
import type { HomeView, Notes } from "../view";
import type { GameWorld } from "./game-world";
import type { Seat } from "./seat";

export type Mutable<Shape> = { -readonly [Name in keyof Shape]: Shape[Name] };

/** What a plugin returns when it has handled a request itself. */
export interface Handled {
  readonly refusal: Attempt;
}

/**
 * The base class of house rules and of the extra abilities of users' classes. A plugin overrides the hooks
 * that it needs. Hooks are called by the engine, so they apply to every class alike.
 */
export abstract class Plugin {
  /** The setting that enables the plugin, unless it is `null` or `false`. With none, it is always enabled. */
  static readonly setting?: keyof Settings;

  /** Called while `world` is constructed, when only its settings and its registry are available. */
  static isEnabled({ settings }: GameWorld): boolean {
    const value = this.setting === undefined || settings[this.setting];
    return value !== null && value !== false;
  }

  /** The key under which `state` is saved with the game. */
  readonly storageKey?: string;
  /** Its keys are stored, so renaming one needs a migration. */
  readonly state?: object;

  constructor(protected readonly world: GameWorld) {}

  // Lifecycle

  /** Runs once the peaches and players are placed, before the first scan. */
  onStart(): void {}

  /** Runs once every plugin's `state` has been restored. */
  afterRestore(): void {}

  /** Gets each intent before the player does, and each step and call that a class's `play()` makes. */
  intercept(_seat: Seat, _intent: Intent): Handled | undefined {
    return undefined;
  }

  /** Handles a turn that the model does not implement. */
  performTurn(_player: Player, _turn: Turn): Handled | undefined {
    return undefined;
  }

  /** Runs after every turn and every round's end, before the seats are refreshed. */
  afterTurn(): void {}

  /** Runs after the last turn of a round, before the check for an ending. */
  onRoundEnd(): void {}

  getRoundLimit(): number | undefined {
    return undefined;
  }

  /** Whether players who are out can return, so that the game goes on with all of them out. */
  canRevive(): boolean {
    return false;
  }

  /** Returns an ending for this round. Called only if no standard ending applies. */
  findEnding(): Ending | undefined {
    return undefined;
  }

  getMaxHealth(): number | undefined {
    return undefined;
  }

  /** Runs when an event is announced, which is often before its effect is applied. */
  onEvent(_actor: Player, _event: PlayerEvent): void {}

  // Side games

  onCatch(_seat: Seat, _item: DroppyItem): void {}

  /** Whether a seat's Droppy board is kept from one wait to the next. */
  resumesBoard(): boolean {
    return false;
  }

  /** Returns the points of the seat's current board that earn first aid or an earlier revival. */
  getRewardedPoints(_seat: Seat): number | undefined {
    return undefined;
  }

  // Movement

  /** Whether the player arrives without the location acting on it. */
  bypassEntry(_location: Location, _player: Player): boolean {
    return false;
  }

  onMove(_player: Player): void {}

  onLocationActed(_location: Location, _player: Player, _previousHealth: number): void {}

  /** Runs once the location has acted on a player who is still active, before any meeting. */
  beforeMeetings(_player: Player): void {}

  /** Runs once the location has acted and the meetings are over. */
  afterStep(_player: Player): void {}

  /** Whether a seat that has just stepped may step again in this round. */
  grantExtraStep(_seat: Seat): boolean {
    return false;
  }

  // Sight

  getSightRange(_at: Position): number | undefined {
    return undefined;
  }

  /** Whether `player` is hidden from everyone outside its cell. */
  isHidden(_player: Player): boolean {
    return false;
  }

  onSee(_cell: Cell, _player: Player): void {}

  /** Runs just before `player` learns of an unknown location. */
  onDiscover(_location: Location, _player: Player): void {}

  onScan(_player: Player, _cell: Cell): void {}

  // Peaches, sales and calls

  getCarryLimit(_player: Player): number | undefined {
    return undefined;
  }

  /** The most that a class's `play()` may take from the location now. */
  getTakeLimit(_player: Player, _location: Location): number | undefined {
    return undefined;
  }

  isSanctuary(_location: Location): boolean {
    return false;
  }

  /** Returns true if the plugin scores a Thief's loot itself. */
  claimLoot(_loot: readonly Peach[]): boolean {
    return false;
  }

  getExtraScore(_player: Player): number {
    return 0;
  }

  /** Returns the advice to sell in place of `advice`, or undefined to cancel the sale. */
  reviseAdvice(advice: Advice, _seller: Player, _buyer: Player, _from: Position): Advice | undefined {
    return advice;
  }

  onSale(_seller: Player, _buyer: Player, _location: Location): void {}

  canAsk(_asker: Player, _other: Player): boolean {
    return false;
  }

  ask(_asker: Player, _other: Player, _proposal: Proposal): Handled | undefined {
    return undefined;
  }

  /** Another condition in which a player may call for help, as in "only when limping". */
  describeCallCondition(): string | undefined {
    return undefined;
  }

  /** Returns the number of rounds after which Home recalls a Helper that has not delivered. */
  getMissionTimeout(): number | undefined {
    return undefined;
  }

  /** Whether Home should delay its answer to `caller`. */
  shouldHoldCall(_caller: Player): boolean {
    return false;
  }

  /** Runs when a Helper seat has brought `peachCount` peaches Home for others, if `carrierLoad` is set. */
  onLoadDelivered(_peachCount: number): void {}

  /** Runs before `changeCell` replaces `location`. Its pile is moved afterwards. */
  beforeCellChange(_location: Location): void {}

  /** Returns the number of peaches that the plugin holds outside every pile. */
  countHeldPeaches(): number {
    return 0;
  }

  // Views

  /** Returns notes to merge into `you.notes`. Call `seat.invalidate()` when they change. */
  getSeatNotes(_seat: Seat): RoleNotes | undefined {
    return undefined;
  }

  /** Returns notes to merge into the tile, for every observer. */
  getTileNotes(_location: Location): Notes | undefined {
    return undefined;
  }

  /** Returns hazard notes that `viewer` knows without observing `location`. */
  getWarnings(_location: Location, _viewer: Player): Notes | undefined {
    return undefined;
  }

  /** In a game with mods: whether the seat's state can change without a call of `seat.invalidate()`. */
  isVolatile(_seat: Seat): boolean {
    return false;
  }

  /** A field that equals that of `previous` must be the same object, as `reuseList` returns it. */
  extendSelfView(_self: Mutable<Self>, _player: Player | undefined, _previous: Self | undefined): void {}

  /** Call `world.homeView.invalidate()` when a field changes. */
  extendHomeView(_home: Mutable<HomeView>): void {}
}

type HookName = Exclude<keyof Plugin, "state" | "storageKey">;

/** For each hook, the plugins that override it, in order. */
export type Hooks = Readonly<Record<HookName, readonly Plugin[]>>;

const HOOK_NAMES = Object.getOwnPropertyNames(Plugin.prototype).filter(
  (name) => name !== "constructor",
) as HookName[];

const NO_PLUGINS: readonly Plugin[] = [];
const EMPTY_HOOKS = Object.fromEntries(HOOK_NAMES.map((name) => [name, NO_PLUGINS])) as Hooks;
const hookNamesByClass = new Map<unknown, readonly HookName[]>();

export function indexHooks(plugins: readonly Plugin[]): Hooks {
  const hooks = { ...EMPTY_HOOKS };
  for (const plugin of plugins)
    for (const name of getHookNames(plugin)) hooks[name] = [...hooks[name], plugin];
  return hooks;
}

/** Returns the hooks that the class of `plugin` overrides. */
function getHookNames(plugin: Plugin): readonly HookName[] {
  let names = hookNamesByClass.get(plugin.constructor);
  if (!names) {
    names = HOOK_NAMES.filter((name) => plugin[name] !== Plugin.prototype[name]);
    hookNamesByClass.set(plugin.constructor, names);
  }
  return names;
}

/** Returns the first defined result of `query` over `plugins`. */
export function findResult<Result>(
  plugins: readonly Plugin[],
  query: (plugin: Plugin) => Result | undefined,
): Result | undefined {
  for (const plugin of plugins) {
    const result = query(plugin);
    if (result !== undefined) return result;
  }
  return undefined;
}
