import type { PlayerId, SeatId } from "../identity";
import type { Location } from "../model/location";
import { removeFromList } from "../model/occupancy";
import { type SavedPeach, savePeach } from "../model/peach";
import type { Player } from "../model/player";
import { STATE } from "../model/state";
import type { Position } from "../position";
import { Random, type RandomState, type Seed } from "../random";
import { PRESETS, type Settings } from "../settings";
import type { SavedKnowledge } from "../state/knowledge";
import type { Status } from "../player-fields";
import type { Notes } from "../view";
import type { CellChange } from "./cell-changes";
import type { SavedDealings } from "./dealings";
import { GameWorld, type PluginFactory } from "./game-world";
import type { SavedHomeRecords } from "./home-records";
import { createPlayer } from "./instances";
import type { ClassRegistry, ModLabel } from "./class-registry";
import type { SavedPerception } from "./perception";
import { getRecord } from "./player-record";
import { FieldRestorer, type SavedFields, type SavedMemory, saveField, saveOwner } from "./saved-fields";
import type { SavedScorecard } from "./scoring";
import type { SavedSeat } from "./seat";
import type { SavedVisits } from "./visits";

/** Earlier formats have no `version`, and `migrations/` converts them. */
export const SAVED_WORLD_VERSION = 3;

export interface SavedLocation {
  readonly at: Position;
  readonly traits: Notes;
  /** Omitted unless a class has set it. */
  readonly description?: string;
  readonly peaches: readonly SavedPeach[];
  readonly players: readonly PlayerId[];
  readonly visits?: SavedVisits;
  readonly memory: SavedMemory;
}

export interface SavedPlayer {
  readonly id: PlayerId;
  readonly seat: SeatId;
  /** Omitted in a game with no mods. */
  readonly name?: string;
  readonly start: Position;
  readonly at: Position;
  readonly health: number;
  readonly status: Status;
  readonly wentOutIn: number;
  readonly caller?: PlayerId;
  readonly peaches: readonly SavedPeach[];
  readonly perception: SavedPerception;
  readonly dealings: SavedDealings;
  readonly scorecard: SavedScorecard;
  readonly memory: SavedMemory;
}

/**
 * It includes the map and the settings, so it is independent of later changes to the generator or a preset.
 */
export interface SavedWorld {
  readonly version: typeof SAVED_WORLD_VERSION;
  readonly behaviourVersion: number;
  readonly seed: Seed;
  readonly settings: Settings;
  readonly map: readonly string[];
  readonly rough?: readonly string[];
  readonly cellChanges: readonly CellChange[];
  /** By each plugin's `storageKey`. */
  readonly plugins: Readonly<Record<string, SavedFields>>;
  /** Omitted if the world requires no mods. */
  readonly mods?: readonly ModLabel[];
  /** The players with an open call. */
  readonly calls: readonly PlayerId[];
  /** Those of `calls` who asked only for a carrier. Omitted if there are none. */
  readonly loadCalls?: readonly PlayerId[];
  readonly homeRecords: SavedHomeRecords;
  readonly random: RandomState;
  readonly counts: Pick<GameWorld, "round" | "peachesAtStart" | "eaten" | "paidToBears">;
  readonly locations: readonly SavedLocation[];
  readonly seats: readonly SavedSeat[];
  readonly players: readonly SavedPlayer[];
  readonly teamKnowledge: SavedKnowledge;
}

export function saveWorld(world: GameWorld): SavedWorld {
  const { behaviourVersion, seed, settings, map, rough, grid, round, peachesAtStart, eaten, paidToBears } =
    world;
  const locations = grid.instantiatedLocations.filter(
    ({ cell, players }) => grid.getFeature(cell) ?? players.length > 0,
  );
  const roleIds = world.seats.all.map(({ role }) => role.id);
  const cellChanges = world.cells.save();
  const mods = world.registry.getRequiredMods([...map, ...cellChanges.map(([, letter]) => letter)], roleIds);
  return {
    version: SAVED_WORLD_VERSION,
    behaviourVersion,
    seed,
    settings,
    map,
    ...(rough !== undefined && { rough: [rough] }),
    cellChanges,
    plugins: savePlugins(world),
    ...(mods.length > 0 && { mods }),
    ...world.calls.save(),
    homeRecords: world.homeRecords.save(),
    random: world.random.save(),
    counts: { round, peachesAtStart, eaten, paidToBears },
    locations: locations.map((location) => saveLocation(world, location)),
    seats: world.seats.all.map((seat) => seat.save()),
    players: world.players.map((player) => savePlayer(world, player)),
    teamKnowledge: world.teamKnowledge.save(),
  };
}

export function restoreWorld(
  saved: SavedWorld,
  registry: ClassRegistry,
  createPlugins: PluginFactory,
): GameWorld {
  const places = saved.locations.map(({ at, traits }) => ({ at, traits }));
  const settings = { ...PRESETS.classic, ...saved.settings };
  const world = new GameWorld({ ...saved, settings, places }, registry, createPlugins);
  const restorer = new FieldRestorer(world);
  world.round = saved.counts.round;
  world.behaviourVersion = saved.behaviourVersion;
  for (const change of saved.cellChanges) world.cells.applyChange(change);
  world.teamKnowledge.restore(saved.teamKnowledge);

  // Seats, players and locations refer to each other, so all are created before any is restored.
  for (const { plan } of saved.seats) world.seats.add(plan);
  for (const player of saved.players) recreatePlayer(world, player);
  for (const player of saved.players) restorePlayer(world, restorer, player);
  for (const seat of saved.seats) world.seats.get(seat.plan.id).restore(seat);
  for (const location of saved.locations) restoreLocation(world, restorer, location);
  for (const { storageKey = "", state } of world.plugins)
    if (state) restorer.restoreFields(state, saved.plugins[storageKey] ?? {});
  for (const plugin of world.hooks.afterRestore) plugin.afterRestore();
  world.calls.restore(saved);
  world.homeRecords.restore(saved.homeRecords);

  // Discards the side effects of constructors and of filling the piles: new peaches, random draws and changed
  // cells.
  world.ledger.reset();
  world.ledger.isRecording = true;
  world.hasBegun = true;
  Object.assign(world, saved.counts);
  world.random = new Random(saved.random);
  world.eventBuffer.flush();
  return world;
}

function savePlugins({ plugins }: GameWorld): SavedWorld["plugins"] {
  const saved: Record<string, SavedFields> = {};
  for (const { storageKey, state = {} } of plugins) {
    if (storageKey)
      saved[storageKey] = Object.fromEntries(
        Object.entries(state).map(([key, value]) => [key, saveField(value)]),
      );
  }
  return saved;
}

function saveLocation(world: GameWorld, location: Location): SavedLocation {
  const { at, traits, pile, players, description, kind } = location[STATE];
  const visits = world.visits.save(location);
  return {
    at,
    traits,
    ...(description !== kind.name && { description }),
    peaches: pile.contents.map(savePeach),
    players: players.map(({ id }) => id),
    ...(visits && { visits }),
    memory: saveOwner(location, world),
  };
}

function restoreLocation(world: GameWorld, restorer: FieldRestorer, saved: SavedLocation): void {
  const location = world.location(saved.at);
  location.pile.replaceAll(saved.peaches.map((peach) => restorer.restorePeach(peach)));
  location[STATE].players = saved.players.map((id) => world.getPlayer(id));
  if (saved.description !== undefined) location[STATE].description = saved.description;
  world.visits.restore(location, saved.visits);
  restorer.restoreOwner(location, saved.memory);
}

function savePlayer(world: GameWorld, player: Player): SavedPlayer {
  const { id, name, health, status, pile } = player[STATE];
  const { seat, start, wentOutIn, caller, perception, dealings, scorecard } = getRecord(player);
  return {
    id,
    seat: seat.id,
    ...(world.registry.hasMods && { name }),
    start: start.at,
    at: player.at,
    health,
    status,
    wentOutIn,
    ...(caller !== undefined && { caller }),
    peaches: pile.contents.map(savePeach),
    perception: perception.save(),
    dealings: dealings.save(),
    scorecard: scorecard.save(),
    memory: saveOwner(player, world),
  };
}

function recreatePlayer(world: GameWorld, { id, seat: seatId, start, caller }: SavedPlayer): void {
  const seat = world.seats.get(seatId);
  const player = createPlayer(
    world,
    seat,
    id,
    world.location(start),
    caller === undefined ? undefined : world.getPlayer(caller),
  );
  // A constructor that assigns `this.location` has put the player on that location's list.
  removeFromList(player.location, player);
  world.registerPlayer(player, seat);
}

function restorePlayer(world: GameWorld, restorer: FieldRestorer, saved: SavedPlayer): void {
  const player = world.getPlayer(saved.id);
  const record = getRecord(player);
  const location = world.location(saved.at);
  Object.assign(player[STATE], {
    location,
    enteredLocation: location,
    name: saved.name ?? player[STATE].name,
    health: saved.health,
    status: saved.status,
  });
  player.pile.replaceAll(saved.peaches.map((peach) => restorer.restorePeach(peach)));
  record.wentOutIn = saved.wentOutIn;
  record.caller = saved.caller;
  record.perception.restore(saved.perception);
  record.dealings.restore(saved.dealings);
  record.scorecard.restore(saved.scorecard);
  restorer.restoreOwner(player, saved.memory);
}
