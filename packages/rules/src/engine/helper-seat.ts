import { Clue } from "../state/clues";
import type { Player } from "../model/player";
import type { RoleNotes } from "../player-fields";
import type { Mutable } from "./plugin";
import { toPosition } from "../position";
import { Rescue, type SavedRescue } from "./rescue";
import { Seat } from "./seat";
import { forEachInSight, isInSight } from "./sight";
import { getPerception } from "./player-record";
import { getTile } from "./tiles";

export const FIRST_AID = { perPoint: 3, max: 30 } as const;
/** A rescue scores `base` plus `speedBonus`, which decreases by 1 for every `roundsPerPoint` rounds taken. */
export const RESCUE_POINTS = { base: 20, speedBonus: 20, roundsPerPoint: 2 } as const;

/** With `carrierLoad` set, a load scores 1 for this many peaches when it reaches Home. */
const PEACHES_PER_LOAD_POINT = 4;

interface HelperSeatMemory {
  readonly packed: number;
  readonly earned: number;
  readonly errand?: SavedRescue;
}

/** A seat that waits on standby at Home, and drives successive Helpers. */
export class HelperSeat extends Seat {
  /** The rescue of the current Helper. */
  rescue: Rescue | undefined;
  /** Unused first aid from earlier waits. */
  private packed = 0;
  /** Points from rescues and earlier waits. */
  private earned = 0;

  get isOnStandby(): boolean {
    return this.player === undefined && this.isInPlay;
  }

  get firstAid(): number {
    return Math.min(FIRST_AID.max, this.packed + this.rewardedPoints * FIRST_AID.perPoint);
  }

  override get score(): number {
    return this.earned + Math.max(0, this.sideGame.points);
  }

  override get notes(): RoleNotes {
    const notes: Mutable<RoleNotes> = Object.assign(
      this.rescue ? { mission: this.rescue.mission } : {},
      super.notes,
    );
    notes.firstAid = this.firstAid;
    return notes;
  }

  override assignPlayer(helper: Player): void {
    this.packed = this.firstAid;
    this.earned = this.score;
    this.sideGame.end();
    this.rescue = new Rescue(this.world, helper, this);
    super.assignPlayer(helper);
    this.resetTileNotes(helper);
  }

  /** The seat keeps its map, but the per-player notes must be those of the new Helper. */
  private resetTileNotes(helper: Player): void {
    for (const { at, tile } of this.knowledge.places()) {
      const location = this.world.location(at);
      const notes = { ...tile.notes, ...location.notesFor(helper) };
      this.knowledge.setTile(location.cell, { ...tile, notes });
    }
  }

  /** Detaches the Helper, which has retired or gone out. */
  release(): void {
    if (this.player) getPerception(this.player).refresh();
    this.rescue = undefined;
    this.setPlayer(undefined);
    if (this.isOnStandby) this.scanFromHome();
  }

  consumeFirstAid(): number {
    const { firstAid } = this;
    this.packed = 0;
    return firstAid;
  }

  scoreRescue(rounds: number): void {
    const { base, speedBonus, roundsPerPoint } = RESCUE_POINTS;
    this.earned += base + Math.max(0, speedBonus - Math.floor(rounds / roundsPerPoint));
  }

  scoreLoad(peachCount: number): void {
    this.earned += Math.floor(peachCount / PEACHES_PER_LOAD_POINT);
  }

  override refresh(): void {
    super.refresh();
    if (this.world.eventBuffer.hasChangedCells && this.isOnStandby && this.needsScan()) this.scanFromHome();
  }

  /** Whether a tile in sight may have changed. A mod's location can change its own without marking its cell. */
  private needsScan(): boolean {
    const { world } = this;
    if (world.registry.hasMods) return true;
    for (const cell of world.eventBuffer.changedCells)
      if (isInSight(this.at, toPosition(world, cell))) return true;
    return false;
  }

  private scanFromHome(): void {
    const { world } = this;
    const maps = [this.knowledge, world.teamKnowledge];
    forEachInSight(world, world.home.at, (cell) => {
      const feature = world.grid.getFeature(cell);
      const isHidden = feature?.kind.hidden;
      const tile = feature && !isHidden ? getTile(world, feature) : undefined;
      for (const map of maps) {
        map.updateClues(cell, Clue.Seen);
        if (!isHidden) map.setTile(cell, tile);
      }
    });
  }

  protected override saveMemory(): HelperSeatMemory {
    return { packed: this.packed, earned: this.earned, ...(this.rescue && { errand: this.rescue.save() }) };
  }

  protected override restoreMemory(memory: HelperSeatMemory): void {
    this.packed = memory.packed;
    this.earned = memory.earned;
    this.rescue = this.player && new Rescue(this.world, this.player, this);
    if (memory.errand) this.rescue?.restore(memory.errand);
  }
}

export function isOnStandby(seat: Seat): seat is HelperSeat {
  return seat instanceof HelperSeat && seat.isOnStandby;
}
