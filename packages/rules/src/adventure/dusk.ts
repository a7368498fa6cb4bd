import { getLightRadius, isOutsideRadius } from "../daylight";
import type { Position } from "../position";
import { LANTERN_ROUNDS } from "../wares";
import { type Mutable, Plugin } from "../engine/plugin";
import { getPerception } from "../engine/player-record";
import type { HomeView } from "../view";
import { DARK_SIGHT_RANGE } from "../engine/sight";

/** Damage to a team member for each round in the dark. */
export const DARK_DAMAGE = 1;
/** Rounds of warning before dusk, and before nightfall. */
export const DUSK_WARNING_ROUNDS = 40;

const STAGES = ["near", "falling", "late"] as const;

/**
 * The lit radius round Home shrinks during the last rounds. The team loses only at nightfall.
 */
export class DuskPlugin extends Plugin {
  static override readonly setting = "duskRounds";
  override readonly storageKey = "dusk";
  override readonly state = {
    radius: Infinity,
    stagesTold: 0,
    tooFew: false,
  };

  /** Each lantern delays nightfall. `PursePlugin` stores the count. */
  private lanternCount = 0;

  get nightfall(): number {
    return this.world.settings.roundLimit + this.lanternCount * LANTERN_ROUNDS;
  }

  setLanternCount(count: number): void {
    this.lanternCount = count;
    this.world.homeView.invalidate();
  }

  override getRoundLimit(): number {
    return this.nightfall;
  }

  override getSightRange(at: Position): number | undefined {
    return this.isDark(at) ? DARK_SIGHT_RANGE : undefined;
  }

  isDark(at: Position): boolean {
    return this.state.radius !== Infinity && isOutsideRadius(this.state.radius, this.world.home.at, at);
  }

  override onStart(): void {
    this.updateLightRadius(0);
  }

  override onRoundEnd(): void {
    const { world } = this;
    if (this.state.radius !== Infinity) {
      for (const player of world.seats.players)
        if (player.isOnTeam && this.isDark(player.at)) player.hurt(DARK_DAMAGE, "dark");
    }
    this.updateLightRadius(world.round);
    this.emitWarnings();
  }

  /**
   * Recomputes the radius, and invalidates the scan of each player whose cell changes between light and dark.
   */
  updateLightRadius(roundsClosed: number): void {
    const { rows, cols, settings, home, seats } = this.world;
    const daylight = {
      rows,
      cols,
      settings,
      round: roundsClosed,
      home: { at: home.at, nightfall: this.nightfall },
    };
    const radius = getLightRadius(daylight);
    if (radius === this.state.radius) return;
    const affected = seats.players.filter(
      ({ at }) => this.isDark(at) !== isOutsideRadius(radius, home.at, at),
    );
    this.state.radius = radius;
    for (const player of affected) getPerception(player).invalidateScan();
  }

  override extendHomeView(home: Mutable<HomeView>): void {
    home.nightfall = this.nightfall;
    home.tooFew = this.state.tooFew;
  }

  private emitWarnings(): void {
    const { world } = this;
    const duskRounds = world.settings.duskRounds ?? 0;
    const stage = STAGES[this.state.stagesTold];
    const roundsLeftByStage = {
      near: duskRounds + DUSK_WARNING_ROUNDS,
      falling: duskRounds,
      late: DUSK_WARNING_ROUNDS,
    };
    if (stage && this.nightfall - world.round <= roundsLeftByStage[stage]) {
      this.state.stagesTold++;
      world.broadcastEvent({ type: "dusk", stage });
    }
    const tooFew = world.peachesLeft <= world.settings.target;
    if (tooFew === this.state.tooFew) return;
    if (tooFew) world.broadcastEvent({ type: "tooFew" });
    this.state.tooFew = tooFew;
    world.homeView.invalidate();
  }
}
