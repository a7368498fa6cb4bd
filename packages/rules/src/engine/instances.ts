// Constructs a game's locations and players, and connects them to the engine.
import type { PlayerId } from "../identity";
import { getKnownLocations } from "../model/standalone-observer";
import { Position } from "../model/coordinates";
import { FULL_HEALTH } from "../model/health";
import { Location, type LocationClass } from "../model/location";
import { type Meeting, meetPlayer } from "../model/meetings";
import type { Peach } from "../model/peach";
import { Player } from "../model/player";
import { parseColour } from "../model/rgb";
import { constructWithContext, STATE } from "../model/state";
import { isHelper } from "../model/turns";
import type { Position as Pair } from "../position";
import type { Notes } from "../view";
import { PlayerDealings } from "./dealings";
import { findPlayFrame } from "./frames";
import type { GameWorld } from "./game-world";
import { Perception } from "./perception";
import { isInWorld, type PlayerRecord } from "./player-record";
import { findResult } from "./plugin";
import { getRescue } from "./rescue";
import { Scorecard } from "./scoring";
import type { Seat } from "./seat";

export function createLocation(world: GameWorld, Class: LocationClass, at: Pair, traits?: Notes): Location {
  const isModded = world.registry.isModded(Class.kind);
  const position = isModded ? new Position(...at) : at;
  const location = constructWithContext(
    { world, location: { at, traits } },
    () => new Class(position, Class.kind.name, [], []),
  );
  location[STATE].pile.attach(world.ledger);
  if (isModded) {
    world.registry.guard.adopt(location);
    location.pile.share();
  }
  return location;
}

/** The player is not connected to the engine until `connectPlayer`. */
export function createPlayer(
  world: GameWorld,
  seat: Seat,
  id: PlayerId,
  location: Location,
  caller?: Player,
): Player {
  const Class = world.registry.getPlayerClass(seat.role.id);
  const name = id === seat.id ? seat.name : seat.role.name;
  return constructWithContext(
    { world, player: { id, location } },
    () => new Class(world, name, location, [], FULL_HEALTH, parseColour(seat.colour), caller as Player),
  );
}

export function connectPlayer(world: GameWorld, player: Player, seat: Seat): void {
  const state = player[STATE];
  const record: PlayerRecord = {
    seat,
    start: state.location,
    perception: new Perception(world, player, seat),
    dealings: new PlayerDealings(world, player),
    scorecard: new Scorecard(),
    wentOutIn: 0,
    caller: undefined,
  };
  state.record = record;
  state.observer = world[STATE].observer;
  state.carryLimit =
    findResult(world.hooks.getCarryLimit, (plugin) => plugin.getCarryLimit(player)) ?? Infinity;
  state.pile.attach(world.ledger);
  if (world.registry.hasMods) {
    world.registry.guard.adopt(player);
    state.pile.share();
    interceptInteract(world, player);
    for (const location of getKnownLocations(player)) record.perception.recordLocation(location);
  }
  if (isHelper(player)) interceptSendTo(player);
}

/**
 * Intercepts `hearReport` to record reports, and `callForHelp` so that a direct call opens a call as
 * `getHelp` does.
 */
export function connectHome(world: GameWorld, home: Location): void {
  interceptMethod(home, "hearReport", (hearReport, pits: readonly Location[]) => {
    if (!Array.isArray(pits) || !pits.every((pit) => pit instanceof Location))
      throw new TypeError("hearReport(pits) takes a list of locations.");
    const { frame } = world.interpreter;
    const reporter = frame?.player.location === home ? frame.player : undefined;
    if (!reporter && findPlayFrame(frame)) return;
    hearReport?.(pits);
    world.homeRecords.recordReport(reporter, pits);
  });
  if (!world.registry.hasMods) return;
  interceptMethod(
    home,
    "callForHelp",
    (callForHelp, caller: Player, location: Location, basketSize?: number) => {
      if (world.interpreter.frame?.type === "answer") callForHelp?.(caller, location, basketSize);
      else if (caller instanceof Player && isInWorld(caller)) world.calls.request(caller);
      else throw new TypeError("callForHelp(player, location) needs a Player who is in the world.");
    },
  );
}

/**
 * A direct call of `interact` is a meeting too. From `play()`, it reaches only players in the same location.
 */
function interceptInteract(world: GameWorld, player: Player): void {
  interceptMethod(player, "interact", (interact, other: Player, meeting?: Meeting) => {
    const { frame } = world.interpreter;
    if (!(other instanceof Player))
      throw new TypeError(`interact(player) needs a Player, not ${String(other)}.`);
    if (frame?.type === "meet" && frame.player === player && frame.other === other)
      return interact?.(other, meeting);
    const isOutOfReach = findPlayFrame(frame) !== undefined && other.location !== player.location;
    if (isOutOfReach || other === player || !isInWorld(player) || !isInWorld(other) || !other.isActive)
      return;
    // M1. From the player's own `play()` this equals a driver's `interact`, so `other` runs its side too.
    if (frame?.type === "play" && frame.player === player) meetPlayer(player, other, { askedBy: player });
    else world.encounters.interact(player, other, meeting ?? { askedBy: player });
  });
}

/** Begins a Helper's mission once it has a caller and a basket. Its class need not define `sendTo`. */
function interceptSendTo(helper: Player): void {
  interceptMethod(helper, "sendTo", (sendTo, caller: Player, basket: readonly Peach[]) => {
    if (sendTo) sendTo(caller, basket);
    else helper.receive(basket);
    const rescue = getRescue(helper);
    if (rescue?.hasBegun === false) rescue.begin(caller, basket.length);
  });
}

type Method = (...args: unknown[]) => void;

/** Routes calls of a method through `handle`, so the engine sees them whether or not an override calls `super`. */
function interceptMethod<Args extends unknown[]>(
  owner: object,
  name: string,
  handle: (method: Method | undefined, ...args: Args) => void,
): void {
  const method = Reflect.get(owner, name) as unknown;
  const bound = typeof method === "function" ? (method.bind(owner) as Method) : undefined;
  const value = (...args: Args): void => handle(bound, ...args);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
}
