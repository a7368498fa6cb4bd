import { MAX_AMOUNT } from "../validation";
import { Home } from "../locations/home";
import { Location, type LocationClass } from "../model/location";
import type { Player } from "../model/player";
import type { Cell } from "../position";
import type { Notes } from "../view";
import type { GameWorld } from "./game-world";
import { findDescription } from "../model/class-identity";
import { placePlayer } from "../model/occupancy";
import { createLocation } from "./instances";

export type CellChange = readonly [cell: Cell, letter: string, traits: Notes];

/** The cells that `changeCell` has changed from the initial map. */
export class CellChanges {
  private readonly byCell = new Map<Cell, CellChange>();

  constructor(private readonly world: GameWorld) {}

  change(location: Location, Class: Pick<LocationClass, "kind">, traits: Notes): Location {
    const { world } = this;
    if (!(location instanceof Location)) throw new TypeError("changeCell needs a Location to change.");
    const Kind = world.registry.locationClasses.find(
      ({ kind }) => kind.id === (Class && findDescription(Class)?.id),
    );
    if (!Kind)
      throw new TypeError(
        "changeCell needs a class of location that is built in, or that a loaded file exports.",
      );
    if (location.cell === world.home.cell || Kind.kind.id === Home.kind.id)
      throw new RangeError("changeCell cannot change Home, or make another.");
    const previous = world.getLocationByCell(location.cell);
    const replacement = this.applyChange([location.cell, Kind.kind.letter, checkTraits(traits)]);
    for (const plugin of world.hooks.beforeCellChange) plugin.beforeCellChange(previous);
    replacement.pile.add(previous.pile.takeOldest(Infinity));
    for (const player of previous.players) this.relocatePlayer(player);
    world.markChanged(replacement);
    return replacement;
  }

  /** Moves each player in a replaced location into its replacement. */
  relocatePlayers(): void {
    if (this.byCell.size > 0) for (const player of this.world.seats.players) this.relocatePlayer(player);
  }

  private relocatePlayer(player: Player): void {
    const current = this.world.getLocationByCell(player.location.cell);
    if (current === player.location) return;
    placePlayer(player, current);
    player.arrive(current);
  }

  /** Replaces the location in a cell with a new, empty one. */
  applyChange(change: CellChange): Location {
    const { world } = this;
    const [cell, letter, traits] = change;
    const replacement = createLocation(
      world,
      world.registry.getLocationClass(letter),
      world.getLocationByCell(cell).at,
      traits,
    );
    world.replaceLocation(replacement);
    this.byCell.set(cell, change);
    return replacement;
  }

  save(): CellChange[] {
    return [...this.byCell.values()];
  }
}

/** Traits become tile notes, which are sent to clients, so they must be plain values. */
function checkTraits(traits: Notes): Notes {
  const isPlain = ([name, value]: [string, unknown]): boolean =>
    /^[a-z]\w{0,23}$/i.test(name) &&
    !(name in Object.prototype) &&
    (typeof value === "boolean" || (typeof value === "number" && Math.abs(value) <= MAX_AMOUNT));
  if (Object.entries(traits).every(isPlain)) return { ...traits };
  throw new TypeError("A location's traits are numbers, true and false, such as { bees: false }.");
}
