import type { PlayerEvent } from "../events";
import type { Intent } from "../intent";
import { hasBaseId, isForager } from "../model/class-identity";
import { BearsDen } from "../locations/bears-den";
import type { Location } from "../model/location";
import { PeachPit } from "../locations/peach-pit";
import { Helper } from "../players/helper";
import { CALL_HEALTH_THRESHOLD, type Player } from "../model/player";
import type { RoleNotes } from "../player-fields";
import type { Seat } from "../engine/seat";
import { type Handled, Plugin } from "../engine/plugin";
import { getSeat } from "../engine/player-record";
import type { HelperSeat } from "../engine/helper-seat";
import { getRescue } from "../engine/rescue";
import { putDown } from "../model/health";
import { LoadsPlugin } from "./loads";

/** A lame Hunter or Finder loses 1 health every this many rounds. */
export const LAMENESS_DAMAGE_INTERVAL = 1;
const LAMING_CAUSES = ["pit", "bear"];
const NON_LOCATION_CAUSES = ["fatigue", "wrongFlag", "lameness", "dark"];

/**
 * A team member who falls or is mauled steps only every second round, until a Helper or Home
 * cures it.
 */
export class LamenessPlugin extends Plugin {
  static override readonly setting = "lameness";
  override readonly storageKey = "lameness";
  override readonly state = {
    /** The round in which each player was lamed. */
    lame: new Map<Player, number>(),
    restsIn: new Map<Player, number>(),
    /** The origin of the step in progress. */
    lastLeft: undefined as Location | undefined,
  };

  isLame(player: Player): boolean {
    return this.state.lame.has(player);
  }

  /**
   * A lame player may call at any health. A step in a rest round is spent instead of refused, so a driver
   * that ignores lameness still makes progress.
   */
  override intercept({ player }: Seat, intent: Intent): Handled | undefined {
    const { type } = intent;
    if (player && type === "call" && isForager(player) && this.isLame(player))
      return { refusal: this.world.calls.open(player) };
    const isResting = player && type === "move" && this.state.restsIn.get(player) === this.world.round;
    return isResting ? { refusal: undefined } : undefined;
  }

  override describeCallCondition(): string {
    return "when limping";
  }

  override onEvent(actor: Player, event: PlayerEvent): void {
    const { type } = event;
    if (!actor.isOnTeam) return;
    if (type === "moved") this.state.lastLeft = actor.location;
    if (type === "hurt" && isLaming(event.cause, actor.location) && event.amount < actor.health)
      this.makeLame(actor);
    if (type === "carriedHome") this.dropLoadAtPitEdge(actor);
    if (type === "rescued") this.cure(this.world.getPlayer(event.caller));
    if (type === "wentOut" || type === "retired") this.cure(actor);
  }

  override afterStep(player: Player): void {
    if (!player.isOnTeam || !player.isActive) return;
    if (this.state.lame.size > 0) {
      if (player.location === this.world.home && this.isLame(player)) this.cureAtHome(player);
      this.curePlayersAt(player.location);
    }
    if (this.isLame(player) || this.isTemporaryHelper(player))
      this.state.restsIn.set(player, this.world.round + 1);
  }

  override onRoundEnd(): void {
    for (const [player, since] of this.state.lame) {
      if (isForager(player) && (this.world.round - since + 1) % LAMENESS_DAMAGE_INTERVAL === 0)
        player.hurt(1, "lameness");
    }
  }

  override getSeatNotes({ player }: Seat): RoleNotes | undefined {
    const restsIn = player && this.state.restsIn.get(player);
    if (player && this.isLame(player)) return { lame: true, restsIn };
    return restsIn === undefined ? undefined : { restsIn };
  }

  private makeLame(player: Player): void {
    if (this.isLame(player) || player.location === this.world.home) return;
    this.state.lame.set(player, this.world.round);
    player.announce({ type: "lamed" });
  }

  /** Without this, falling twice would deliver a load faster than any Helper or walk. */
  private dropLoadAtPitEdge(player: Player): void {
    const edge = this.state.lastLeft;
    if (!edge) return;
    if (hasBaseId(player, Helper.role)) this.world.findPlugin(LoadsPlugin)?.unload(player, edge);
    else if (player.pile.count > 0) putDown(edge, player.pile.takeOldest(Infinity), player, true);
  }

  /** A Helper cures every lame teammate in the location, not only its caller. */
  private curePlayersAt({ players }: Location): void {
    const helper = players.length > 1 && players.find((player) => hasBaseId(player, Helper.role));
    if (!helper) return;
    for (const patient of players) {
      const since = this.state.lame.get(patient);
      if (since === undefined || hasBaseId(patient, Helper.role) || getRescue(helper)?.isFor(patient))
        continue;
      helper.announce({ type: "mended", other: patient.id });
      (getSeat(helper) as HelperSeat).scoreRescue(this.world.round - since);
      this.cure(patient);
      this.cancelCall(patient);
    }
  }

  private cureAtHome(player: Player): void {
    this.cure(player);
    player.announce({ type: "recovered" });
    this.cancelCall(player);
  }

  /** The call stays open if the player is below `CALL_HEALTH_THRESHOLD`. */
  private cancelCall(player: Player): void {
    if (player.health >= CALL_HEALTH_THRESHOLD) this.world.calls.cancel(player, "callerWell");
  }

  private cure(player: Player): void {
    this.state.lame.delete(player);
    this.state.restsIn.delete(player);
    getSeat(player).invalidate();
  }

  /** With `dispatchRounds` set, temporary Helpers move at a lame player's speed. */
  private isTemporaryHelper(player: Player): boolean {
    return (
      getSeat(player).plan.temporary === true &&
      hasBaseId(player, Helper.role) &&
      this.world.settings.dispatchRounds !== null
    );
  }
}

/** A mod's pit or den may report a custom `cause`. */
function isLaming(cause: string, location: Location): boolean {
  if (LAMING_CAUSES.includes(cause)) return true;
  return (
    !NON_LOCATION_CAUSES.includes(cause) &&
    (hasBaseId(location, PeachPit.kind) || hasBaseId(location, BearsDen.kind))
  );
}
