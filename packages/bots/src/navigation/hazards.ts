import {
  BearsDen,
  type Cell,
  type CellMap,
  Clue,
  DEN_CLUES,
  estimateHazardProbability,
  getAdjacentClues,
  getEntryRefusal,
  getKnownHarm,
  getPitRisk,
  isRoughCell,
  PeachGrove,
  PeachPit,
  PIT_CLUES,
  type SeatView,
  SmartyPants,
  STING_CHANCE,
  STING_DAMAGE,
  type Tile,
} from "@peaches/rules";

/** The cost of entering each kind of hazard, in steps of detour. */
export interface HazardCosts {
  readonly pit: number;
  readonly den: number;
  /** Per point of expected sting damage. */
  readonly bees: number;
  /** For a cell that could hide a pit, with no clue that it does. */
  readonly untrodden: number;
  /** The cost of a fall, multiplied by its probability. Replaces `untrodden` in a world with rough ground. */
  readonly fall: number;
}

/** Exceeds the length of any detour, so a known hazard is entered only when no other route exists. */
export const LAST_RESORT_COST = 5000;
/** Caps the cost of a suspected hazard at that of a long detour. */
const MAX_SUSPICION_COST = 60;

/** Steps per point of damage that a mod's location is known to cause. */
const COST_PER_DAMAGE = 20;

/** A mod's location counts as the built-in kind that it extends. */
function actsAs(tile: Tile | undefined, kind: string): boolean {
  return tile !== undefined && (tile.kind === kind || tile.notes.actsLike === kind);
}

/** A pit that is covered by a plank does not count. */
export function isPit(tile: Tile | undefined): boolean {
  return actsAs(tile, PeachPit.kind.id) && tile?.notes.plank !== true;
}

export function knowsEveryPit({ role }: SeatView): boolean {
  return role === SmartyPants.role.id;
}

export function isHostileDen(tile: Tile | undefined): boolean {
  return actsAs(tile, BearsDen.kind.id) && tile?.notes.befriended !== true;
}

export function isHazard(tile: Tile | undefined): boolean {
  return (
    tile !== undefined && (isPit(tile) || isHostileDen(tile) || getKnownHarm(tile) > 0 || isBarred(tile))
  );
}

export function isBarred(tile: Tile | undefined): boolean {
  return getEntryRefusal(tile) !== undefined;
}

/** A second fall into a pit carries the player Home (P3), so no path can pass through it. */
export function carriesHome(tile: Tile | undefined): boolean {
  return isPit(tile) && tile?.notes.fellIn === true;
}

/** Number of bees on the next entry. An unvisited grove is assumed to have bees. */
export function getBeeCount(tile: Tile): number {
  if (!actsAs(tile, PeachGrove.kind.id) || tile.notes.bees === false) return 0;
  return Number(tile.notes.entries ?? 0) + 1;
}

export function getExpectedStingDamage(tile: Tile): number {
  return getBeeCount(tile) * STING_CHANCE * STING_DAMAGE;
}

/** The cost of entering `cell`, in steps, in addition to the step itself. */
export function getHazardCost(map: CellMap, cell: Cell, hazardCosts: HazardCosts): number {
  const tile = map.getTile(cell);
  if (tile) return getTileCost(tile, hazardCosts);
  if (map.getClues(cell) & Clue.Entered) return 0;

  const adjacentClues = getAdjacentClues(map, cell);
  const pit = adjacentClues & Clue.Draught ? estimateHazardProbability(map, cell, PIT_CLUES) : 0;
  const den = adjacentClues & Clue.Snoring ? estimateHazardProbability(map, cell, DEN_CLUES) : 0;
  const suspected =
    pit * Math.min(hazardCosts.pit, MAX_SUSPICION_COST) + den * Math.min(hazardCosts.den, MAX_SUSPICION_COST);
  if (map.rough === undefined) return suspected + (adjacentClues & Clue.Calm ? 0 : hazardCosts.untrodden);
  if (hazardCosts.fall === 0 || !isRoughCell(map, cell)) return suspected;
  const risk = getPitRisk(map, cell);
  return suspected + (risk === 1 ? hazardCosts.pit : risk * hazardCosts.fall);
}

function getTileCost(tile: Tile, hazardCosts: HazardCosts): number {
  if (isBarred(tile)) return Infinity;
  if (isPit(tile)) return hazardCosts.pit;
  if (isHostileDen(tile)) return hazardCosts.den;
  if (tile.notes.carriesOff === true) return LAST_RESORT_COST;
  return (
    getExpectedStingDamage(tile) * hazardCosts.bees +
    Math.min(LAST_RESORT_COST, getKnownHarm(tile) * COST_PER_DAMAGE)
  );
}
