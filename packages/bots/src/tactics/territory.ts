import { type Cell, PeachHunter, PitFinder, type PlayerView } from "@peaches/rules";
import type { Situation } from "../situation";

/**
 * Divides the map into equal sectors around Home, one per player of the bot's role, and returns a test for
 * its own. Each bot computes the same division independently.
 */
export function createTerritoryTest({ view, map, you, home }: Situation): (cell: Cell) => boolean {
  const colleagues = view.players.filter(({ role }) => role === view.role);
  const ownIndex = colleagues.findIndex(({ id }) => id === you.id);
  return (cell) => {
    const angle = getPseudoAngle(Math.floor(cell / map.cols) - home.at[0], (cell % map.cols) - home.at[1]);
    return Math.floor(angle * colleagues.length) === ownIndex;
  };
}

/**
 * Returns the Hunter whom a Finder's bot works beside, paired by seat order, in a team with people (which is what sets
 * `botPauseEvery`). A person keeps to no territory, and would otherwise rarely meet a Finder or a new trail.
 * A Hunter has no partner, since following a Finder costs it more than the trails save. Nor has a hint,
 * which would change whenever the Hunter moved.
 */
export function findPartner({ view, you, driver }: Situation): PlayerView | undefined {
  if (view.settings.botPauseEvery === null || view.role !== PitFinder.role.id || driver !== "bot")
    return undefined;
  const hunters = view.players.filter(({ role }) => role === PeachHunter.role.id);
  const ownIndex = view.players.filter(({ role }) => role === view.role).findIndex(({ id }) => id === you.id);
  return hunters[ownIndex % hunters.length];
}

/**
 * Returns a pseudo-angle of the offset, in [0, 1). Unlike `Math.atan2`, it gives the same result on every
 * platform.
 */
function getPseudoAngle(down: number, right: number): number {
  const slope = right / (Math.abs(down) + Math.abs(right) || 1);
  return down >= 0 ? (1 - slope) / 4 : (3 + slope) / 4;
}
