import type { Role } from "../identity";
import { ROLES } from "../model/descriptions";
import { Player } from "../model/player";

export const HUNTER_CAPACITY = { full: 100, weak: 25, weakBelowHealth: 50 } as const;

/** The team's gatherer, which picks peaches and carries them Home. `HunterBot` chooses its turns. */
export class PeachHunter extends Player {
  /** The Hunter's id, name and side. */
  static readonly role: Role = ROLES.PeachHunter;

  /** U1. It carries up to 100 or, with less than 50 health, 25. */
  override get capacity(): number {
    return this.health < HUNTER_CAPACITY.weakBelowHealth ? HUNTER_CAPACITY.weak : HUNTER_CAPACITY.full;
  }
}
