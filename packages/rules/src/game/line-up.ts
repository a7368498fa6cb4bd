import type { Colour } from "../identity";
import { Helper } from "../players/helper";
import type { ClassRegistry } from "../engine/class-registry";
import type { SeatPlan } from "../engine/seat";
import { MAX_SEATS } from "../engine/seats";

/** How many seats each role has. */
export type LineUp = Readonly<Record<string, number>>;

export const DEFAULT_LINE_UP: LineUp = { hunter: 2, finder: 2, helper: 1, smarty: 1, thief: 1 };

/** Returns `DEFAULT_LINE_UP` plus one seat for each role that a mod adds, up to `MAX_SEATS`. */
export function createDefaultLineUp({ addedPlayerClasses }: ClassRegistry): LineUp {
  const freeSeatCount = MAX_SEATS - createSeatPlans(DEFAULT_LINE_UP).length;
  const added = addedPlayerClasses.slice(0, freeSeatCount).map(({ role }) => [role.id, 1]);
  return { ...DEFAULT_LINE_UP, ...Object.fromEntries(added) };
}

/** One for each seat. Bots are named after fruit, to distinguish them from people. */
const BOT_IDENTITIES: readonly (readonly [name: string, colour: Colour])[] = [
  ["Pippin", "#e8503f"],
  ["Damson", "#3f7fe0"],
  ["Quince", "#f2b01e"],
  ["Guava", "#ef6fae"],
  ["Kiwi", "#1fb0a6"],
  ["Fig", "#9466dd"],
  ["Bramble", "#565a75"],
  ["Mango", "#f58220"],
  ["Lime", "#7fae1b"],
  ["Bilberry", "#2b4aa0"],
  ["Cherry", "#b0234b"],
  ["Lychee", "#4cc3ec"],
  ["Medlar", "#9a6a3a"],
  ["Olive", "#2f7a4a"],
  ["Plum", "#a73aa8"],
  ["Pomelo", "#d8c65a"],
];

/** Seats `hunter-1`, `hunter-2` and so on. A Helper seat is `helper-seat-1`, since `helper-1` is the first Helper. */
export function createSeatPlans(lineUp: LineUp): SeatPlan[] {
  const seats = Object.entries(lineUp).flatMap(([role, count]) => {
    const prefix = role === Helper.role.id ? `${role}-seat` : role;
    return Array.from({ length: count }, (_, index) => ({ id: `${prefix}-${index + 1}`, role }));
  });
  return seats.map((seat, index) => ({ ...seat, ...getBotIdentity(index) }));
}

export function getBotIdentity(index: number): { name: string; colour: Colour } {
  const found = BOT_IDENTITIES[index];
  if (!found) throw new RangeError(`A game has at most ${BOT_IDENTITIES.length} seats.`);
  return { name: found[0], colour: found[1] };
}
