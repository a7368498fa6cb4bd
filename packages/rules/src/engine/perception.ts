import { Clue } from "../state/clues";
import type { PlayerId } from "../identity";
import type { Location } from "../model/location";
import type { Player } from "../model/player";
import { type InternalPlayerState, STATE } from "../model/state";
import { type Cell, type Position, toCell } from "../position";
import type { Sighting } from "../player-details";
import { containsNotes, Knowledge, type SavedKnowledge } from "../state/knowledge";
import type { Seat } from "./seat";
import { isInSight, SIGHT_RANGE } from "./sight";
import type { GameWorld } from "./game-world";
import { addWarnings, getTile, TileCache } from "./tiles";

export interface SavedPerception {
  readonly knowledge: SavedKnowledge;
  readonly sightings: readonly Sighting[];
}

interface TrackedSighting {
  readonly sighting: Sighting;
  readonly player: Player;
  readonly playerState: InternalPlayerState;
}

/** Updates one player's knowledge from sight, entry and reports. */
export class Perception {
  readonly knowledge: Knowledge;
  private readonly sightings = new Map<PlayerId, TrackedSighting>();
  /** The location of the last scan. Undefined if a new scan is due. */
  private lastScanLocation: Location | undefined;
  /** The position of the last scan. Unmodified cells that were in range of it are skipped. */
  private lastScanPosition: Position | undefined;
  private lastScanRange = SIGHT_RANGE;
  private readonly teamKnowledge: Knowledge | undefined;
  /** The maps to update: the player's, its seat's and, for a team member, the team's. */
  private readonly maps: readonly Knowledge[];
  private readonly tiles: TileCache;
  private readonly playerState: InternalPlayerState;

  constructor(
    private readonly world: GameWorld,
    private readonly player: Player,
    private readonly seat: Seat,
  ) {
    // A player with the seat's id is the only one that the seat ever drives, so they share one map.
    this.knowledge = player.id === seat.id ? seat.knowledge : new Knowledge(world);
    this.teamKnowledge = player.isOnTeam ? world.teamKnowledge : undefined;
    this.maps = [...new Set([this.knowledge, seat.knowledge, this.teamKnowledge ?? this.knowledge])];
    this.tiles = new TileCache(world, player);
    this.playerState = player[STATE];
  }

  private get isActive(): boolean {
    return this.playerState.status === "active";
  }

  /** The last sightings of opposing players who are now out of sight. */
  get lastSeen(): Sighting[] {
    const outOfSight: Sighting[] = [];
    if (this.sightings.size === 0) return outOfSight;
    const { isActive, seat } = this;
    this.sightings.forEach(({ sighting, player, playerState }) => {
      const { at } = playerState.location[STATE];
      if (!isActive || !seat.canSeePlayer(player, at)) outOfSight.push(sighting);
    });
    return outOfSight;
  }

  knows(location: Location): boolean {
    return this.knowledge.hasTile(location[STATE].cell);
  }

  canSee(other: Player): boolean {
    return this.isActive && this.seat.canSeePlayer(other);
  }

  /** Whether the player can observe events at `location`. An unknown hidden location reveals none. */
  canWatch(location: Location): boolean {
    const { at, kind } = location[STATE];
    if (!this.seat.hasInSight(at) || !this.isActive) return false;
    return !kind.hidden || this.knows(location);
  }

  enter(location: Location): void {
    this.lastScanLocation = undefined;
    const { cell, kind } = location[STATE];
    this.updateClues(cell, Clue.Seen | Clue.Entered);
    if (kind.hidden) this.player.learn(location, "entered");
  }

  /** Records that `cell` has no pit. */
  markPitFree(cell: Cell): void {
    this.updateClues(cell, Clue.Cleared);
  }

  /** Records `location` without observing it, so any earlier peach count is kept. */
  recordLocation(location: Location): void {
    if (!this.knows(location))
      for (const plugin of this.world.hooks.onDiscover) plugin.onDiscover(location, this.player);
    this.invalidateScan();
    const { cell, kind } = location;
    const ownNotes = addWarnings(this.world, { ...location.notesFor(this.player) }, location, this.player);
    for (const map of this.maps) {
      // The team's map gets no per-player notes.
      const notes = map === this.teamKnowledge ? {} : ownNotes;
      const known = map.getTile(cell);
      if (known && containsNotes(known.notes, notes)) continue;
      const { kind: id = kind.id, peaches = 0, counted = false } = known ?? {};
      map.setTile(cell, { kind: id, peaches, counted, notes: { ...known?.notes, ...notes } });
    }
  }

  /** Observes the changes since the last turn. */
  refresh(): void {
    const { world, isActive } = this;
    const currentLocation = this.playerState.location;
    if (!isActive) this.lastScanPosition = undefined;
    if (this.lastScanLocation !== currentLocation) {
      if (isActive) this.scanSurroundings();
      // A player who has just gone out still observes its own cell.
      else if (!this.lastScanLocation) this.observeCell(currentLocation.cell);
      this.lastScanLocation = currentLocation;
    }
    if (!world.eventBuffer.hasChangedCells) return;
    for (const cell of world.eventBuffer.changedCells) {
      const location = world.getLocationByCell(cell);
      if (location === world.home || this.canWatch(location)) this.observeLocation(location);
    }
  }

  /** Forces a full scan at the next refresh, as is needed after a player is placed without entering. */
  invalidateScan(): void {
    this.lastScanLocation = undefined;
    this.lastScanPosition = undefined;
    this.seat.invalidate();
  }

  private scanSurroundings(): void {
    const { seat, world } = this;
    const { at } = seat;
    this.scanCells(at);
    for (const plugin of world.hooks.onScan) plugin.onScan(this.player, toCell(world, at));
    for (const other of world.seats.withPlayers) {
      const areTeamMates = seat.isOnTeam && other.isOnTeam;
      if (other === seat || areTeamMates || !other.player || !isInSight(at, other.at)) continue;
      this.recordSighting(other.player);
      other.record?.perception.recordSighting(this.player);
    }
  }

  /** Observes, in row-major order, the cells that have come into range and any that may have changed. */
  private scanCells(at: Position): void {
    const { rows, cols, grid } = this.world;
    const before = this.lastScanPosition;
    const sight = this.seat.sightRange;
    const previousRange = this.lastScanRange;
    const firstCol = Math.max(0, at[1] - sight);
    const lastCol = Math.min(cols - 1, at[1] + sight);
    const lastRow = Math.min(rows - 1, at[0] + sight);
    const firstSeenCol = before ? before[1] - previousRange : cols;
    const lastSeenCol = before ? before[1] + previousRange : cols;
    for (let row = Math.max(0, at[0] - sight); row <= lastRow; row++) {
      const wasRowInSight = before !== undefined && Math.abs(row - before[0]) <= previousRange;
      for (let col = firstCol, cell = row * cols + col; col <= lastCol; col++, cell++) {
        const wasInSight = wasRowInSight && col >= firstSeenCol && col <= lastSeenCol;
        if (!wasInSight || !grid.isUnmodified(cell)) this.observeCell(cell);
      }
    }
    this.lastScanPosition = at;
    this.lastScanRange = sight;
  }

  private observeCell(cell: Cell): void {
    for (const plugin of this.world.hooks.onSee) plugin.onSee(cell, this.player);
    const feature = this.world.grid.getFeature(cell);
    if (feature) this.observeFeature(feature);
    else for (const map of this.maps) map.recordBareGround(cell);
  }

  private observeFeature(location: Location): void {
    const { cell, kind } = location[STATE];
    this.updateClues(cell, Clue.Seen);
    const isKnown = this.knowledge.hasTile(cell);
    if (kind.hidden && !isKnown) return;
    if (!isKnown && this.world.landmarks.includes(location)) this.player.learn(location, "seen");
    this.observeLocation(location);
  }

  observeLocation(location: Location): void {
    const { cell } = location[STATE];
    const tile = this.tiles.getTile(location);
    const isNew = this.knowledge.setTile(cell, tile);
    if (this.seat.knowledge !== this.knowledge) this.seat.knowledge.setTile(cell, tile);
    if (!this.teamKnowledge) return;
    const teamTile = this.teamKnowledge.getTile(cell);
    if (isNew || !teamTile?.counted || teamTile.peaches !== tile?.peaches)
      this.teamKnowledge.setTile(cell, getTile(this.world, location));
  }

  private recordSighting(other: Player): void {
    if (!this.canSee(other)) return;
    this.addSighting({ player: other.id, role: other.role.id, at: other.at, round: this.world.round }, other);
  }

  private addSighting(sighting: Sighting, player: Player): void {
    this.sightings.set(sighting.player, { sighting, player, playerState: player[STATE] });
  }

  updateClues(cell: Cell, add: number, remove = 0): void {
    for (const map of this.maps) map.updateClues(cell, add, remove);
  }

  save(): SavedPerception {
    return {
      knowledge: this.knowledge.save(),
      sightings: [...this.sightings.values()].map(({ sighting }) => sighting),
    };
  }

  restore(saved: SavedPerception): void {
    this.knowledge.restore(saved.knowledge);
    for (const sighting of saved.sightings) this.addSighting(sighting, this.world.getPlayer(sighting.player));
    this.lastScanLocation = this.player.location;
  }
}
