import {
  EARLY_CALL_ROUND,
  formatNumber,
  formatPercent,
  getMedian,
  getRatio,
  sumField,
  summarizeGames,
} from "@peaches/bots/metrics";
import {
  CATCHER,
  type ClassRegistry,
  createSeatPlans,
  type Difficulty,
  type Driver,
  GAMES,
  type Mode,
  type PresetName,
  type SeatPlan,
} from "@peaches/rules";
import { formatTable } from "../output";
import type { ModFlags } from "../user-code/load-mods";
import { UserError } from "../user-error";
import {
  createPeachesComparison,
  DROPPY_COMPARISON,
  formatComparison,
  type PairedResult,
} from "./comparison";
import type { BotFiles } from "./entrants";
import {
  type DroppyGameResult,
  getDefaultSeats,
  loadMap,
  type MapWorld,
  type PeachesGameResult,
  type SimulatedGameOptions,
  simulateDroppy,
  simulatePeaches,
} from "./play-game";

function summarisePeaches(games: readonly PeachesGameResult[]): string {
  const headlines = summarizeGames(games);
  return formatTable([
    ["Games", formatNumber(games.length)],
    ["Won by the team", formatPercent(headlines.won)],
    ["Median rounds to win", formatNumber(headlines.medianWinRounds)],
    ["Mean stars", formatNumber(sumField(games, "stars") / games.length, 1)],
    ["Median stockpile", formatNumber(getMedian(games.map(({ stockpile }) => stockpile)))],
    [`Games with a call by round ${EARLY_CALL_ROUND}`, formatPercent(headlines.earlyCall)],
    ["Calls that end in a rescue", formatPercent(headlines.callsRescued)],
    ["Rounds with the Helper seat out", formatPercent(headlines.helperSeatBusy)],
    ["Games with a theft", formatPercent(headlines.withTheft)],
    ["Games with a sale", formatPercent(headlines.withSale)],
  ]);
}

function summariseDroppy(games: readonly DroppyGameResult[]): string {
  const mean = (field: keyof DroppyGameResult): string =>
    formatNumber(sumField(games, field) / games.length, 1);
  return formatTable([
    ["Games", formatNumber(games.length)],
    ["Mean points", mean("points")],
    ["Mean perfect score", mean("perfect")],
    ["Share of perfect", formatPercent(getRatio(sumField(games, "points"), sumField(games, "perfect")))],
    ["Mean turns", mean("turns")],
  ]);
}

/** The flags that configure each game. They are plain data, so they can be sent to a worker. */
export interface SimulationSetup extends ModFlags {
  readonly mode: Mode;
  readonly preset: PresetName;
  readonly difficulty: Difficulty;
  readonly replays?: string;
  readonly bot?: BotFiles;
  readonly map?: string;
  /** The contents of the `map` file. */
  readonly world?: MapWorld;
  /**
   * The bots are untrusted, so their processes are restricted. No baseline game is played with the built-in
   * bots, and a bot's first error is thrown. A refused intent is not an error.
   */
  readonly isTournament?: boolean;
}

export async function loadMapFlag<Flags extends SimulationSetup>(
  flags: Flags,
  registry: ClassRegistry,
): Promise<Flags> {
  if (flags.map === undefined) return flags;
  if (!GAMES[flags.mode].hasWorld) throw new UserError("--map: Droppy is played without a map.");
  return { ...flags, world: await loadMap(flags.map, registry) };
}

/** How bots play one game mode, and how its results are summarised. */
interface Simulation {
  readonly seats: readonly SeatPlan[];
  play(seed: number, options: SimulatedGameOptions, driver?: Driver): Promise<object>;
  /** With users' bots, each result is a `PairedResult`. */
  summarise(results: readonly object[]): string;
}

export function createSimulation({ mode, bot, world }: SimulationSetup, registry: ClassRegistry): Simulation {
  if (mode === "droppy") {
    const comparePairs = (pairs: readonly PairedResult<DroppyGameResult>[]): string =>
      formatComparison(pairs, DROPPY_COMPARISON);
    return {
      seats: createSeatPlans({ [CATCHER.id]: 1 }),
      play: simulateDroppy,
      summarise: bot ? comparePairs : summariseDroppy,
    };
  }
  const seats = world?.players ?? getDefaultSeats(registry);
  return {
    seats,
    play: simulatePeaches,
    summarise: bot
      ? (pairs: readonly PairedResult<PeachesGameResult>[]) =>
          formatComparison(pairs, createPeachesComparison([...bot.keys()], seats, registry))
      : summarisePeaches,
  };
}
