import type { SeatPlan } from "@peaches/rules";

interface Player {
  readonly role: string;
  readonly rolesPlayed: Readonly<Record<string, number>>;
}

/**
 * Assigns each player a seat in the next role that they have played least. A role that was full for them
 * comes before any repeat, and nobody keeps their role if an exchange of seats avoids it.
 */
export function rotateSeats<P extends Player>(
  players: readonly P[],
  seats: readonly SeatPlan[],
): Map<SeatPlan, P> {
  const roles = [...new Set(seats.map(({ role }) => role))];
  const assignments = new Map<SeatPlan, P>();

  const getSeatsWithRoles = (roleIds: readonly string[]): SeatPlan[] =>
    roleIds.flatMap((role) => seats.filter((each) => each.role === role));

  /**
   * Finds an augmenting path: seats `player` in a suitable role, moving others to their suitable roles if
   * that frees a seat.
   */
  function assignSeat(
    player: P,
    getSuitableRoles: (player: P) => string[],
    visited = new Set<SeatPlan>(),
  ): boolean {
    const candidates = getSeatsWithRoles(getSuitableRoles(player));
    const found =
      candidates.find((each) => !assignments.has(each)) ??
      candidates.find(
        (each) =>
          !visited.has(each) && assignSeat(assignments.get(each) as P, getSuitableRoles, visited.add(each)),
      );
    if (found) assignments.set(found, player);
    return found !== undefined;
  }

  const getOtherRoles = (player: P): string[] => sortOtherRoles(player, roles);
  const getPlayCount = ({ rolesPlayed }: P, role = ""): number => rolesPlayed[role] ?? 0;
  const getMinPlayCount = (player: P): number => getPlayCount(player, getOtherRoles(player)[0]);
  const getLeastPlayedRoles = (player: P): string[] =>
    getOtherRoles(player).filter((role) => getPlayCount(player, role) === getMinPlayCount(player));

  let unassigned = players.toSorted((a, b) => getMinPlayCount(a) - getMinPlayCount(b));
  unassigned = unassigned.filter((player) => !assignSeat(player, getLeastPlayedRoles));
  const assigned = new Set(assignments.values());
  unassigned = unassigned.filter(
    (player) =>
      !assignSeat(player, (each) => (assigned.has(each) ? getLeastPlayedRoles(each) : getOtherRoles(each))),
  );
  unassigned = unassigned.filter((player) => !assignSeat(player, getOtherRoles));
  for (const player of unassigned) assignSeat(player, () => roles);
  return assignments;
}

/** The least played first, with ties in cyclic order after the player's current role. */
function sortOtherRoles({ role, rolesPlayed }: Player, roles: readonly string[]): string[] {
  const ownIndex = roles.indexOf(role);
  const others = [...roles.slice(ownIndex + 1), ...roles.slice(0, ownIndex)];
  return others.sort((a, b) => (rolesPlayed[a] ?? 0) - (rolesPlayed[b] ?? 0));
}
