import { PROJECT_LIMITS } from "@peaches/protocol/projects";
import type { Logger } from "pino";
import type { DailyStore } from "./daily-store";
import type { Database } from "./database";
import { findExpiredSweepId, NO_SWEEP_ID } from "./expiry";
import type { LeaseStore } from "./leases";
import type { Tables } from "./migrations";
import type { ProjectDeleter } from "./projects/project-deleter";
import type { ReplayStore } from "./replay-store";
import {
  DAILY_KEEP_DAYS,
  DAY_MS,
  HOUR_MS,
  KEEP_DAYS,
  ROOM_KEEP_HOURS,
  SWEEP_INTERVAL_MS,
  UNKNOWN_KEEP_DAYS,
} from "./retention";
import type { RoomStore } from "./room-store";
import type { RetryingWriter } from "./retrying-writer";

interface Stores {
  readonly replays: ReplayStore;
  readonly rooms: RoomStore;
  readonly daily: DailyStore;
  readonly projectDeleter: ProjectDeleter;
  readonly leases: LeaseStore;
  readonly writer: RetryingWriter;
}

type StoredSweep = Tables["sweeps"];

/** Deletes expired data at intervals, and records each sweep, since `expiry.ts` derives ages from those records. */
export class Sweeper {
  private timer: NodeJS.Timeout | undefined;
  /** This process's last sweep, with the time of it by the monotonic clock. */
  private previous: { readonly uptimeMs: number; readonly monotonicMs: number } | undefined;

  constructor(
    private readonly database: Database,
    private readonly stores: Stores,
    /** The host's `--keep-days`, until it has been stored. Without one, the stored value stays in force. */
    private newKeepDays: number | undefined,
    private readonly log: Logger,
  ) {}

  /** Resolves once the first sweep has succeeded or failed. */
  async start(): Promise<void> {
    const runSweep = (): Promise<boolean> => this.stores.writer.runMaintenance("sweep", () => this.sweep());
    this.timer ??= setInterval(() => void runSweep(), SWEEP_INTERVAL_MS).unref();
    await runSweep();
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private async sweep(): Promise<void> {
    const { replays, rooms, daily, projectDeleter, leases } = this.stores;
    const sweeps = await this.database.selectFrom("sweeps").selectAll().orderBy("id").execute();
    const current = await this.recordSweep(sweeps.at(-1));
    sweeps.push(current);
    const findExpired = (days: number): number => findExpiredSweepId(sweeps, days * DAY_MS);

    replays.keepDays = current.keep_days ?? KEEP_DAYS.default;
    const isKeepingOldReplays = current.keep_days === null && findExpired(UNKNOWN_KEEP_DAYS) === NO_SWEEP_ID;
    const dailySweepId = findExpired(DAILY_KEEP_DAYS);
    const deleted = {
      replays: await replays.sweep(isKeepingOldReplays ? 1 : 0, findExpired(replays.keepDays)),
      rooms: await rooms.sweep(findExpiredSweepId(sweeps, ROOM_KEEP_HOURS * HOUR_MS)),
      ...(await daily.sweep(dailySweepId)),
      ...(await projectDeleter.sweep(findExpired(PROJECT_LIMITS.keepDays))),
    };
    if (Object.values(deleted).some((rowCount) => rowCount > 0))
      this.log.info({ ...deleted, keepDays: replays.keepDays }, "Deleted expired data");
    await leases.sweep();
    await this.deleteUnusedSweeps(dailySweepId);
  }

  private async recordSweep(latest: StoredSweep | undefined): Promise<StoredSweep> {
    const { previous } = this;
    const monotonicMs = performance.now();
    const ownUptimeMs = previous ? previous.uptimeMs + Math.round(monotonicMs - previous.monotonicMs) : 0;
    const sweep = {
      id: (latest?.id ?? 0) + 1,
      swept_at: Date.now(),
      // The processes of a cluster run at the same time, so their uptimes must not be added.
      uptime_ms: Math.max(ownUptimeMs, latest?.uptime_ms ?? 0),
      keep_days: this.newKeepDays ?? latest?.keep_days ?? null,
    };
    // Another process may have taken this `id` meanwhile. Its record serves as well, except for a new `keep_days`.
    await this.database
      .insertInto("sweeps")
      .values(sweep)
      .onConflict((conflict) =>
        this.newKeepDays === undefined
          ? conflict.column("id").doNothing()
          : conflict.column("id").doUpdateSet({ keep_days: this.newKeepDays }),
      )
      .execute();
    this.previous = { uptimeMs: sweep.uptime_ms, monotonicMs };
    this.newKeepDays = undefined;
    if (latest && sweep.swept_at < latest.swept_at - SWEEP_INTERVAL_MS) {
      const previousTime = new Date(latest.swept_at).toISOString();
      this.log.warn({ previousTime }, "The system clock has gone back since the last sweep");
    }
    return sweep;
  }

  /** Only replays and projects need records from before `dailySweepId`, since rooms expire sooner than daily attempts. */
  private async deleteUnusedSweeps(dailySweepId: number): Promise<void> {
    const { database } = this;
    const oldestReplay = database.selectFrom("replays").select("sweep_id").orderBy("sweep_id").limit(1);
    const replaySweepId = (await oldestReplay.executeTakeFirst())?.sweep_id ?? dailySweepId;
    const projectSweepId = await this.stores.projectDeleter.findOldestSweepId();
    const oldestSweepId = Math.min(dailySweepId, replaySweepId, projectSweepId);
    await database.deleteFrom("sweeps").where("id", "<", oldestSweepId).execute();
  }
}

/** The `--keep-days` of the last server that started with one, or the default. */
export async function readKeepDays(database: Database): Promise<number> {
  const latest = database.selectFrom("sweeps").select("keep_days").orderBy("id", "desc").limit(1);
  return (await latest.executeTakeFirst())?.keep_days ?? KEEP_DAYS.default;
}
