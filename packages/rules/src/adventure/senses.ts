import { Clue } from "../state/clues";
import { getPerception } from "../engine/player-record";
import { Plugin } from "../engine/plugin";
import type { Seat } from "../engine/seat";
import { hasBaseId } from "../model/class-identity";
import { ROLES } from "../model/descriptions";
import type { Location } from "../model/location";
import type { Player } from "../model/player";
import { PeachHunter } from "../players/peach-hunter";
import { PitFinder } from "../players/pit-finder";
import {
  type Bearing,
  type Cell,
  getAdjacentCell,
  getAdjacentCells,
  getBearing,
  nearest,
  SIDE_COUNT,
} from "../position";
import type { RoleNotes } from "../player-fields";

/** The clues that each hidden kind gives to an adjacent player. */
const CLUES_BY_KIND = [
  { kind: "pit", clue: "draught", present: Clue.Draught, absent: Clue.Calm },
  { kind: "den", clue: "snoring", present: Clue.Snoring, absent: Clue.Quiet },
] as const;

function findClues({ kind: { id } }: Location): (typeof CLUES_BY_KIND)[number] | undefined {
  return CLUES_BY_KIND.find(({ kind }) => kind === id);
}

/**
 * Every player senses an adjacent den, a Finder senses an adjacent pit, and a rival gets the
 * bearing of the nearest Hunter.
 */
export class SensesPlugin extends Plugin {
  static override readonly setting = "senses";

  override onScan(player: Player, cell: Cell): void {
    const { world } = this;
    const perception = getPerception(player);
    let nearClues = 0;
    for (let side = 0; side < SIDE_COUNT; side++) {
      const next = getAdjacentCell(world, cell, side);
      const feature = next === cell ? undefined : world.grid.getFeature(next);
      const clues = feature && findClues(feature);
      if (clues && !player.knows(feature)) nearClues |= clues.present;
    }
    for (const { clue, present, absent } of CLUES_BY_KIND) {
      if (clue === "draught" && (world.settings.pitCounts || !hasBaseId(player, PitFinder.role))) continue;
      const isNear = (nearClues & present) !== 0;
      const isNew = isNear && (perception.knowledge.getClues(cell) & present) === 0;
      perception.updateClues(cell, isNear ? present : absent, present | absent);
      if (isNew) player.announce({ type: "sensed", clue });
    }
  }

  /** Removes the adjacent warning clues, which the discovered location explains. */
  override onDiscover(location: Location, player: Player): void {
    const clues = findClues(location);
    if (!clues) return;
    for (const cell of getAdjacentCells(this.world, location.cell))
      getPerception(player).updateClues(cell, 0, clues.present);
  }

  override onMove(player: Player): void {
    if (!hasBaseId(player, PeachHunter.role)) return;
    for (const seat of this.world.seats.inPlay) {
      const notes = sensesHunters(seat) && seat.cachedState?.you?.notes;
      if (notes && notes.bearing !== this.findBearing(seat)) seat.cachedState = undefined;
    }
  }

  override getSeatNotes(seat: Seat): RoleNotes | undefined {
    const bearing = sensesHunters(seat) ? this.findBearing(seat) : undefined;
    return bearing && { bearing };
  }

  private findBearing({ at }: Seat): Bearing | undefined {
    const sensed = nearest(at, this.world.seats.withPlayers.filter(isActiveHunter));
    return sensed && getBearing(at, sensed.at);
  }
}

function isActiveHunter({ baseId, isActive }: Seat): boolean {
  return isActive && baseId === ROLES.PeachHunter.id;
}

function sensesHunters({ baseId, isActive }: Seat): boolean {
  return isActive && (baseId === ROLES.PeachThief.id || baseId === ROLES.SmartyPants.id);
}
