import { BotDrivers } from "@peaches/bots";
import { type GameMetrics, MetricsCollector } from "@peaches/bots/metrics";
import {
  type AnyGame,
  BUILT_IN_REGISTRY,
  CATCHER,
  type ClassRegistry,
  computePerfectScore,
  createDefaultLineUp,
  createRunner,
  createSeatPlans,
  type Difficulty,
  type Driver,
  DroppyRace,
  type Ending,
  escapeControls,
  type GameRunner,
  generateWorld,
  PeachesGame,
  type PresetName,
  type SeatPlan,
} from "@peaches/rules";
import { type PeachesScenario } from "@peaches/scenario";
import { loadScenario } from "../scenario";
import { UserError } from "../user-error";
import { saveReplay } from "./save-replay";

/** A scenario's world, for bots to play on any seed. It is plain data, so it can be sent to a worker. */
export type MapWorld = PeachesScenario["world"];

/**
 * A map with no players gets the default seats. Scripts are dropped, since they are valid only for their own
 * seed.
 */
export async function loadMap(file: string, registry: ClassRegistry): Promise<MapWorld> {
  const scenario = await loadScenario(file, registry);
  if (scenario.game === "droppy")
    throw new UserError(
      escapeControls(`${file}: --map takes a scenario of Peaches, and this is one of Droppy.`),
    );
  const { world, scripts } = scenario;
  const players = world.players.map((each) => (scripts.has(each.id) ? { ...each, playsDroppy: true } : each));
  return { ...world, players: players.length > 0 ? players : getDefaultSeats(registry) };
}

export function getDefaultSeats(registry: ClassRegistry): SeatPlan[] {
  return createSeatPlans(createDefaultLineUp(registry));
}

export interface SimulatedGameOptions {
  readonly preset: PresetName;
  readonly difficulty: Difficulty;
  readonly registry?: ClassRegistry;
  /** Replaces the generated world. */
  readonly world?: MapWorld;
  /** The output directory for replays. */
  readonly replays?: string;
  /** Overrides the function that writes a replay to that directory. */
  readonly saveReplay?: typeof saveReplay;
}

export interface PeachesGameResult extends GameMetrics {
  readonly seed: number;
}

export interface DroppyGameResult {
  readonly seed: number;
  readonly points: number;
  readonly turns: number;
  /** The maximum achievable score for this seed. */
  readonly perfect: number;
}

export async function simulatePeaches(
  seed: number,
  options: SimulatedGameOptions,
  driver: Driver = new BotDrivers(seed),
): Promise<PeachesGameResult> {
  const { preset, difficulty, world, registry = BUILT_IN_REGISTRY } = options;
  const plan = world
    ? { ...world, seed }
    : generateWorld({ seed, preset, difficulty, seats: getDefaultSeats(registry) }, registry);
  const game = PeachesGame.create(plan, registry);
  const runner = createRunner(game, { bots: driver });
  const tally = new MetricsCollector(runner);
  return { seed, ...tally.getMetrics(await playAndSave(runner, seed, options)) };
}

export async function simulateDroppy(
  seed: number,
  options: SimulatedGameOptions,
  driver: Driver = new BotDrivers(seed),
): Promise<DroppyGameResult> {
  const game = DroppyRace.create(seed, createSeatPlans({ [CATCHER.id]: 1 }), options.registry);
  await playAndSave(createRunner(game, { bots: driver }), seed, options);
  return {
    seed,
    points: game.getStandings()[0]?.score ?? 0,
    turns: game.round,
    perfect: computePerfectScore(seed),
  };
}

async function playAndSave(
  runner: GameRunner<AnyGame>,
  seed: number,
  options: SimulatedGameOptions,
): Promise<Ending> {
  const { game } = runner;
  const { preset, difficulty, replays, saveReplay: save = saveReplay } = options;
  // Imported lazily, since loading the replay package takes as long as several games.
  const format = replays === undefined ? undefined : await import("@peaches/replay");
  const finishReplay = format?.recordBotGame(runner, { seed, preset, difficulty });
  while (!game.ending) await runner.playRound();
  const rules = options.world ? "map" : `${preset}-${difficulty}`;
  const kind = game.state.world ? rules : game.mode;
  if (replays !== undefined && finishReplay)
    await save(replays, `${kind}-${seed}`, await finishReplay(game.ending));
  return game.ending;
}
