import type { PlayerId } from "../identity";
import { KINDS } from "../model/descriptions";
import { getBaseId } from "../model/class-identity";
import type { Location } from "../model/location";
import type { Player } from "../model/player";
import { STATE } from "../model/state";
import type { Notes } from "../view";
import type { GameWorld } from "./game-world";

export type SavedVisits = readonly (readonly [PlayerId, number])[];

const { PeachGrove: GROVE, PeachPit: PIT, BearsDen: DEN } = KINDS;

/** Each player's history with each grove, pit and den, which bots and screens read from a tile's notes. */
export class Visits {
  /** Each player's entry count. For a den, it is 1 if the player's last entry did no damage. */
  private readonly counts = new Map<Location, Map<PlayerId, number>>();

  constructor(private readonly world: GameWorld) {}

  /** Records an entry of `player`, whose events start at `eventIndex`. */
  recordEntry(location: Location, player: Player, eventIndex: number): void {
    const id = getBaseId(location);
    if (id !== GROVE.id && id !== PIT.id && id !== DEN.id) return;
    const { eventBuffer } = this.world;
    const wasHurt = eventBuffer.hasEvent(eventIndex, "hurt", player.id);
    const count = id === DEN.id ? Number(!wasHurt) : this.getCount(location, player) + 1;
    this.counts.set(
      location,
      (this.counts.get(location) ?? new Map<PlayerId, number>()).set(player.id, count),
    );
    this.world.grid.markModified(location.cell);
    const hasBees = id === GROVE.id && location[STATE].traits.bees;
    if (hasBees && !wasHurt && !eventBuffer.hasEvent(eventIndex, "dodgedBees", player.id))
      player.announce({ type: "dodgedBees", bees: count });
  }

  getNotes(location: Location, player: Player): Notes {
    const id = getBaseId(location);
    if (id === GROVE.id) return { entries: this.getCount(location, player) };
    if (id === PIT.id) return { fellIn: this.getCount(location, player) > 0 };
    return id === DEN.id ? { befriended: this.getCount(location, player) > 0 } : {};
  }

  save(location: Location): SavedVisits | undefined {
    const counts = this.counts.get(location);
    return counts && [...counts];
  }

  restore(location: Location, saved: SavedVisits | undefined): void {
    if (saved?.length) this.counts.set(location, new Map(saved));
  }

  private getCount(location: Location, player: Player): number {
    return this.counts.get(location)?.get(player.id) ?? 0;
  }
}
