import { EMPTY_KIND } from "../model/descriptions";
import type { Location } from "../model/location";
import type { Player } from "../model/player";
import { STATE } from "../model/state";
import type { Notes, Place, Tile } from "../view";
import type { GameWorld } from "./game-world";
import { Clue } from "../state/clues";
import type { Cell } from "../position";
import type { LiveMap } from "../state/known-map";

const NO_CELLS: readonly Cell[] = [];

/** Whether `location` is empty ground with no peaches. */
export function isBare(location: Location): boolean {
  const { kind, pile } = location[STATE];
  return kind === EMPTY_KIND && pile.count === 0;
}

/** Returns the current tile of `location`, with the notes for `viewer` if given. */
export function getTile(world: GameWorld, location: Location, viewer?: Player): Tile | undefined {
  if (isBare(location)) return undefined;
  const { kind, pile, traits } = location[STATE];
  const notes = { ...traits };
  if (viewer) Object.assign(notes, location.notesFor(viewer));
  for (const plugin of world.hooks.getTileNotes) {
    const added = plugin.getTileNotes(location);
    if (added) Object.assign(notes, added);
  }
  if (viewer) addWarnings(world, notes, location, viewer);
  return { kind: kind.id, peaches: pile.count, counted: true, notes };
}

export function addWarnings(world: GameWorld, notes: Notes, location: Location, viewer: Player): Notes {
  for (const plugin of world.hooks.getWarnings) Object.assign(notes, plugin.getWarnings(location, viewer));
  return notes;
}

interface CachedTile {
  readonly revision: number;
  readonly tile: Tile | undefined;
}

/** Caches the tiles of one viewer, who observes each location in sight again after every step. */
export class TileCache {
  private readonly byCell = new Map<Cell, CachedTile>();

  constructor(
    private readonly world: GameWorld,
    private readonly viewer: Player,
  ) {}

  /** As `getTile`. A mod's location may compute its notes from anything, so its tile is never cached. */
  getTile(location: Location): Tile | undefined {
    const { world } = this;
    const { cell, kind, pile } = location[STATE];
    const revision = world.grid.getRevision(cell);
    const cached = this.byCell.get(cell);
    // A change to a shared array has no revision until the pile is synchronised.
    if (cached?.revision === revision && cached.tile?.peaches === pile.count) return cached.tile;
    const tile = getTile(world, location, this.viewer);
    if (!world.registry.isModded(kind)) this.byCell.set(cell, { revision, tile });
    return tile;
  }
}

/** The map with no fog. */
export class UnfoggedMap implements LiveMap {
  readonly rows: number;
  readonly cols: number;
  readonly rough: string | undefined;
  private changed: Cell[] | undefined;

  constructor(private readonly world: GameWorld) {
    this.rows = world.rows;
    this.cols = world.cols;
    this.rough = world.rough;
  }

  getTile(cell: Cell): Tile | undefined {
    const feature = this.world.grid.getFeature(cell);
    return feature && getTile(this.world, feature);
  }

  getClues(): number {
    return Clue.Seen;
  }

  places(): Place[] {
    return this.world.grid.modifiedLocations.flatMap((location) => {
      const tile = getTile(this.world, location);
      return tile ? [{ at: location.at, tile }] : [];
    });
  }

  recordChanges(cells: Iterable<Cell>): void {
    this.changed?.push(...cells);
  }

  takeChanges(): readonly Cell[] {
    if (this.changed) return this.changed.length > 0 ? this.changed.splice(0) : NO_CELLS;
    this.changed = [];
    return this.world.grid.modifiedLocations.filter((location) => !isBare(location)).map(({ cell }) => cell);
  }
}
