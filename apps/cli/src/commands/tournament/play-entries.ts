import { dirname, resolve } from "node:path";
import { NO_BOT_MESSAGE } from "@peaches/bots/user-bot";
import { CATCHER, type ClassRegistry, type SeatPlan } from "@peaches/rules";
import { mapConcurrently } from "../../async";
import { sumScores } from "../../simulation/comparison";
import type { DroppyGameResult, PeachesGameResult } from "../../simulation/play-game";
import { compileUserCode } from "../../user-code/compile";
import { UserError } from "../../user-error";
import { WorkerPool, type Workload } from "../../workers/worker-pool";

/** Maps a game's result to an entry's score. */
export interface Scoring {
  readonly description: string;
  getScore(game: object): number;
}

const WIN_SCORE = 100;

/** A team role is scored by the team's result, and any other by its own score. */
export function createScoring(role: string, seats: readonly SeatPlan[], registry: ClassRegistry): Scoring {
  if (role === CATCHER.id)
    return { description: "the points caught", getScore: ({ points }: DroppyGameResult) => points };
  if (registry.roles.some(({ id, side }) => id === role && side === "rival"))
    return {
      description: "the role's own score",
      getScore: (game: PeachesGameResult) => sumScores(role, seats, game),
    };
  return {
    description: `the team's result: above ${WIN_SCORE} for a win, the quicker the higher, and below for a loss`,
    getScore: ({ outcome, rounds, roundLimit, stockpile, target }: PeachesGameResult) =>
      WIN_SCORE * (outcome === "won" ? 2 - rounds / roundLimit : Math.min(1, stockpile / target)),
  };
}

interface Tournament {
  readonly workload: Workload;
  readonly role: string;
  readonly scoring: Scoring;
  /** `count` more games have been played or skipped. */
  onProgress(count: number): void;
}

export interface EntryResult {
  readonly file: string;
  /** One for each seed, in order. */
  readonly scores: readonly number[];
  readonly lostTurns: number;
  /** The error that disqualified it. */
  readonly error?: string;
  /** The absolute paths of the files that it imports. */
  readonly imports?: readonly string[];
}

/**
 * Each entry, a bot or a Player class, runs in its own restricted processes, so it can affect only its own
 * result.
 */
export async function playEntries(files: readonly string[], tournament: Tournament): Promise<EntryResult[]> {
  const concurrency = Math.min(tournament.workload.jobs, files.length);
  const jobs = Math.floor(tournament.workload.jobs / concurrency);
  const results = await mapConcurrently(files, concurrency, (file) => playEntry(file, jobs, tournament));
  const importedFiles = new Set(results.flatMap(({ imports = [] }) => imports));
  // A module that entries share is not an entry.
  return results.filter(
    ({ file, error }) => !(error?.includes(NO_BOT_MESSAGE) && importedFiles.has(resolve(file))),
  );
}

async function playEntry(file: string, jobs: number, tournament: Tournament): Promise<EntryResult> {
  const { workload, role, scoring, onProgress } = tournament;
  const scores: number[] = [];
  let lostTurns = 0;
  let imports: string[] = [];
  let pool: WorkerPool | undefined;
  try {
    const entrant = { roleOrSeat: role, code: await compileUserCode(file, { importRoot: dirname(file) }) };
    imports = entrant.code.inputs.filter((input) => input !== resolve(file));
    const bot = new Map([[role, file]]);
    // No logger: the logs of every entry would hide the ranking. `simulate` prints one bot's log.
    pool = new WorkerPool({ ...workload, jobs, bot, isTournament: true }, [entrant]);
    await pool.start();
    while (scores.length < workload.games) {
      const game = (await pool.getNextResult()) as { readonly lostTurns: number };
      scores.push(scoring.getScore(game));
      lostTurns += game.lostTurns;
      onProgress(1);
    }
    return { file, scores, lostTurns, imports };
  } catch (error) {
    onProgress(workload.games - scores.length);
    // A bot that patches JavaScript's built-ins can make the rules throw.
    const message = error instanceof UserError ? error.message : String(error);
    return { file, scores, lostTurns, imports, error: message };
  } finally {
    pool?.close();
  }
}
