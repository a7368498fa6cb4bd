import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { BotDrivers } from "@peaches/bots";
import {
  computeGameResults,
  type DailyInfo,
  type DailyScore,
  type DailyStandings,
  type GameStandings,
  type UnfinishedAttempt,
} from "@peaches/protocol";
import {
  type AnyGame,
  type ClassRegistry,
  createRunner,
  createSeatPlans,
  type GameOptions,
  type Mode,
} from "@peaches/rules";
import {
  type DailyAttempt,
  type DailyChallenge,
  getDailyLineUp,
  getDailyRole,
  getDailyScore,
  getPlayerHash,
} from "./daily-attempt";
import { hash } from "node:crypto";
import type { DailyStore, StoredAttempt } from "../storage/daily-store";
import { countStreak, getDayEnd, getPreviousDay, toIsoDay } from "../storage/calendar";
import { DAY_MS } from "../storage/retention";

/**
 * Plays the challenge with bots only, with the same target as a person's game. Yields to the event loop
 * between rounds.
 */
async function computeBotScore(
  challenge: DailyChallenge,
  registry: ClassRegistry,
  createGame: (options: GameOptions) => AnyGame,
): Promise<DailyScore> {
  const { mode, seed } = challenge;
  const seats = createSeatPlans(getDailyLineUp(challenge, registry));
  const seat = seats.find(({ role }) => role === getDailyRole(challenge))?.id ?? "";
  const game = createGame({
    mode,
    seed,
    preset: "adventure",
    difficulty: "normal",
    worldKind: "any",
    seats,
    people: [seat],
    registry,
  });
  const bots = new BotDrivers(seed);
  const runner = createRunner(game, { bots });
  while (!game.ending) {
    await runner.playRound();
    await yieldToEventLoop();
  }
  return getDailyScore(game, computeGameResults(game, seed, game.ending, []), seat);
}

/** As long as a day's standings are public. */
const BOT_SCORE_TTL_MS = 2 * DAY_MS;

/** Creates daily attempts and computes the standings. */
export class DailyGames {
  /** By seed. The score is deterministic, so each process computes its own. */
  private readonly botScoreCache = new Map<string, { expiresAt: number; score: Promise<DailyScore> }>();

  constructor(
    private readonly store: DailyStore,
    private readonly registry: ClassRegistry,
    private readonly createGame: (options: GameOptions) => AnyGame,
  ) {}

  /** Yesterday stays open for people who played through midnight. */
  get openDays(): [today: string, yesterday: string] {
    const today = toIsoDay(Date.now());
    return [today, getPreviousDay(today)];
  }

  /** An attempt may be resumed days later, so its day stays open to its `browser` while its room is saved. */
  async isDayOpen(day: string, browser: string | undefined): Promise<boolean> {
    if (this.openDays.includes(day)) return true;
    const attempts = browser ? await this.store.findAttemptsWithRooms(getPlayerHash(browser)) : [];
    return attempts.some((attempt) => attempt.day === day);
  }

  /** The attempt counts for today, whenever it ends. */
  async createAttempt(browser: string, mode: Mode): Promise<DailyAttempt> {
    return { ...(await this.getChallenge(this.openDays[0], mode)), player: getPlayerHash(browser) };
  }

  async getInfo(day: string, browser: string | undefined): Promise<DailyInfo> {
    const getScore = async (mode: Mode): Promise<DailyScore> =>
      this.getBotScore(await this.getChallenge(day, mode));
    const [peaches, droppy] = await Promise.all([getScore("peaches"), getScore("droppy")]);
    const { games, ...rest } = await this.getStandings(day, browser);
    return {
      ...rest,
      games: { peaches: { ...games.peaches, bots: peaches }, droppy: { ...games.droppy, bots: droppy } },
    };
  }

  async getStandings(day: string, browser: string | undefined): Promise<DailyStandings> {
    const player = browser && getPlayerHash(browser);
    const [peaches, droppy, played, unfinished] = await Promise.all([
      this.getGameStandings(await this.getChallenge(day, "peaches"), player),
      this.getGameStandings(await this.getChallenge(day, "droppy"), player),
      player ? this.store.getFinishedDays(player) : [],
      player ? this.findUnfinishedAttempts(player, day) : [],
    ]);
    const streak = countStreak(this.openDays[0], played);
    return {
      day,
      endsInMs: Math.max(0, getDayEnd(day) - Date.now()),
      streak,
      games: { peaches, droppy },
      unfinished,
    };
  }

  private async findUnfinishedAttempts(player: string, exceptDay: string): Promise<UnfinishedAttempt[]> {
    const attempts = await this.store.findAttemptsWithRooms(player);
    // A game that a bot finished has a replay and no score.
    return attempts
      .filter(({ day, score, replay }) => day !== exceptDay && score === null && replay === null)
      .map(({ day, mode, room }) => ({ day, mode: mode as Mode, room }));
  }

  /** Each mode has its own seed, from which the other's cannot be derived. */
  private async getChallenge(day: string, mode: Mode): Promise<DailyChallenge> {
    const secret = await this.store.getSeed(day);
    return { day, mode, seed: hash("sha256", `${secret}/${mode}`).slice(0, secret.length) };
  }

  private async getGameStandings(
    challenge: DailyChallenge,
    player: string | undefined,
  ): Promise<GameStandings> {
    const { store } = this;
    const attempt = player ? await store.findAttempt(player, challenge) : undefined;
    const score = attempt && toDailyScore(attempt);
    const ranking = { ...challenge, assisted: attempt?.assisted ?? 0 };
    const best = await store.findBestAttempt(ranking);
    const result = score && {
      ...score,
      place: 1 + (await store.countScoresAbove(ranking, score.score)),
      ...(attempt.assisted === 1 && { assisted: true }),
      replay: attempt.replay ?? undefined,
    };
    return {
      role: getDailyRole(challenge),
      finishers: await store.countScoresAbove(ranking),
      best: best && toDailyScore(best),
      yours: attempt && { room: attempt.room ?? undefined, result },
    };
  }

  private getBotScore(challenge: DailyChallenge): Promise<DailyScore> {
    const { botScoreCache } = this;
    const now = performance.now();
    for (const [seed, { expiresAt }] of botScoreCache) if (expiresAt <= now) botScoreCache.delete(seed);
    const cached = botScoreCache.get(challenge.seed) ?? {
      expiresAt: now + BOT_SCORE_TTL_MS,
      score: computeBotScore(challenge, this.registry, this.createGame),
    };
    botScoreCache.set(challenge.seed, cached);
    return cached.score;
  }
}

function toDailyScore({ score, stars }: StoredAttempt): DailyScore | undefined {
  return score === null ? undefined : { score, stars: stars ?? undefined };
}
