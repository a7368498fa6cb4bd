import { KINDS } from "../model/descriptions";
import { getBaseId } from "../model/class-identity";
import { Location } from "../model/location";
import { placePlayer, removeFromList, repairPlayerList } from "../model/occupancy";
import { Player } from "../model/player";
import { STATE } from "../model/state";
import type { Direction } from "../position";
import { drainSet } from "../sets";
import { type CallFrame, type EnterFrame, findPlayFrame, type PlayFrame, TurnInterrupt } from "./frames";
import type { GameWorld } from "./game-world";
import { getSeat, isInWorld } from "./player-record";

/** The maximum number of nested entries in one step, as locations pass a player on. */
const MAX_ENTRY_DEPTH = 16;
const MAX_DENIED_STEPS = 1000;

/** Moves players in and out of locations, whichever methods a class uses. */
export class Movement {
  /** The locations whose list of players a class may have edited. */
  private readonly sharedLists = new Set<Location>();
  /** The players who were placed in a location that they have not entered. */
  private readonly displaced = new Set<Player>();

  constructor(private readonly world: GameWorld) {}

  /** A `play()` gets one step a turn, which a plugin may intercept. */
  allowStep(player: Player, direction: Direction): boolean {
    const { world } = this;
    const { frame } = world.interpreter;
    if (!frame) return true;
    world.interpreter.flushTransfers();
    const playFrame = findPlayFrame(frame);
    if (!playFrame) return getEntryChain(frame, player).length < MAX_ENTRY_DEPTH;
    if (playFrame.hasStepped || playFrame.player !== player) return denyStep(playFrame);
    world.interpreter.finishChanges();
    if (!player.isActive) return false;
    return world.intercept(getSeat(player), { type: "move", direction }) ? denyStep(playFrame) : true;
  }

  step(player: Player, destination: Location): void {
    const playFrame = findPlayFrame(this.world.interpreter.frame);
    if (playFrame) playFrame.hasStepped = true;
    this.exit(player);
    for (const plugin of this.world.hooks.bypassEntry) {
      if (!plugin.bypassEntry(destination, player)) continue;
      placePlayer(player, destination);
      return player.arrive(destination);
    }
    this.enter(destination, player);
  }

  /**
   * A location in the current entry chain is not entered again, so two that lead to each other do not loop.
   */
  carry(player: Player, destination: Location): void {
    const location = this.world.getLocationByCell(destination.cell);
    const entryChain = getEntryChain(this.world.interpreter.frame, player);
    if (entryChain.includes(location.cell) || entryChain.length >= MAX_ENTRY_DEPTH || !isInWorld(player))
      return;
    this.announceCarry(player, location);
    this.exit(player);
    this.enter(location, player);
  }

  exit(player: Player): void {
    const { location } = player[STATE];
    location.exit(player);
    if (!location[STATE].players.includes(player)) return;
    this.world.registry.guard.reportMistake(location, "exit did not call super.exit(player).");
    removeFromList(location, player);
  }

  beforeLocationChange(player: Player, destination: Location): void {
    if (destination[STATE].cell < 0)
      throw new RangeError(`${String(destination)} is not a location of this world.`);
    this.announceCarry(player, destination);
  }

  afterLocationChange(player: Player, origin: Location): void {
    const { location, enteredLocation } = player[STATE];
    if (location !== enteredLocation) this.displaced.add(player);
    this.world.seats.onMove(player, origin[STATE].at);
    for (const plugin of this.world.hooks.onMove) plugin.onMove(player);
  }

  onPlayersShared(location: Location): void {
    this.sharedLists.add(location);
  }

  /** Completes the moves that a class made by `setLocation`, or by editing lists of players. */
  repairOccupancy(): void {
    if (this.sharedLists.size > 0) this.repairSharedLists();
    if (this.displaced.size > 0) for (const player of drainSet(this.displaced)) this.completeEntry(player);
    this.world.cells.relocatePlayers();
  }

  private repairSharedLists(): void {
    const locations = drainSet(this.sharedLists);
    for (const location of locations) {
      const listed = location.players.filter((player) => player instanceof Player && isInWorld(player));
      location[STATE].players = listed;
      for (const player of listed) if (!player.location.players.includes(player)) player.location = location;
    }
    for (const location of locations) repairPlayerList(location, this.world.seats.players);
  }

  private completeEntry(player: Player): void {
    const { location, enteredLocation } = player[STATE];
    const { frame } = this.world.interpreter;
    if (location === enteredLocation || !isInWorld(player)) return;
    if (getEntryChain(frame, player).includes(location.cell)) Location.prototype.enter.call(location, player);
    else this.enter(location, player);
  }

  private enter(location: Location, player: Player): void {
    const { world } = this;
    const previousHealth = player.health;
    const { eventIndex } = world.interpreter.runFrame<EnterFrame>({ type: "enter", player, location }, () => {
      location.enter(player);
      if (!world.registry.hasMods || !isInWorld(player)) return;
      const isListed = player.location.players.includes(player) || location.players.includes(player);
      if (isListed || player.location === location) return;
      world.registry.guard.reportMistake(location, "enter did not call super.enter(player).");
      Location.prototype.enter.call(location, player);
    });
    world.visits.recordEntry(location, player, eventIndex);
    for (const plugin of world.hooks.onLocationActed)
      plugin.onLocationActed(location, player, previousHealth);
  }

  /** P3. Announces `carriedHome` if a pit is moving the player to Home. */
  private announceCarry(player: Player, destination: Location): void {
    const { world } = this;
    const { frame } = world.interpreter;
    if (destination !== world.home || frame?.type !== "enter" || frame.player !== player) return;
    const isPit = getBaseId(frame.location) === KINDS.PeachPit.id;
    if (isPit && !world.eventBuffer.hasEvent(frame.eventIndex, "carriedHome", player.id))
      player.announce({ type: "carriedHome" });
  }
}

/**
 * Ends a loop that calls `move` until it succeeds. Such a loop is an error only if the player has already
 * stepped.
 */
function denyStep(frame: PlayFrame): false {
  if (++frame.deniedStepCount < MAX_DENIED_STEPS) return false;
  if (!frame.hasStepped) throw new TurnInterrupt();
  throw new RangeError(
    `move() was called ${MAX_DENIED_STEPS} times after this turn's one step. Return from play() after a step: it runs again next round.`,
  );
}

/** Returns the cells whose `enter` is running for `player`, outermost first. */
function getEntryChain(frame: CallFrame | undefined, player: Player): number[] {
  if (!frame) return [];
  const cells = getEntryChain(frame.parent, player);
  return frame.type === "enter" && frame.player === player ? [...cells, frame.location.cell] : cells;
}
