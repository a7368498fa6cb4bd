import { BotDrivers } from "@peaches/bots";
import {
  CATCHER,
  computePerfectScore,
  createRunner,
  createSeatPlans,
  DroppyRace,
  type GameRunner,
  generateWorld,
  Helper,
  isForager,
  isInSight,
  PeachesGame,
  PeachThief,
  SmartyPants,
  type View,
} from "@peaches/rules";
import type { Experiment } from "./experiments";
import {
  type BatchSummary,
  type GameMetrics,
  getRatio,
  getRelativeDeviation,
  MetricsCollector,
  sumField,
  summarizeGames,
} from "@peaches/bots/metrics";
import { HUMAN_ROUND_MS } from "./human-drivers";

interface TeamMetrics {
  /** The longest run of rounds that the first Helper seat spent on standby. */
  longestStandbyRounds: number;
  /** Player-rounds of active Hunters and Finders, and how many of those had a teammate in sight. */
  foragerRounds: number;
  roundsInCompany: number;
}

/** Collects the metrics that the balance run needs and `simulate` does not. */
class TeamMetricsCollector {
  readonly metrics: TeamMetrics = { longestStandbyRounds: 0, foragerRounds: 0, roundsInCompany: 0 };
  private readonly helperSeat: View | undefined;
  private standbyRounds = 0;

  constructor(private readonly runner: GameRunner<PeachesGame>) {
    const seat = runner.game.getStandings().find(({ role }) => role === Helper.role.id);
    this.helperSeat = seat && runner.game.getView(seat.id);
    runner.onMove(({ act }) => void (act ?? this.recordRound()));
  }

  private recordRound(): void {
    const { metrics } = this;
    this.standbyRounds = this.helperSeat?.you?.status === "standby" ? this.standbyRounds + 1 : 0;
    metrics.longestStandbyRounds = Math.max(metrics.longestStandbyRounds, this.standbyRounds);
    const team = this.runner.game.world.presentPlayers.filter((player) => player.isOnTeam && player.isActive);
    for (const player of team) {
      if (!isForager(player)) continue;
      metrics.foragerRounds++;
      if (team.some((teammate) => teammate !== player && isInSight(player.at, teammate.at)))
        metrics.roundsInCompany++;
    }
  }
}

const MAX_STANDBY_ROUNDS = 20_000 / HUMAN_ROUND_MS;
const LATE_WIN_ROUNDS = 30_000 / HUMAN_ROUND_MS;

type Metric = number | undefined;

/** Ratios are from 0 to 1, and counts are means per game. */
export interface Measurement extends BatchSummary {
  /** Relative standard deviation of the winning round. */
  readonly winSpread: Metric;
  readonly lateWins: Metric;
  readonly earlyLosses: Metric;
  /** The rate of stockpiling, relative to the rate that would reach the target at nightfall. */
  readonly pace: Metric;
  readonly calls: Metric;
  /** Fraction of games with no standby longer than `MAX_STANDBY_ROUNDS`. */
  readonly withShortStandbys: Metric;
  readonly inCompany: Metric;
  readonly sales: Metric;
  /** Fraction of games in which each rival reached its goal. */
  readonly thiefWon: Metric;
  readonly smartyWon: Metric;
}

/** Plain data, so that a worker thread can post it. */
export interface PlayedGame extends GameMetrics, TeamMetrics {
  readonly rivalsAtGoal: readonly string[];
}

export function measureGames(games: readonly PlayedGame[]): Measurement {
  const wins = games.filter(({ outcome }) => outcome === "won");
  const getGameRatio = (predicate: (game: PlayedGame) => boolean, population = games): Metric =>
    getRatio(population.filter(predicate).length, population.length);
  return {
    ...summarizeGames(games),
    winSpread: getRelativeDeviation(wins.map(({ rounds }) => rounds)),
    lateWins: getGameRatio(({ rounds, roundLimit }) => roundLimit - rounds <= LATE_WIN_ROUNDS, wins),
    earlyLosses: getGameRatio(({ outcome, rounds, roundLimit }) => outcome === "lost" && rounds < roundLimit),
    pace: getRatio(
      games.reduce(
        (sum, { stockpile, target, rounds, roundLimit }) =>
          sum + (stockpile / target) * (roundLimit / rounds),
        0,
      ),
      games.length,
    ),
    calls: getRatio(sumField(games, "calls"), games.length),
    withShortStandbys: getGameRatio(({ longestStandbyRounds }) => longestStandbyRounds <= MAX_STANDBY_ROUNDS),
    inCompany: getRatio(sumField(games, "roundsInCompany"), sumField(games, "foragerRounds")),
    sales: getRatio(sumField(games, "sales"), games.length),
    thiefWon: getGameRatio(({ rivalsAtGoal }) => rivalsAtGoal.includes(PeachThief.role.id)),
    smartyWon: getGameRatio(({ rivalsAtGoal }) => rivalsAtGoal.includes(SmartyPants.role.id)),
  };
}

export function playGame(experiment: Experiment, seed: number): PlayedGame {
  const { preset, difficulty, worldKind, lineUp, humanSeats } = experiment;
  const game = PeachesGame.create(
    generateWorld({
      seed,
      preset,
      difficulty,
      worldKind,
      seats: createSeatPlans(lineUp),
      people: humanSeats,
    }),
  );
  const drivers = experiment.createDrivers(seed);
  const runner = createRunner(game, { bots: drivers });
  const collector = new MetricsCollector(runner);
  const teamCollector = new TeamMetricsCollector(runner);
  while (!game.ending) runner.playRound();
  return {
    ...collector.getMetrics(game.ending),
    ...teamCollector.metrics,
    rivalsAtGoal: game
      .getStandings()
      .filter(({ score, goal = Infinity }) => score >= goal)
      .map(({ role }) => role),
  };
}

/** Plays the Droppy bot alone on `seed`, and returns its points and the maximum achievable. */
export function playDroppy(seed: number): { readonly points: number; readonly perfect: number } {
  const game = DroppyRace.create(seed, createSeatPlans({ [CATCHER.id]: 1 }));
  const drivers = new BotDrivers(seed);
  const runner = createRunner(game, { bots: drivers });
  while (!game.ending) runner.playRound();
  return { points: game.getStandings()[0]?.score ?? 0, perfect: computePerfectScore(seed) };
}
