import type { PlayerId } from "../identity";
import type { Location } from "../model/location";
import type { Peach } from "../model/peach";
import type { Position } from "../position";
import { ROLES } from "../model/descriptions";
import { getBaseId } from "../model/class-identity";
import type { Player } from "../model/player";
import type { GameWorld } from "./game-world";
import { getRecord } from "./player-record";

export const FINDER_POINTS = { firstReport: 10, sale: 5 } as const;

export interface SavedScorecard {
  readonly credited: readonly number[];
  readonly owed: number;
  readonly points: number;
  readonly unreported: readonly Position[];
  readonly sold: Readonly<Record<PlayerId, readonly Position[]>>;
}

/** One player's score. A peach scores at most once for each player. */
export class Scorecard {
  /** A Finder's points for reports and sales. */
  points = 0;
  /** The pits that a Finder has learned of since it was last at Home. */
  unreported: readonly Position[] = [];
  /** What SmartyPants has sold to each buyer, in order. */
  sold: SavedScorecard["sold"] = {};
  /** Ids of the scoring peaches: those that a forager deposited, or that a rival gained. */
  private credited = new Set<number>();
  /** The number of peaches delivered by Helpers, excluding the player's own deposits. */
  private owed = 0;

  get score(): number {
    return Math.max(0, this.credited.size - this.owed) + this.points;
  }

  creditPeaches(peaches: readonly Peach[]): void {
    for (const { id } of peaches) this.credited.add(id);
  }

  /** Subtracts a Helper's basket from the score. */
  debitPeaches(peaches: readonly Peach[]): void {
    for (const { id } of peaches) if (!this.credited.delete(id)) this.owed++;
  }

  recordSale(buyer: PlayerId, { at }: Location): void {
    this.sold = { ...this.sold, [buyer]: [...(this.sold[buyer] ?? []), [...at]] };
  }

  save(): SavedScorecard {
    const { owed, points, unreported, sold } = this;
    return { credited: [...this.credited], owed, points, unreported, sold };
  }

  restore({ credited, owed, points, unreported, sold }: SavedScorecard): void {
    this.credited = new Set(credited);
    this.owed = owed;
    this.points = points;
    this.unreported = unreported;
    this.sold = sold;
  }
}

/**
 * Returns the score at which a Thief or SmartyPants wins, at one point a peach. Undefined for any other role.
 */
export function getGoal({ settings }: GameWorld, player: Player): number | undefined {
  const id = getBaseId(player);
  if (id === ROLES.PeachThief.id) return settings.thiefGoal;
  return id === ROLES.SmartyPants.id ? settings.smartyGoal : undefined;
}

export function creditRival(world: GameWorld, rival: Player, peaches: readonly Peach[]): void {
  const goal = getGoal(world, rival) ?? Infinity;
  const hadWon = rival.score >= goal;
  getRecord(rival).scorecard.creditPeaches(peaches);
  if (!hadWon && rival.score >= goal) world.broadcastEvent({ type: "reachedGoal", player: rival.id, goal });
}
