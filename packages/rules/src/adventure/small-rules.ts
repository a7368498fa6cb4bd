// The house rules that override one hook each.
import { Plugin } from "../engine/plugin";
import { getGoal } from "../engine/scoring";
import type { Seat } from "../engine/seat";
import type { Ending } from "../events";
import type { PlayerId } from "../identity";
import { hasBaseId, isForager } from "../model/class-identity";
import type { Location } from "../model/location";
import type { Player } from "../model/player";
import { PitFinder } from "../players/pit-finder";

/** Every carried peach ages. */
export class RipeningPlugin extends Plugin {
  static override readonly setting = "ripenEvery";

  override onRoundEnd(): void {
    const { round, settings, seats, eventBuffer } = this.world;
    if (round % (settings.ripenEvery ?? Infinity) !== 0) return;
    for (const player of seats.players) player.pile.age();
    eventBuffer.emitToEveryone({ type: "ripened" });
  }
}

/** Walking costs a Hunter or Finder health. */
export class FatiguePlugin extends Plugin {
  static override readonly setting = "stepsPerFatigue";
  override readonly storageKey = "fatigue";
  override readonly state = { steps: new Map<PlayerId, number>() };

  override beforeMeetings(player: Player): void {
    if (!isForager(player)) return;
    const stepCount = (this.state.steps.get(player.id) ?? 0) + 1;
    this.state.steps.set(player.id, stepCount);
    if (stepCount % (this.world.settings.stepsPerFatigue ?? Infinity) === 0) player.hurt(1, "fatigue");
  }
}

/** No theft or unrequested sale happens at Home. */
export class SafeHomePlugin extends Plugin {
  static override readonly setting = "safeHome";

  override isSanctuary(location: Location): boolean {
    return location === this.world.home;
  }
}

/** `finderCapacity` and `rivalCapacity`. */
export class CarryLimitsPlugin extends Plugin {
  override getCarryLimit(player: Player): number | undefined {
    const { finderCapacity, rivalCapacity } = this.world.settings;
    if (hasBaseId(player, PitFinder.role)) return finderCapacity ?? undefined;
    return getGoal(this.world, player) === undefined ? undefined : (rivalCapacity ?? undefined);
  }
}

/** Eating and healing stop at this health. */
export class MaxHealthPlugin extends Plugin {
  static override readonly setting = "maxHealth";

  override getMaxHealth(): number | undefined {
    return this.world.settings.maxHealth ?? undefined;
  }
}

/** Home recalls a Helper that has not delivered after this many rounds, and answers the call again. */
export class CallTimeoutPlugin extends Plugin {
  static override readonly setting = "callPatience";

  override getMissionTimeout(): number | undefined {
    return this.world.settings.callPatience ?? undefined;
  }
}

/** A side game's points earn first aid for a Helper seat, and an earlier revival for a player who is out. */
export class DroppyRewardsPlugin extends Plugin {
  static override readonly setting = "droppyRewards";

  override getRewardedPoints(seat: Seat): number {
    return Math.max(0, seat.sideGame.points);
  }
}

/** The team loses as soon as too few peaches are left to reach the target. */
export class HopelessEndingPlugin extends Plugin {
  static override readonly setting = "endWhenHopeless";

  override findEnding(): Ending | undefined {
    const { peachesLeft, settings } = this.world;
    return peachesLeft <= settings.target ? { outcome: "lost", cause: "hopeless" } : undefined;
  }
}
