import {
  type Ending,
  type GameEvent,
  type GameRunner,
  getStarCount,
  Helper,
  isFreeIntent,
  type Move,
  nightfallOf,
  type PeachesGame,
  type View,
} from "@peaches/rules";

const MISSING_VALUE = "-";

export function getMedian(values: readonly number[]): number | undefined {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[Math.ceil(sorted.length / 2) - 1], sorted[Math.floor(sorted.length / 2)]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}

/** The standard deviation divided by the mean. */
export function getRelativeDeviation(values: readonly number[]): number | undefined {
  const getMean = (numbers: readonly number[]): number =>
    numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
  const mean = getMean(values);
  return values.length < 2
    ? undefined
    : Math.sqrt(getMean(values.map((value) => (value - mean) ** 2))) / mean;
}

export function sumField<Field extends string>(
  records: readonly Record<Field, number>[],
  field: Field,
): number {
  return records.reduce((sum, record) => sum + record[field], 0);
}

export function getRatio(part: number, whole: number): number | undefined {
  return whole === 0 ? undefined : part / whole;
}

export function formatPercent(fraction: number | undefined): string {
  return fraction === undefined ? MISSING_VALUE : `${(100 * fraction).toFixed(1)}%`;
}

export function formatNumber(value: number | undefined, decimals = 0): string {
  return value?.toFixed(decimals) ?? MISSING_VALUE;
}

/** Metrics of one game of Peaches. */
export interface GameMetrics {
  readonly outcome: Ending["outcome"];
  readonly cause: Ending["cause"];
  readonly rounds: number;
  /** Total turns of all seats, including Droppy turns. */
  readonly turns: number;
  readonly stockpile: number;
  readonly target: number;
  /** Number of peaches in the world at the start. */
  readonly crop: number;
  /** The last playable round, including the rounds added by lanterns. */
  readonly roundLimit: number;
  /** 0 for a loss. */
  readonly stars: number;
  readonly calls: number;
  readonly rescues: number;
  readonly firstCallRound: number | null;
  /** Rounds in which the first Helper seat was driving a Helper. */
  readonly helperSeatBusyRounds: number;
  /** Thefts that took at least one peach. */
  readonly thefts: number;
  readonly sales: number;
  readonly scores: Readonly<Record<string, number>>;
}

/** Collects the metrics of a game of Peaches from its runner's moves. */
export class MetricsCollector {
  private readonly helperSeat: View | undefined;
  private readonly counts = { turns: 0, calls: 0, rescues: 0, helperSeatBusyRounds: 0, thefts: 0, sales: 0 };
  private firstCallRound: number | null = null;
  private readonly game: PeachesGame;
  private readonly crop: number;
  private readonly callers = new Set<string>();

  constructor(runner: GameRunner<PeachesGame>) {
    const { game } = runner;
    const seat = game.getStandings().find(({ role }) => role === Helper.role.id);
    this.game = game;
    this.crop = game.world.peachesLeft;
    this.helperSeat = seat && game.getView(seat.id);
    this.recordRoundStart();
    runner.onMove((move) => this.handleMove(move));
  }

  private recordRoundStart(): void {
    if (this.helperSeat && this.helperSeat.you?.status !== "standby") this.counts.helperSeatBusyRounds++;
  }

  private handleMove({ act, events }: Move): void {
    for (const { event } of events) this.recordEvent(event);
    if (act && !isFreeIntent(act.intent)) this.counts.turns++;
    if (!act && !this.game.ending) this.recordRoundStart();
  }

  private recordEvent(event: GameEvent): void {
    if (event.type === "called") this.firstCallRound ??= event.round;
    if (event.type === "called") this.counts.calls++;
    if (event.type === "called") this.callers.add(event.player);
    if (event.type === "rescued" && this.callers.delete(event.caller)) this.counts.rescues++;
    // A Helper may also mend a player who never called.
    if (event.type === "mended" && this.callers.delete(event.other)) this.counts.rescues++;
    if (event.type === "wentOut" || event.type === "recovered") this.callers.delete(event.player);
    if (event.type === "stole" && event.count > 0) this.counts.thefts++;
    if (event.type === "sold") this.counts.sales++;
  }

  getMetrics({ outcome, cause }: Ending): GameMetrics {
    const view = this.game.getWholeView();
    const { home, settings, round } = view;
    return {
      outcome,
      cause,
      rounds: round,
      stockpile: home.stockpile,
      target: settings.target,
      crop: this.crop,
      roundLimit: nightfallOf(view),
      stars: outcome === "won" ? getStarCount(view) : 0,
      ...this.counts,
      firstCallRound: this.firstCallRound,
      scores: Object.fromEntries(this.game.getStandings().map(({ id, score }) => [id, score])),
    };
  }
}

/** The round by which the Helper seat should have had its first call. */
export const EARLY_CALL_ROUND = 160;

/** Summary of a batch of games. Ratios are from 0 to 1, and a metric with no samples is undefined. */
export interface BatchSummary {
  readonly won: number | undefined;
  readonly medianWinRounds: number | undefined;
  readonly earlyCall: number | undefined;
  readonly callsRescued: number | undefined;
  readonly helperSeatBusy: number | undefined;
  readonly withTheft: number | undefined;
  readonly withSale: number | undefined;
}

export function summarizeGames(games: readonly GameMetrics[]): BatchSummary {
  const wins = games.filter(({ outcome }) => outcome === "won");
  const getGameRatio = (predicate: (game: GameMetrics) => boolean): number | undefined =>
    getRatio(games.filter(predicate).length, games.length);
  return {
    won: getRatio(wins.length, games.length),
    medianWinRounds: getMedian(wins.map(({ rounds }) => rounds)),
    earlyCall: getGameRatio(({ firstCallRound }) => (firstCallRound ?? Infinity) <= EARLY_CALL_ROUND),
    callsRescued: getRatio(sumField(games, "rescues"), sumField(games, "calls")),
    helperSeatBusy: getRatio(sumField(games, "helperSeatBusyRounds"), sumField(games, "rounds")),
    withTheft: getGameRatio(({ thefts }) => thefts > 0),
    withSale: getGameRatio(({ sales }) => sales > 0),
  };
}
