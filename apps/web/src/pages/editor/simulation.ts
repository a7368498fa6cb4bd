import { BotDrivers } from "@peaches/bots";
import { LIMITS } from "@peaches/protocol";
import { buildTrails, type Footstep, type SeatTrails } from "@peaches/replay";
import { createRunner, PeachesGame } from "@peaches/rules";
import { type PeachesScenario, ScriptDriver } from "@peaches/scenario";
import { findSolverPlayer } from "@peaches/scenario/puzzles";

export interface SimulationResult {
  /** Whether the solver's side reached its goal. */
  readonly hasWon: boolean;
  /** Set if the solver is a rival, which wins by its own goal. */
  readonly rival?: { readonly name: string; readonly score: number; readonly goal: number };
  readonly rounds: number;
  readonly stockpile: number;
  readonly trails: SeatTrails;
}

/** Plays the scenario to its end. As in a room, bots take over when the scripts are exhausted. */
export function simulateWithBots(scenario: PeachesScenario): SimulationResult {
  const { world, seed, scripts: scriptsBySeat, rounds } = scenario;
  const game = PeachesGame.create({ ...world, seed });
  const drivers = {
    bots: new BotDrivers(seed),
    scripts: new ScriptDriver({ scripts: [...scriptsBySeat], rounds }) as ScriptDriver | undefined,
  };
  const runner = createRunner(game, drivers);
  const steps: Footstep[] = [];
  runner.onMove(({ act, events }) => {
    for (const { event } of events)
      if (act && event.type === "moved") steps.push({ seat: act.seat, from: event.from, to: event.at });
  });
  const solverSeat = findSolverPlayer(scenario)?.id;
  const getRival = (): SimulationResult["rival"] => {
    const you = solverSeat === undefined ? undefined : game.getView(solverSeat).you;
    return you?.notes.goal === undefined
      ? undefined
      : { name: you.name, score: you.score, goal: you.notes.goal };
  };
  const hasWon = (rival = getRival()): boolean =>
    rival ? rival.score >= rival.goal : game.ending?.outcome === "won";
  while (!game.ending && !hasWon() && game.round < LIMITS.scenario.rounds) {
    if (!drivers.scripts?.shouldContinue(game)) drivers.scripts = undefined;
    void runner.playRound();
  }
  return {
    hasWon: hasWon(),
    rival: getRival(),
    rounds: game.round,
    stockpile: game.world.home.stockpile,
    trails: buildTrails(steps),
  };
}
