import type { PlayerEvent } from "../events";
import type { Intent } from "../intent";
import { hasBaseId } from "../model/class-identity";
import { PeachGrove } from "../locations/peach-grove";
import type { Player } from "../model/player";
import { SmartyPants } from "../players/smarty-pants";
import { refuse } from "../refusal";
import type { RoleNotes } from "../player-fields";
import type { Seat } from "../engine/seat";
import { type Handled, Plugin } from "../engine/plugin";
import { playChosenTurn } from "../model/turns";

const LIMIT_REACHED = refuse("noPickings", "The rivals have picked all that they may from the groves.");
const SMARTY_CANNOT_PICK = refuse(
  "noPickings",
  "SmartyPants sells what it knows, and does not pick from groves.",
);

/**
 * The rivals together may pick only this many peaches from groves, and SmartyPants none.
 * Without the limit, one rival could make the target unreachable.
 */
export class PickingLimitPlugin extends Plugin {
  static override readonly setting = "rivalPickings";
  override readonly storageKey = "pickings";
  override readonly state = {
    picked: 0,
  };

  override intercept({ player }: Seat, intent: Intent): Handled | undefined {
    if (intent.type !== "take" || !player?.isActive || !isRivalInGrove(player)) return undefined;
    const remainingCount = this.getRemainingCount(player);
    if (remainingCount === 0)
      return { refusal: hasBaseId(player, SmartyPants.role) ? SMARTY_CANNOT_PICK : LIMIT_REACHED };
    const isTooMany = Math.min(intent.count ?? Infinity, player.location.pile.count) > remainingCount;
    return isTooMany
      ? { refusal: playChosenTurn(player, { type: "take", count: remainingCount }) }
      : undefined;
  }

  override getTakeLimit(player: Player): number | undefined {
    return isRivalInGrove(player) ? this.getRemainingCount(player) : undefined;
  }

  override onEvent(actor: Player, event: PlayerEvent): void {
    if (event.type !== "took" || !isRivalInGrove(actor)) return;
    this.state.picked += event.count;
    for (const seat of this.world.seats.inPlay) if (!seat.isOnTeam) seat.invalidate();
  }

  override getSeatNotes({ isOnTeam, player }: Seat): RoleNotes | undefined {
    return isOnTeam || !player ? undefined : { pickings: this.getRemainingCount(player) };
  }

  private getRemainingCount(rival: Player): number {
    const allowed = hasBaseId(rival, SmartyPants.role) ? 0 : (this.world.settings.rivalPickings ?? Infinity);
    return Math.max(0, allowed - this.state.picked);
  }
}

function isRivalInGrove(player: Player): boolean {
  return !player.isOnTeam && hasBaseId(player.location, PeachGrove.kind);
}
