import {
  BEAR_TOLL,
  type Cell,
  type CellMap,
  directionTo,
  getAdjacentCell,
  getDistanceFromCell,
  getPitRisk,
  Helper,
  MAUL_DAMAGE,
  PeachHunter,
  pluralize,
  type Position,
  samePosition,
  SIDE_COUNT,
  toCell,
  toPosition,
} from "@peaches/rules";
import type { Decision } from "../bot";
import type { Goal } from "../goals";
import type { RememberedRoute } from "../memory";
import { getHumanHazardCosts } from "../navigation/find-route";
import {
  carriesHome,
  getHazardCost,
  type HazardCosts,
  isBarred,
  isHostileDen,
  isPit,
  knowsEveryPit,
  LAST_RESORT_COST,
} from "../navigation/hazards";
import { type Destination, findCheapestPath, type PathQuery } from "../navigation/pathfinder";
import { PING_MARK_STEPS, type Situation } from "../situation";
import type { Reason } from "../reasons";

/** Costs in steps of a bear's toll, a bear's attack, turning back near a pursuer, and using a plank. */
const DETOUR_COSTS = { toll: 20, mauling: 60, turningBack: 6, plank: 3 } as const;
/** Costs in steps of a fall with no Helper available, when already lame, and for a rival. */
const FALL_COSTS = { unassisted: 30, lame: 200, rival: 60 } as const;
/** With less health, a fall would leave too little time for help to arrive. */
const MIN_SHORTCUT_HEALTH = 80;
const DANGER_PING_COST = 8;
const UNTRODDEN_COST = 0.8;
const LOW_HEALTH = { belowHealth: 20, beeCost: 4 } as const;

/** A player to stay more than one step from, if that takes at most `detour` extra steps. */
export interface Threat {
  readonly at: Position;
  readonly name: string;
  readonly detour: number;
}

export interface WalkOptions {
  readonly goal: Goal;
  /**
   * Distinguishes walks that serve the same goal, so that each keeps its own destination. Defaults to the
   * goal's code.
   */
  readonly task?: string;
  readonly reason: Reason;
  readonly threat?: Threat;
}

type PlannedRoute = Omit<RememberedRoute, "task">;

/** Takes one step towards `to`. Undefined if the bot is already there or no route exists. */
export function walkTo(situation: Situation, to: Position, options: WalkOptions): Decision | undefined {
  const kept = options.threat ? undefined : getRemainingRoute(situation, to);
  return kept ? followRoute(situation, kept, options) : planRoute(situation, to, options);
}

/**
 * Takes one step towards the nearest cell that satisfies `isGoal`, and keeps that destination while it does.
 */
export function walkToAny(
  situation: Situation,
  isGoal: (cell: Cell) => boolean,
  options: WalkOptions,
): Decision | undefined {
  const to = getCurrentDestination(situation, options);
  return to && isGoal(toCell(situation.map, to))
    ? walkTo(situation, to, options)
    : planRoute(situation, isGoal, options);
}

/**
 * Takes one step towards Home. If pits that it has fallen into block every route, the bot enters one to be
 * carried Home.
 */
export function walkHome(situation: Situation, options: WalkOptions): Decision | undefined {
  if (situation.isHome) return undefined;
  return (
    walkTo(situation, situation.home.at, options) ??
    walkToAny(situation, (cell) => cell !== situation.cell && carriesHome(situation.map.getTile(cell)), {
      goal: options.goal,
      reason: { code: "enterPitToGoHome" },
    })
  );
}

/** Returns the remembered destination of this task, unless the bot has reached it. */
export function getCurrentDestination(
  situation: Situation,
  { goal, task = goal.code }: Omit<WalkOptions, "reason">,
): Position | undefined {
  const { route } = situation.memory;
  return route?.task === task && !situation.isAt(route.to) ? route.to : undefined;
}

/** Whether the cell has no known or suspected hazard. */
export function seemsSafe(situation: Situation, where: Position | Cell): boolean {
  return (
    getHazardCost(
      situation.map,
      typeof where === "number" ? where : toCell(situation.map, where),
      getHazardCosts(situation),
    ) <= UNTRODDEN_COST
  );
}

function getHazardCosts(situation: Situation): HazardCosts {
  // A hinted walk follows `findRoute`, so it is planned with the same costs.
  if (situation.driver === "human") return getHumanHazardCosts(situation.view);
  return (situation.hazardCosts ??= getBotHazardCosts(situation));
}

/** Dens cost less if the bot can pay the toll, and bees cost more if its health is low. */
function getBotHazardCosts(situation: Situation): HazardCosts {
  const { you, view } = situation;
  const canPay = you.payBears && you.peaches >= BEAR_TOLL && view.role !== Helper.role.id;
  const maulingCost = you.health > MAUL_DAMAGE ? DETOUR_COSTS.mauling : 2 * LAST_RESORT_COST;
  return {
    pit: you.notes.planks ? DETOUR_COSTS.plank : LAST_RESORT_COST,
    fall: getFallCost(situation),
    den: canPay ? DETOUR_COSTS.toll : maulingCost,
    bees: you.health < LOW_HEALTH.belowHealth ? LOW_HEALTH.beeCost : 1,
    untrodden: UNTRODDEN_COST,
  };
}

/** Shortcuts over rough ground pay while help is fast, and each open call delays help. */
function getFallCost({ you: { notes, health }, view, home, assistedFallCost }: Situation): number {
  if (knowsEveryPit(view)) return 0;
  if (notes.planks) return DETOUR_COSTS.plank;
  if (notes.goal !== undefined) return FALL_COSTS.rival;
  if (notes.lame || health < LOW_HEALTH.belowHealth) return FALL_COSTS.lame;
  const takesShortcuts = view.role === PeachHunter.role.id && health >= MIN_SHORTCUT_HEALTH;
  return takesShortcuts
    ? Math.min(
        FALL_COSTS.unassisted,
        assistedFallCost * (1 + home.calls.filter(({ isForLoad }) => !isForLoad).length),
      )
    : FALL_COSTS.unassisted;
}

export function createPathQuery(
  situation: Situation,
  { threat }: Pick<WalkOptions, "threat"> = {},
): PathQuery {
  return {
    map: situation.map,
    from: situation.cell,
    hazardCosts: getHazardCosts(situation),
    getExtraCost: addDangerCost(situation, threat && createThreatCost(situation, threat)),
  };
}

/** Adds the cost of the cells round a `danger` ping to `getCost`. */
function addDangerCost(
  { map, dangerPosition }: Situation,
  getCost: PathQuery["getExtraCost"],
): PathQuery["getExtraCost"] {
  if (!dangerPosition) return getCost;
  return (cell) =>
    (getCost?.(cell) ?? 0) +
    (getDistanceFromCell(map, cell, dangerPosition) <= PING_MARK_STEPS ? DANGER_PING_COST : 0);
}

function createThreatCost({ map, memory }: Situation, { at, detour }: Threat): (cell: Cell) => number {
  // The cost of turning back grows with each repeat, or a pursuer who mirrors each step would make the bot
  // oscillate.
  const turningBack = DETOUR_COSTS.turningBack * (1 + (memory.turnsBack ?? 0)) ** 2;
  const cameFrom = memory.cameFrom && toCell(map, memory.cameFrom);
  return (cell) =>
    (getDistanceFromCell(map, cell, at) <= 1 ? detour : 0) + (cell === cameFrom ? turningBack : 0);
}

/**
 * Returns the rest of the remembered route to `to`, unless the bot has left it or has learned of a new place
 * or hazard.
 */
function getRemainingRoute(situation: Situation, to: Position): PlannedRoute | undefined {
  const { route } = situation.memory;
  if (route?.placesKnown !== situation.view.places().length || !samePosition(route.to, to)) return undefined;
  const path = route.path[0] && situation.isAt(route.path[0]) ? route.path.slice(1) : route.path;
  const next = path[0];
  if (!next || situation.stepsTo(next) !== 1 || isBarred(situation.view.tileAt(next))) return undefined;
  const { placesKnown, detour } = route;
  return path.length === 1 || seemsSafe(situation, next) ? { to, path, placesKnown, detour } : undefined;
}

function planRoute(
  situation: Situation,
  destination: Destination,
  options: WalkOptions,
): Decision | undefined {
  const cells = findCheapestPath(createPathQuery(situation, options), destination) ?? [];
  const path = cells.map((cell) => toPosition(situation.map, cell));
  const to = path.at(-1);
  if (!to) return undefined;
  const placesKnown = situation.view.places().length;
  return followRoute(
    situation,
    { to, path, placesKnown, detour: formatDetour(situation.map, cells) },
    options,
  );
}

function followRoute(
  situation: Situation,
  { to, path, placesKnown, detour }: PlannedRoute,
  options: WalkOptions,
): Decision | undefined {
  const { goal, task = goal.code, reason, threat } = options;
  const direction = path[0] && directionTo(situation.you.at, path[0]);
  if (!direction) return undefined;
  situation.memory.route = { to, path, placesKnown, detour, task };
  const risk = knowsEveryPit(situation.view)
    ? 0
    : getPitRisk(situation.map, toCell(situation.map, path[0] as Position));
  const stepReason: Reason = { code: "step", purpose: reason, risk, threatName: threat?.name, detour };
  return situation.act({ type: "move", direction }, goal, stepReason, path);
}

/** Names the known hazards that are adjacent to `path` and not on it. */
function formatDetour(map: CellMap, path: readonly Cell[]): string {
  const passed: Cell[] = [];
  for (const step of path) {
    for (let side = 0; side < SIDE_COUNT; side++) {
      const cell = getAdjacentCell(map, step, side);
      const tile = map.getTile(cell);
      if ((isPit(tile) || isHostileDen(tile)) && !passed.includes(cell) && !path.includes(cell))
        passed.push(cell);
    }
  }
  if (passed.length === 0) return "";
  const pits = passed.filter((cell) => isPit(map.getTile(cell))).length;
  const dens = passed.length - pits;
  const parts = [pits > 0 && pluralize(pits, "pit"), dens > 0 && pluralize(dens, "den")].filter(Boolean);
  return ` round ${parts.join(" and ")}`;
}
