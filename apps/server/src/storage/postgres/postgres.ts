import {
  CompiledQuery,
  type DatabaseConnection,
  type DialectAdapter,
  type Driver,
  Kysely,
  PostgresAdapter,
  PostgresDialect,
  PostgresDriver,
  sql,
  type TransactionSettings,
} from "kysely";
import type { Logger } from "pino";
import pg from "pg";
import { SYSTEM_CLOCK } from "../../clock";
import { createServiceError } from "../../cluster-error";
import { type Database, migrate } from "../database";
import type { Tables } from "../migrations";
import { RoomStore } from "../room-store";
import { lockLeases, SharedLeases } from "./shared-leases";
import { readKeepDays } from "../sweeper";
import type { StorageBackend, StorageUsage } from "../backend";
import type { RetryingWriter } from "../retrying-writer";

/**
 * Keeps no session state, because a pooler such as PgBouncer may give each transaction a different session.
 * Settings and locks go in `preamble`, whose statements start every transaction.
 */
class SessionlessDialect extends PostgresDialect {
  constructor(
    private readonly pool: pg.Pool,
    private readonly preamble: readonly string[],
  ) {
    super({ pool });
  }

  override createDriver(): Driver {
    const { pool, preamble } = this;
    return new (class extends PostgresDriver {
      override async beginTransaction(
        connection: DatabaseConnection,
        settings: TransactionSettings,
      ): Promise<void> {
        await super.beginTransaction(connection, settings);
        for (const statement of preamble) await connection.executeQuery(CompiledQuery.raw(statement));
      }
    })({ pool });
  }

  /**
   * Kysely's migration lock is session-scoped, so it would leak in a pooled session and block every later
   * start.
   */
  override createAdapter(): DialectAdapter {
    return new (class extends PostgresAdapter {
      override async acquireMigrationLock(): Promise<void> {}
      override async releaseMigrationLock(): Promise<void> {}
    })();
  }
}

/** A process that freezes during a save must not keep its room locked beyond its lease. */
const SET_IDLE_TIMEOUT = "set local idle_in_transaction_session_timeout = '3s'";
/**
 * Serialises the migrations of processes that start concurrently. The key is the one that Kysely would lock.
 */
const ACQUIRE_MIGRATION_LOCK = "select pg_advisory_xact_lock(3853314791062309107)";

/** No query timeout: a migration may be slow, or wait for another process's. */
const MIGRATION_POOL: pg.PoolConfig = { max: 1, connectionTimeoutMillis: 5000 };
const HEARTBEAT_POOL: pg.PoolConfig = { max: 1, connectionTimeoutMillis: 2000, query_timeout: 2000 };
/** Room saves use one connection at a time, which leaves two for joins and replays. */
const MAIN_POOL: pg.PoolConfig = { max: 3, connectionTimeoutMillis: 10_000, query_timeout: 10_000 };

export function connectPostgres(url: string, config = MAIN_POOL, preamble = [SET_IDLE_TIMEOUT]): Database {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "peaches",
    keepAlive: true,
    ...config,
  });
  // An error with no listener would end the process. The query that uses the broken connection reports it.
  const ignore = (): void => undefined;
  pool.on("error", ignore).on("connect", (client) => {
    client.on("error", ignore).setTypeParser(pg.types.builtins.INT8, Number);
  });
  // A query that timed out still runs. If it was a `begin`, later writes would join a transaction that nobody commits.
  pool.on("release", (_error, client) => {
    if ("readyForQuery" in client && !client.readyForQuery) void client.end();
  });
  return new Kysely<Tables>({ dialect: new SessionlessDialect(pool, preamble) });
}

async function readUsage(database: Database): Promise<StorageUsage> {
  const size = sql<number>`pg_database_size(current_database())`.as("usedBytes");
  return { ...(await database.selectNoFrom(size).executeTakeFirstOrThrow()), freeBytes: Infinity };
}

/** Migrates the database, and registers this process among those that share it. */
export async function openPostgres(
  url: string,
  publicAddress: string | undefined,
  writer: RetryingWriter,
  log: Logger,
): Promise<StorageBackend> {
  const migrationDatabase = connectPostgres(url, MIGRATION_POOL, [SET_IDLE_TIMEOUT, ACQUIRE_MIGRATION_LOCK]);
  const heartbeatDatabase = connectPostgres(url, HEARTBEAT_POOL);
  const database = connectPostgres(url);
  try {
    await migrate(migrationDatabase);
    const storedKeepDays = await readKeepDays(migrationDatabase);
    const clock = SYSTEM_CLOCK;
    const leases = await SharedLeases.open({
      database,
      heartbeatDatabase,
      publicAddress,
      writer,
      clock,
      log,
    });
    return {
      database,
      leases,
      rooms: RoomStore.createShared(database, lockLeases),
      storedKeepDays,
      readUsage: () => readUsage(database),
    };
  } catch (error) {
    await heartbeatDatabase.destroy();
    throw createServiceError("PostgreSQL", url, error);
  } finally {
    await migrationDatabase.destroy();
  }
}
