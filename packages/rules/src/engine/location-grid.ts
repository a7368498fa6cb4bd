import { EMPTY_KIND } from "../model/descriptions";
import { EmptyLocation } from "../model/empty-location";
import type { Location } from "../model/location";
import { type Cell, toCell, toPosition } from "../position";
import type { GameWorld } from "./game-world";
import { createLocation } from "./instances";
import type { WorldPlan } from "./world-plan";
import { isBare } from "./tiles";

/** A world's locations by cell. Most are empty ground, which is instantiated lazily. */
export class LocationGrid {
  private byCell: (Location | undefined)[] = [];
  /** Counts each cell's changes. It is 0 only for empty ground that has never held peaches. */
  private readonly revisions: Uint32Array;
  private modifiedList: readonly Location[] | undefined;
  private readonly landmarksByPredicate = new Map<unknown, readonly Location[]>();
  private rows: readonly (readonly Location[])[] | undefined;

  constructor(private readonly world: GameWorld) {
    this.revisions = new Uint32Array(world.rows * world.cols);
  }

  fill({ map, places }: Pick<WorldPlan, "map" | "places">): void {
    const { world } = this;
    const traits = new Map(places.map((place) => [toCell(world, place.at), place.traits]));
    const letters = map.join("");
    this.byCell = new Array<Location | undefined>(letters.length).fill(undefined);
    for (let cell = 0; cell < letters.length; cell++) {
      const letter = letters.charAt(cell);
      if (letter === EMPTY_KIND.letter && !traits.has(cell)) continue;
      this.markModified(cell);
      const Class = world.registry.getLocationClass(letter);
      this.byCell[cell] = createLocation(world, Class, toPosition(world, cell), traits.get(cell));
    }
    this.modifiedList = undefined;
  }

  /** In row-major order. Omits the cells that have always been bare ground. */
  get modifiedLocations(): readonly Location[] {
    return (this.modifiedList ??= this.instantiatedLocations.filter(({ cell }) => !this.isUnmodified(cell)));
  }

  /** In row-major order. Omits the empty ground that has not been instantiated. */
  get instantiatedLocations(): Location[] {
    return this.byCell.filter((location) => location !== undefined);
  }

  /** Returns the landmarks that satisfy `predicate`. It is the cache's key, and may depend only on their class. */
  findLandmarks(predicate: (location: Location) => boolean): readonly Location[] {
    let landmarks = this.landmarksByPredicate.get(predicate);
    if (!landmarks)
      this.landmarksByPredicate.set(predicate, (landmarks = this.world.landmarks.filter(predicate)));
    return landmarks;
  }

  getRows(): readonly (readonly Location[])[] {
    const { rows, cols } = this.world;
    return (this.rows ??= Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => this.getLocation(row * cols + col) as Location),
    ));
  }

  getLocation(cell: Cell): Location | undefined {
    const location = this.byCell[cell];
    if (location || !(cell in this.byCell)) return location;
    return (this.byCell[cell] = createLocation(this.world, EmptyLocation, toPosition(this.world, cell)));
  }

  markModified(cell: Cell): void {
    if (this.isUnmodified(cell)) this.modifiedList = undefined;
    this.revisions[cell] = this.getRevision(cell) + 1;
  }

  /** Returns a number that changes whenever the engine changes the cell's tile, for any viewer. */
  getRevision(cell: Cell): number {
    return this.revisions[cell] ?? 0;
  }

  replace(location: Location): void {
    this.byCell[location.cell] = location;
    this.markModified(location.cell);
    this.rows = undefined;
    this.landmarksByPredicate.clear();
    this.modifiedList = undefined;
  }

  /** Whether the cell has always been bare ground. */
  isUnmodified(cell: Cell): boolean {
    return !this.revisions[cell];
  }

  /** Returns the location in `cell`, or undefined if it is bare ground. */
  getFeature(cell: Cell): Location | undefined {
    const location = this.revisions[cell] ? this.byCell[cell] : undefined;
    return location && !isBare(location) ? location : undefined;
  }
}
