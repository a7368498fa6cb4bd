import { getPerception, getRecord, getStatus, resetHealth, setStatus } from "../engine/player-record";
import { type Mutable, Plugin } from "../engine/plugin";
import { placePlayer } from "../model/occupancy";
import type { Player } from "../model/player";
import type { Self } from "../player-fields";

export const REVIVAL = { health: 30, stockpileCost: 30, roundsOffPerPoint: 4 } as const;

/** A player who is out revives at its start cell after that many rounds. */
export class RevivalPlugin extends Plugin {
  static override readonly setting = "reviveAfter";

  override canRevive(): boolean {
    return true;
  }

  override onRoundEnd(): void {
    for (const player of this.world.seats.players) {
      if (this.world.round >= (this.getRevivalRound(player) ?? Infinity)) this.revive(player);
    }
  }

  override extendSelfView(self: Mutable<Self>, player: Player | undefined): void {
    self.wakesAt = player && this.getRevivalRound(player);
  }

  /** Returns the round at whose end the player revives, or undefined if it is not out. */
  private getRevivalRound(player: Player): number | undefined {
    if (getStatus(player) !== "out") return undefined;
    const { wentOutIn, seat } = getRecord(player);
    return (
      wentOutIn + (this.world.settings.reviveAfter ?? 0) - seat.rewardedPoints * REVIVAL.roundsOffPerPoint
    );
  }

  private revive(player: Player): void {
    const { world } = this;
    const meal = player.isOnTeam ? world.home.give(REVIVAL.stockpileCost) : [];
    world.eaten += meal.length;
    world.movement.exit(player);
    placePlayer(player, world.getLocationByCell(getRecord(player).start.cell));
    setStatus(player, "active");
    resetHealth(player, REVIVAL.health);
    getPerception(player).invalidateScan();
    player.announce({ type: "woke", eaten: meal.length });
  }
}
