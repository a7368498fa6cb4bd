import type { PlayerEvent } from "../events";
import type { PlayerId } from "../identity";
import { hasBaseId } from "../model/class-identity";
import type { Location } from "../model/location";
import { PeachPit } from "../locations/peach-pit";
import { Helper } from "../players/helper";
import type { Player } from "../model/player";
import { STATE } from "../model/state";
import { type Cell, getSurroundingCells } from "../position";
import { encodePitCount, isRoughCell } from "../state/pit-risk";
import type { RoleNotes } from "../player-fields";
import type { Seat } from "../engine/seat";
import { Plugin } from "../engine/plugin";
import { getPerception, getSeat } from "../engine/player-record";
import { PitFinder } from "../players/pit-finder";

/**
 * A Finder counts the pits round each cell that it enters. Its flags, and the trails of Finders
 * and Helpers over rough ground, are markers that any player in sight can read. They are shared with the
 * whole team when their author enters Home.
 */
export class TrailsPlugin extends Plugin {
  static override readonly setting = "pitCounts";
  override readonly storageKey = "trails";
  override readonly state = {
    /** The cells that have a flag or a trail marker. */
    posted: new Set<Cell>(),
    uncharted: new Map<PlayerId, Cell[]>(),
  };

  /** Returns the pit count of `cell` as clue bits, or 0 if no surrounding cell is rough. */
  private getPitCountClue(cell: Cell): number {
    const { world } = this;
    const surroundingCells = getSurroundingCells(world, cell);
    if (world.rough !== undefined && !surroundingCells.some((next) => isRoughCell(world, next))) return 0;
    // Only the built-in kind counts: a mod's kind of pit may lie on smooth ground, where it would make the
    // inference unsound.
    let pitCount = 0;
    for (const next of surroundingCells)
      if (world.grid.getFeature(next)?.kind.id === PeachPit.kind.id) pitCount++;
    return encodePitCount(pitCount);
  }

  /** Reveals the marker in `cell`, if any, to `player`. */
  override onSee(cell: Cell, player: Player): void {
    if (!this.state.posted.has(cell)) return;
    const location = this.world.grid.getFeature(cell);
    if (!location || !hasBaseId(location, PeachPit.kind)) getPerception(player).markPitFree(cell);
    else if (!player.knows(location)) getPerception(player).observeLocation(location);
  }

  override onScan(player: Player, cell: Cell): void {
    if (hasBaseId(player, PitFinder.role))
      getPerception(player).updateClues(cell, this.getPitCountClue(cell));
  }

  override onEvent(actor: Player, event: PlayerEvent): void {
    if (event.type === "discovered" && event.how === "flagged")
      this.addMarker(this.world.location(event.place), actor);
    if (event.type === "retired") this.shareMarkers(actor);
  }

  override afterStep(player: Player): void {
    const { baseId, location } = player[STATE];
    if ((baseId !== PitFinder.role.id && baseId !== Helper.role.id) || !player.isActive) return;
    if (location === this.world.home) this.shareMarkers(player);
    else if (isRoughCell(this.world, location.cell) || hasBaseId(location, PeachPit.kind))
      this.addMarker(location, player);
  }

  override getSeatNotes({ player, baseId }: Seat): RoleNotes | undefined {
    return player && baseId === PitFinder.role.id
      ? { uncharted: this.state.uncharted.get(player.id)?.length ?? 0 }
      : undefined;
  }

  private addMarker({ cell, at }: Location, author: Player): void {
    if (this.state.posted.has(cell)) return;
    this.state.posted.add(cell);
    this.state.uncharted.set(author.id, [...(this.state.uncharted.get(author.id) ?? []), cell]);
    getSeat(author).invalidate();
    for (const player of this.world.seats.players) {
      if (player.isActive && getSeat(player).hasInSight(at)) this.onSee(cell, player);
    }
  }

  private shareMarkers(author: Player): void {
    const cells = this.state.uncharted.get(author.id);
    if (!cells) return;
    this.state.uncharted.delete(author.id);
    for (const teammate of this.world.seats.players) {
      if (teammate.isOnTeam) for (const cell of cells) this.onSee(cell, teammate);
    }
    author.announce({ type: "charted" });
  }
}
