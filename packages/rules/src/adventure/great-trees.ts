import { hasBaseId } from "../model/class-identity";
import type { Location } from "../model/location";
import { PeachGrove } from "../locations/peach-grove";
import type { Peach } from "../model/peach";
import type { Player } from "../model/player";
import type { Notes } from "../view";
import { Plugin } from "../engine/plugin";
import { getPerception } from "../engine/player-record";
import { STATE } from "../model/state";

/**
 * A grove with the trait `great` holds its crop until two team members are in its cell
 * together.
 */
export class GreatTreesPlugin extends Plugin {
  static override readonly setting = "greatTrees";
  override readonly storageKey = "greatTrees";
  override readonly state = {
    crops: new Map<Location, readonly Peach[]>(),
  };

  countCrop(tree: Location): number {
    return this.state.crops.get(tree)?.length ?? 0;
  }

  override onStart(): void {
    for (const location of this.world.landmarks) {
      if (hasBaseId(location, PeachGrove.kind) && location[STATE].traits.great)
        this.state.crops.set(location, location.pile.takeOldest(Infinity));
    }
  }

  /** A player who is alone there notifies the team, which reveals the tree to them. */
  override afterStep(player: Player): void {
    const tree = player.location;
    if (this.countCrop(tree) === 0 || !player.isOnTeam || !player.isActive) return;
    const other = tree.players.find((each) => each !== player && each.isOnTeam && each.isActive);
    if (other) this.dropCrop(tree, player, other);
    else player.announce({ type: "beckoned" });
    for (const teammate of this.world.seats.players)
      if (teammate.isOnTeam) getPerception(teammate).observeLocation(tree);
  }

  override beforeCellChange(tree: Location): void {
    tree.pile.add(this.state.crops.get(tree) ?? []);
    this.state.crops.delete(tree);
  }

  override getTileNotes(location: Location): Notes | undefined {
    return this.state.crops.has(location) ? { aloft: this.countCrop(location) } : undefined;
  }

  override countHeldPeaches(): number {
    return [...this.state.crops.values()].reduce((sum, crop) => sum + crop.length, 0);
  }

  private dropCrop(tree: Location, player: Player, other: Player): void {
    player.announce({ type: "shook", other: other.id, count: this.countCrop(tree) });
    tree.pile.add(this.state.crops.get(tree) ?? []);
    this.state.crops.set(tree, []);
    this.world.markChanged(tree);
  }
}
