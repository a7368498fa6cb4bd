import { checkPhrase } from "../validation";
import type { Changes, EventPayload, PlayerEvent, WorldEvent } from "../events";
import type { PlayerId, SeatId } from "../identity";
import type { Intent } from "../intent";
import type { Home } from "../locations/home";
import { EMPTY_KIND, KINDS, PLAIN_ROLE } from "../model/descriptions";
import { getBaseId } from "../model/class-identity";
import type { Location, LocationClass } from "../model/location";
import { placePlayer } from "../model/occupancy";
import type { Player } from "../model/player";
import { RGB } from "../model/rgb";
import { STATE } from "../model/state";
import { isHelper } from "../model/turns";
import { checkPlayer, World } from "../model/world";
import type { Helper } from "../players/helper";
import { type Cell, isInside, type Position, toCell } from "../position";
import { Random, type Seed } from "../random";
import type { Settings } from "../settings";
import { Knowledge } from "../state/knowledge";
import type { Notes } from "../view";
import { CallQueue } from "./calls";
import { CellChanges } from "./cell-changes";
import { ChangeInterpreter } from "./change-interpreter";
import { Encounters } from "./encounters";
import { GameObserver } from "./game-observer";
import { LocationGrid } from "./location-grid";
import { HomeRecords } from "./home-records";
import { HomeViewCache } from "./home-view";
import { connectHome, connectPlayer } from "./instances";
import { EventBuffer } from "./event-buffer";
import type { ClassRegistry } from "./class-registry";
import { Movement } from "./movement";
import { PeachLedger } from "./peach-ledger";
import { getRoughGround, WORLD_SIZE_LIMITS, type WorldPlan } from "./world-plan";
import { getPerception, getRecord, getSeat } from "./player-record";
import { type Handled, type Hooks, indexHooks, type Plugin } from "./plugin";
import { Sales } from "./sales";
import type { Seat } from "./seat";
import { Seats } from "./seats";
import { getTile, UnfoggedMap } from "./tiles";
import { Visits } from "./visits";
import { getWitnesses } from "./witnesses";

/**
 * A stored game must match its replay, so it treats users' classes as the release that created it did. From
 * version 2, hazards are learned and a direct write of health can put a player out. From version 3, every
 * change has an event. From version 4, an offer has `isStale`.
 */
const BEHAVIOUR_VERSION = 4;
/** The most players in a world at once, Helpers included. A room's size is `MAX_SEATS`. */
const MAX_PLAYERS = 64;
const MAX_NAME_LENGTH = 16;

export type PluginFactory = (world: GameWorld) => readonly Plugin[];

const getId = (seat: Seat): SeatId => seat.id;
const isOnTeam = (seat: Seat): boolean => seat.isOnTeam;

/** The `World` of a game: the grid, the seats, and the engine components that observe the classes. */
export class GameWorld extends World {
  override readonly settings: Settings;
  override readonly rows: number;
  override readonly cols: number;
  readonly seed: Seed;
  readonly map: readonly string[];
  /** In the format of `View.rough`. */
  readonly rough: string | undefined;
  readonly eventBuffer = new EventBuffer(this);
  readonly ledger = new PeachLedger(this);
  readonly interpreter = new ChangeInterpreter(this);
  readonly movement = new Movement(this);
  readonly encounters = new Encounters(this);
  readonly sales = new Sales(this);
  readonly calls = new CallQueue(this);
  readonly homeRecords = new HomeRecords(this);
  readonly homeView = new HomeViewCache(this);
  readonly visits = new Visits(this);
  readonly cells = new CellChanges(this);
  readonly seats = new Seats(this);
  readonly grid: LocationGrid;
  readonly teamKnowledge: Knowledge;
  readonly wholeMap: UnfoggedMap;
  readonly plugins: readonly Plugin[];
  readonly hooks: Hooks;
  behaviourVersion = BEHAVIOUR_VERSION;
  /** The number of peaches created so far, which is also the next peach's id. */
  peachesAtStart = 0;
  /** False while the world is built or restored. */
  hasBegun = false;
  private landmarkList: readonly Location[] = [];
  private readonly pluginsByClass: ReadonlyMap<unknown, Plugin>;
  private readonly playersById = new Map<PlayerId, Player>();

  /** Creates the grid, with no peaches or players. */
  constructor(
    plan: Omit<WorldPlan, "players">,
    readonly registry: ClassRegistry,
    createPlugins: PluginFactory,
  ) {
    super();
    this[STATE].observer = new GameObserver(this);
    this.seed = plan.seed;
    this.settings = plan.settings;
    this.map = plan.map;
    this.rows = plan.map.length;
    this.cols = plan.map[0]?.length ?? 0;
    this.checkDimensions();
    this.random = Random.fromSeed(plan.seed);
    this.rough = getRoughGround(plan);
    this.teamKnowledge = new Knowledge(this);
    this.plugins = createPlugins(this);
    this.pluginsByClass = new Map(this.plugins.map((plugin) => [plugin.constructor, plugin]));
    this.hooks = indexHooks(this.plugins);
    this.grid = new LocationGrid(this);
    this.wholeMap = new UnfoggedMap(this);
    this.grid.fill(plan);
    const { instantiatedLocations } = this.grid;
    const [home, ...otherHomes] = instantiatedLocations.filter(
      (location) => getBaseId(location) === KINDS.Home.id,
    );
    if (!home || otherHomes.length > 0) throw new RangeError("A world has exactly one Home.");
    this[STATE].home = home;
    connectHome(this, home);
    this.landmarkList = instantiatedLocations.filter(
      (location) => location !== home && location.kind !== EMPTY_KIND,
    );
  }

  // Members of `World`

  override get home(): Home {
    return this[STATE].home as Home;
  }

  override set home(_home: Location) {
    throw new TypeError("A game's Home cannot be changed.");
  }

  override get landmarks(): readonly Location[] {
    return this.landmarkList;
  }

  override getWorld(): Location[][] {
    return this.grid.getRows().map((row) => [...row]);
  }

  override getPlayers(): Player[] {
    return this.seats.players.slice();
  }

  override locationAt(at: Position): Location | undefined {
    return isInside(this, at) ? this.grid.getLocation(toCell(this, at)) : undefined;
  }

  /** Players are numbered in order. The first seat on standby drives a new Helper, and any other player gets a seat of its own. */
  override addPlayer(player: Player): this {
    const state = checkPlayer(player)[STATE];
    // While a game is built or restored, its players are added by the engine.
    if (state.record !== undefined || state.id !== "") return this;
    if (state.world !== this) throw new RangeError("addPlayer was given a player of another world.");
    if (state.role === PLAIN_ROLE)
      throw new TypeError("In a game, addPlayer needs a player with a role, such as a Helper.");
    if (this.seats.players.length >= MAX_PLAYERS)
      throw new RangeError(`A world holds at most ${MAX_PLAYERS} players.`);
    const { role } = this.registry.getPlayerClass(state.role.id);
    const number = this.players.filter((other) => other.role.id === role.id).length + 1;
    state.id = isHelper(player) ? `${role.id}-${number}` : `${role.id}-added-${number}`;
    const name = [...checkPhrase("A player's name", state.name)].slice(0, MAX_NAME_LENGTH).join("");
    const colour = state.colour instanceof RGB ? String(state.colour) : role.colour;
    this.seatPlayer(
      player,
      this.seats.allocateSeat({ id: state.id, name: `${name} ${number}`, colour }, role),
    );
    if (!isHelper(player)) player.begin();
    else this.initializeHelper(player);
    return this;
  }

  override addHelper(caller?: Player): Helper {
    const { frame } = this.interpreter;
    return super.addHelper(caller ?? (frame?.type === "answer" ? frame.player : undefined));
  }

  override changeCell(location: Location, Class: Pick<LocationClass, "kind">, traits: Notes = {}): Location {
    return this.cells.change(location, Class, traits);
  }

  // Engine members

  /** Everyone who has ever been in the world, in order of first arrival. */
  get players(): Player[] {
    return [...this.playersById.values()];
  }

  get derivesAllEvents(): boolean {
    return this.behaviourVersion >= 3;
  }

  /** A user's class may destroy peaches without reporting it, so with mods the piles are counted. */
  get peachesLeft(): number {
    if (!this.registry.hasMods || !this.derivesAllEvents)
      return this.peachesAtStart - this.eaten - this.paidToBears;
    let inPiles = 0;
    for (const location of this.grid.modifiedLocations) inPiles += location[STATE].pile.count;
    for (const { pile } of this.seats.players) inPiles += pile.count;
    return this.hooks.countHeldPeaches.reduce((sum, plugin) => sum + plugin.countHeldPeaches(), inPiles);
  }

  getLocationByCell(cell: Cell): Location {
    const location = this.grid.getLocation(cell);
    if (!location) throw new RangeError(`Cell ${cell} is outside the ${this.rows}×${this.cols} world.`);
    return location;
  }

  replaceLocation(location: Location): void {
    this.grid.replace(location);
    const others = this.landmarks.filter(({ cell }) => cell !== location.cell);
    this.landmarkList =
      location.kind === EMPTY_KIND ? others : [...others, location].sort((a, b) => a.cell - b.cell);
  }

  markChanged(location: Location): void {
    const { cell } = location[STATE];
    if (location === this.home) this.homeView.invalidate();
    this.grid.markModified(cell);
    this.eventBuffer.markChanged(cell);
  }

  findPlayer(id: PlayerId): Player | undefined {
    return this.playersById.get(id);
  }

  getPlayer(id: PlayerId): Player {
    const player = this.findPlayer(id);
    if (!player) throw new RangeError(`There is no player ${JSON.stringify(id)}.`);
    return player;
  }

  findPlugin<Each extends Plugin>(Class: abstract new (world: GameWorld) => Each): Each | undefined {
    return this.pluginsByClass.get(Class) as Each | undefined;
  }

  /** Assigns `player` to `seat`, and places it on its location without entering it. */
  seatPlayer(player: Player, seat: Seat): void {
    this.registerPlayer(player, seat);
    seat.assignPlayer(player);
    placePlayer(player, player.location);
    const { home } = this;
    const perception = getPerception(player);
    // If Home has just packed a basket, the shared maps are updated at the end of the turn, in the order that
    // replays record.
    if (this.hasBegun && this.eventBuffer.changedCells.has(home.cell))
      perception.knowledge.setTile(home.cell, getTile(this, home, player));
    else perception.observeLocation(home);
  }

  registerPlayer(player: Player, seat: Seat): void {
    this.playersById.set(player[STATE].id, player);
    connectPlayer(this, player, seat);
  }

  intercept(seat: Seat, intent: Intent): Handled | undefined {
    for (const plugin of this.hooks.intercept) {
      const handled = plugin.intercept(seat, intent);
      if (handled) return handled;
    }
    return undefined;
  }

  announce(actor: Player, event: PlayerEvent, location: Location): void {
    const payload = this.createPayload(actor, event, location);
    this.interpreter.beforeEvent(event);
    getSeat(actor).invalidate();
    const witnesses = getWitnesses(this, actor, event, location);
    this.eventBuffer.emit(payload, witnesses.map(getId), witnesses.some(isOnTeam));
    for (const plugin of this.hooks.onEvent) plugin.onEvent(actor, event);
  }

  /** Emits `event` to every seat. */
  broadcastEvent(event: WorldEvent): void {
    this.eventBuffer.emitToEveryone(this.registry.guard.checkEvent(event));
  }

  /** Ends a turn or a round: refreshes every seat's knowledge, and returns the buffered events. */
  flushTurn(): Changes {
    this.interpreter.finishChanges();
    this.ledger.reset();
    for (const plugin of this.hooks.afterTurn) plugin.afterTurn();
    for (const seat of this.seats.inPlay) seat.refresh();
    if (this.eventBuffer.hasChangedCells) this.updateSharedMaps(this.eventBuffer.changedCells);
    return this.eventBuffer.flush();
  }

  private updateSharedMaps(changedCells: ReadonlySet<Cell>): void {
    const { home } = this;
    this.wholeMap.recordChanges(changedCells);
    if (changedCells.has(home.cell)) this.teamKnowledge.setTile(home.cell, getTile(this, home));
  }

  private createPayload(actor: Player, event: PlayerEvent, location: Location): EventPayload {
    const player = actor[STATE].id;
    const { at, cell } = location[STATE];
    // Half of all events are steps, which consist of the engine's own values, and so need no validation.
    if (event.type === "moved" && event.from === actor.at && cell >= 0)
      return { type: "moved", from: event.from, player, at };
    // `Object.assign` is much faster than a spread at a site that sees many shapes.
    return this.registry.guard.checkEvent(Object.assign({}, event, { player, at }));
  }

  private initializeHelper(helper: Player): void {
    const { frame } = this.interpreter;
    this.homeRecords.shareHazardsWithHelper(helper);
    if (frame?.type !== "answer") return;
    frame.newHelpers.push(helper);
    getRecord(helper).caller = frame.player.id;
  }

  private checkDimensions(): void {
    const { min, max } = WORLD_SIZE_LIMITS;
    const fits = [this.rows, this.cols].every((side) => side >= min && side <= max);
    if (!fits || this.map.some((letters) => letters.length !== this.cols)) {
      throw new RangeError(`A world is a rectangle from ${min}×${min} to ${max}×${max}.`);
    }
  }
}
