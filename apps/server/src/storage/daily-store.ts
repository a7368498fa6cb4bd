import { randomBytes } from "node:crypto";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { NotNull, SelectQueryBuilder } from "kysely";
import type { Database } from "./database";
import { getNextDay, toIsoDay } from "./calendar";
import { CURRENT_SWEEP_ID } from "./expiry";
import type { Tables } from "./migrations";
import { DAILY_KEEP_DAYS, DAY_MS } from "./retention";
import type { RetryingWriter } from "./retrying-writer";

const SEED_BYTES = 16;

export type StoredAttempt = Omit<Tables["daily_tries"], "sweep_id">;
type ChallengeKey = Pick<StoredAttempt, "day" | "mode">;
/** Assisted attempts are ranked apart from the others. */
type RankingKey = ChallengeKey & Pick<StoredAttempt, "assisted">;

/** Stores each day's secret seed and each player's first attempt. */
export class DailyStore {
  constructor(
    private readonly database: Database,
    private readonly writer: RetryingWriter,
  ) {}

  /** The first process to be asked generates the seed, and all others read it. */
  async getSeed(day: string): Promise<string> {
    const selectSeed = this.database.selectFrom("daily_seeds").select("seed").where("day", "=", day);
    const existing = await selectSeed.executeTakeFirst();
    if (existing) return existing.seed;
    await this.database
      .insertInto("daily_seeds")
      .values({ day, seed: randomBytes(SEED_BYTES).toString("hex"), sweep_id: CURRENT_SWEEP_ID })
      .onConflict((conflict) => conflict.column("day").doNothing())
      .execute();
    return (await selectSeed.executeTakeFirstOrThrow()).seed;
  }

  /**
   * Only the first room recorded for a player, day and mode can set a score. A second room recorded before
   * that score forfeits the attempt, because it could be used to scout the world.
   */
  recordAttempt(room: string, row: Omit<StoredAttempt, "room">, { isForfeited = false } = {}): void {
    const { player, score, stars, replay, assisted } = row;
    void this.writer.write(`daily/${row.day}/${room}`, async () => {
      await this.database
        .insertInto("daily_tries")
        .values({ ...row, room, sweep_id: CURRENT_SWEEP_ID })
        .onConflict((conflict) => conflict.columns(["player", "day", "mode"]).doNothing())
        .execute();
      const updateUnscored = this.database
        .updateTable("daily_tries")
        .where(({ and }) => and({ player, day: row.day, mode: row.mode }))
        .where("score", "is", null);
      await updateUnscored
        .set({ room: null })
        .$if(!isForfeited, (query) => query.where("room", "!=", room))
        .execute();
      await updateUnscored.set({ score, stars, replay, assisted }).where("room", "=", room).execute();
    });
  }

  findAttempt(player: string, challenge: ChallengeKey): Promise<StoredAttempt | undefined> {
    return this.selectAttempts(challenge).selectAll().where("player", "=", player).executeTakeFirst();
  }

  /** The attempts of `player` whose rooms can still be opened, earliest first. */
  findAttemptsWithRooms(player: string): Promise<(StoredAttempt & { room: string })[]> {
    return this.database
      .selectFrom("daily_tries")
      .innerJoin("rooms", "rooms.code", "daily_tries.room")
      .selectAll("daily_tries")
      .where("player", "=", player)
      .orderBy("day")
      .orderBy("mode")
      .$narrowType<{ room: NotNull }>()
      .execute();
  }

  findBestAttempt(ranking: RankingKey): Promise<StoredAttempt | undefined> {
    const finished = this.selectRanking(ranking).selectAll().where("score", "is not", null);
    return finished.orderBy("score", "desc").limit(1).executeTakeFirst();
  }

  /** The number of finished attempts above `score`, or of all finished attempts if it is omitted. */
  async countScoresAbove(ranking: RankingKey, score?: number): Promise<number> {
    const attempts = this.selectRanking(ranking).select(({ fn }) => fn.count("score").as("count"));
    const counted = score === undefined ? attempts : attempts.where("score", ">", score);
    return Number((await counted.executeTakeFirstOrThrow()).count);
  }

  /** In descending order. */
  async getFinishedDays(player: string): Promise<string[]> {
    const rows = await this.database
      .selectFrom("daily_tries")
      .select("day")
      .distinct()
      .where("player", "=", player)
      .where("score", "is not", null)
      .orderBy("day", "desc")
      .execute();
    return rows.map(({ day }) => day);
  }

  /**
   * Deletes old seeds, and old attempts that are not part of a possibly current streak. A row is old if its
   * `sweep_id` is at most `lastSweepId` and its day is long past: one written by a clock that was ahead may
   * be today's.
   */
  async sweep(lastSweepId: number): Promise<{ dailySeeds: number; dailyTries: number }> {
    const { database } = this;
    const cutOff = toIsoDay(Date.now() - DAILY_KEEP_DAYS * DAY_MS);
    const seeds = await database
      .deleteFrom("daily_seeds")
      .where("day", "<", cutOff)
      .where("sweep_id", "<=", lastSweepId)
      .executeTakeFirst();
    const oldDays = database.selectFrom("daily_tries").select("day").distinct().where("day", "<", cutOff);
    let dailyTries = 0;
    // In descending order, so that a missed day cascades to all earlier ones.
    for (const { day } of await oldDays.orderBy("day", "desc").execute()) {
      dailyTries += await this.deleteAttemptsOutsideStreaks(day, lastSweepId);
      // SQLite works on the event loop, and rounds must close meanwhile.
      await yieldToEventLoop();
    }
    return { dailySeeds: Number(seeds.numDeletedRows), dailyTries };
  }

  /**
   * Deletes the attempts of `day` that have no score, or whose player finished nothing the next day. Returns
   * their count.
   */
  private async deleteAttemptsOutsideStreaks(day: string, lastSweepId: number): Promise<number> {
    const nextDayFinishers = this.database
      .selectFrom("daily_tries")
      .select("player")
      .where("day", "=", getNextDay(day))
      .where("score", "is not", null);
    const { numDeletedRows } = await this.database
      .deleteFrom("daily_tries")
      .where("day", "=", day)
      .where("sweep_id", "<=", lastSweepId)
      .where((row) => row("score", "is", null).or("player", "not in", nextDayFinishers))
      .executeTakeFirst();
    return Number(numDeletedRows);
  }

  private selectRanking(ranking: RankingKey): SelectQueryBuilder<Tables, "daily_tries", object> {
    return this.selectAttempts(ranking).where("assisted", "=", ranking.assisted);
  }

  private selectAttempts({ day, mode }: ChallengeKey): SelectQueryBuilder<Tables, "daily_tries", object> {
    return this.database.selectFrom("daily_tries").where("day", "=", day).where("mode", "=", mode);
  }
}
