import {
  type ClassRegistry,
  findHomePosition,
  formatPeachCount,
  Helper,
  peachesToWin,
  PeachPit,
  pluralize,
  type Position,
  samePosition,
  stepsBetween,
  type WorldPlan,
} from "@peaches/rules";

type UnseededWorld = Omit<WorldPlan, "seed">;

/** Returns why the team cannot win `world` with any play. Undefined does not prove that it can. */
export function getUnwinnableReason(world: UnseededWorld, registry: ClassRegistry): string | undefined {
  // A mod can grow peaches, or teleport players.
  const roles = world.players.map(({ role }) => role);
  if (registry.getRequiredMods(world.map, roles).length > 0) return undefined;

  const { target, roundLimit } = world.settings;
  const home = findHomePosition(world);
  const piles = [...world.places, ...world.players].map(({ at = home, peaches = [] }) => ({
    at,
    count: peaches.length,
  }));
  const total = sumCounts(piles);
  if (total <= target)
    return `It holds ${formatPeachCount(total)}, and the team needs ${peachesToWin(world.settings)}.`;

  const stockpile = world.places.find(({ at }) => samePosition(at, home))?.peaches?.length ?? 0;
  if (stockpile > target) return undefined;
  const canGather = (role: string): boolean =>
    registry.getPlayerClass(role).role.side === "team" && role !== Helper.role.id;
  if (!world.players.some(({ role }) => canGather(role))) return "Nobody on the team can pick peaches.";

  const aloft = world.places
    .filter(({ traits }) => traits?.great)
    .flatMap(({ peaches = [] }) => peaches).length;
  const team = roles.filter((role) => registry.getPlayerClass(role).role.side === "team");
  // With one peach for a basket, a lone player could call a Helper as the second shaker.
  if (team.length === 1 && total === aloft)
    return "Its peaches are all in great trees, which take two to shake.";

  // Lanterns postpone the last round, and a dash doubles the speed.
  if (world.settings.purse && roles.includes(Helper.role.id)) return undefined;
  const reachableCount = sumCounts(
    piles.filter(({ at }) => samePosition(at, home) || getMinRounds(world, at, home) <= roundLimit),
  );
  return reachableCount > target
    ? undefined
    : `Only ${formatPeachCount(reachableCount)} can reach Home in its ${pluralize(roundLimit, "round")}, and the team needs ${peachesToWin(world.settings)}.`;
}

/** A lower bound: picking and dropping cost nothing, and any pit counts as a teleport Home. */
function getMinRounds({ map, players }: UnseededWorld, pile: Position, home: Position): number {
  const stepsToPile = Math.min(...players.map(({ at = home }) => stepsBetween(at, pile)));
  const hasPit = map.some((row) => row.includes(PeachPit.kind.letter));
  return stepsToPile + (hasPit ? 0 : stepsBetween(pile, home));
}

function sumCounts(piles: readonly { readonly count: number }[]): number {
  return piles.reduce((total, { count }) => total + count, 0);
}
