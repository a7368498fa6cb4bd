import { LIMITS } from "@peaches/protocol";
import { findSolverPlayer } from "@peaches/scenario/puzzles";
import { BUILT_IN_REGISTRY, createSeatPlans, DEFAULT_LINE_UP } from "@peaches/rules";
import { getUnwinnableReason, type PeachesScenario } from "@peaches/scenario";

/** Adds a room's default seats to a map that has no players. */
export function withDefaultSeats(scenario: PeachesScenario): PeachesScenario {
  const { world } = scenario;
  return world.players.length > 0
    ? scenario
    : { ...scenario, world: { ...world, players: createSeatPlans(DEFAULT_LINE_UP) } };
}

/** Returns a message for each reason why the map is unplayable or unwinnable. */
export function validateMap(scenario: PeachesScenario): string[] {
  const { world } = withDefaultSeats(scenario);
  const { rounds, peaches: maxPeaches } = LIMITS.scenario;
  const peaches = [...world.places, ...world.players].reduce(
    (sum, item) => sum + (item.peaches?.length ?? 0),
    0,
  );
  // A map whose solver is a rival is won by that rival's goal, not by the stockpile.
  const role = findSolverPlayer(scenario)?.role;
  const isRivalMap = role !== undefined && BUILT_IN_REGISTRY.getPlayerClass(role).role.side === "rival";
  const unwinnableReason = !isRivalMap && getUnwinnableReason(world, BUILT_IN_REGISTRY);
  return [
    unwinnableReason && `The team cannot win this map. ${unwinnableReason}`,
    peaches > maxPeaches && `A room takes at most ${maxPeaches} peaches, and this map has ${peaches}.`,
    world.settings.roundLimit > rounds && `A room plays at most ${rounds} rounds. Lower the round limit.`,
  ].filter((problem) => typeof problem === "string");
}
