import { hasBaseId } from "../model/class-identity";
import type { PlayerEvent } from "../events";
import { PeachGrove } from "../locations/peach-grove";
import type { Peach } from "../model/peach";
import { PeachThief } from "../players/peach-thief";
import type { Player } from "../model/player";
import type { RoleNotes } from "../player-fields";
import type { Seat } from "../engine/seat";
import { Plugin } from "../engine/plugin";
import { revealSafePath } from "./safe-path";
import { getRecord, getSeat } from "../engine/player-record";

/**
 * Groves hide a Thief. It scores stolen peaches by dropping them at its start cell, from which
 * anybody may take them.
 */
export class HideoutPlugin extends Plugin {
  static override readonly setting = "thiefHides";
  override readonly storageKey = "hideout";
  override readonly state = {
    /** Ids of the peaches that are stolen and not yet stashed. */
    stolen: new Set<number>(),
    /** Ids of the peaches that have scored, for each Thief. */
    stashed: new Map<Player, Set<number>>(),
  };

  override isHidden(player: Player): boolean {
    return hasBaseId(player, PeachThief.role) && hasBaseId(player.location, PeachGrove.kind);
  }

  /** A rival's visibility can change while it stays in sight range, so each seat in range is invalidated. */
  override onMove(player: Player): void {
    if (player.isOnTeam) return;
    for (const seat of this.world.seats.inPlay) if (seat.hasInSight(player.at)) seat.invalidate();
  }

  override claimLoot(loot: readonly Peach[]): boolean {
    for (const { id } of loot) this.state.stolen.add(id);
    return true;
  }

  override getExtraScore(player: Player): number {
    return this.state.stashed.get(player)?.size ?? 0;
  }

  override onEvent(actor: Player, event: PlayerEvent): void {
    if (
      event.type !== "dropped" ||
      event.spilled ||
      actor.location !== getRecord(actor).start ||
      !hasBaseId(actor, PeachThief.role)
    )
      return;
    const loot = getRecord(actor)
      .start.pile.contents.slice(-event.count)
      .filter(({ id }) => this.state.stolen.delete(id));
    if (loot.length === 0) return;
    const goal = this.world.settings.thiefGoal;
    const hadWon = getSeat(actor).score >= goal;
    this.state.stashed.set(
      actor,
      new Set([...(this.state.stashed.get(actor) ?? []), ...loot.map(({ id }) => id)]),
    );
    actor.announce({ type: "stashed", count: loot.length });
    if (!hadWon && getSeat(actor).score >= goal)
      this.world.broadcastEvent({ type: "reachedGoal", player: actor.id, goal });
  }

  override onStart(): void {
    for (const player of this.world.seats.players) {
      if (hasBaseId(player, PeachThief.role)) revealSafePath(this.world, player, this.world.home);
    }
  }

  override getSeatNotes({ player, baseId }: Seat): RoleNotes | undefined {
    if (!player || baseId !== PeachThief.role.id) return undefined;
    const loot = player.pile.contents.filter(({ id }) => this.state.stolen.has(id)).length;
    return { stash: getRecord(player).start.at, loot, hiding: this.isHidden(player) };
  }
}
