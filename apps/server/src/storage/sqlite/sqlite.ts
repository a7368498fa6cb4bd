import { DatabaseSync, type SQLInputValue, type SQLOutputValue, type StatementSync } from "node:sqlite";
import { Kysely, SqliteDialect, type SqliteStatement } from "kysely";
import { LRUCache } from "lru-cache";
import { type Database, migrate } from "../database";
import { isCorruption } from "../errors";
import type { Tables } from "../migrations";
import { once } from "node:events";
import { statSync } from "node:fs";
import { open } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";

export const IN_MEMORY = ":memory:";
/** As a side effect, SQLite then reads a file that is shorter than its header says. */
export const TOLERATE_SHORT_FILE = "PRAGMA writable_schema = ON";
/**
 * How long to wait for another program, such as a backup, to release its lock. The wait blocks the event
 * loop.
 */
const BUSY_TIMEOUT_MS = 250;

/** At this log length SQLite checkpoints by itself, which blocks the event loop. See `checkpointLongLog`. */
const AUTOCHECKPOINT_PAGES = 10_000;

/** Preparing a short query takes longer than running it. A pragma is not cached, since it may act when prepared. */
const CACHEABLE_STATEMENT = /^(select|insert|update|delete|begin|commit)\b/;
const MAX_CACHED_STATEMENTS = 200;

export type SqliteConnection = DatabaseSync;

export function connectSqlite(file: string, pragmas: string): SqliteConnection {
  // Defensive mode ignores `writable_schema` and `journal_mode = OFF`.
  const connection = new DatabaseSync(file, { defensive: false });
  try {
    connection.exec(pragmas);
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

/** Runs `task` on a connection of its own to `file`, which may be truncated. An open transaction is rolled back. */
export function withConnection<Result>(file: string, task: (connection: SqliteConnection) => Result): Result {
  using connection = connectSqlite(file, `PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; ${TOLERATE_SHORT_FILE}`);
  // SQLite opens lazily. This read throws if `file` is not a database, which a salvage would take for an empty one.
  connection.exec("SELECT 1 FROM sqlite_schema LIMIT 1");
  return task(connection);
}

/** Runs `statement` and returns the first column of each row. */
export function selectColumn(statement: StatementSync, ...parameters: SQLInputValue[]): SQLOutputValue[] {
  return statement.all(...parameters).map((row) => Object.values(row)[0] ?? null);
}

/** Kysely passes parameters as one array, and asks whether a statement returns rows. */
function adaptStatement(statement: StatementSync): SqliteStatement {
  return {
    reader: statement.columns().length > 0,
    all: (parameters: readonly SQLInputValue[]) => statement.all(...parameters),
    run: (parameters: readonly SQLInputValue[]) => statement.run(...parameters),
    iterate: (parameters: readonly SQLInputValue[]) => statement.iterate(...parameters),
  };
}

/** A database in a file or in memory. The file can be replaced while `database` stays valid. */
export class SqliteFile {
  readonly database: Database;
  /** Called when a query detects corruption. */
  onCorruption?: (error: unknown) => void;
  private current: SqliteConnection;
  /** Left open, since closing one whose file was emptied would delete the log of the file that replaced it. */
  private readonly retired: SqliteConnection[] = [];
  private readonly statements = new LRUCache<string, SqliteStatement>({ max: MAX_CACHED_STATEMENTS });

  private constructor(private readonly path: string) {
    this.current = this.connect();
    const current = (): SqliteConnection => this.current;
    const dialect = new SqliteDialect({
      database: {
        prepare: (text) => this.prepare(text),
        // On a full disk SQLite rolls back by itself. Kysely must see that, or its own rollback fails and hides the cause.
        get inTransaction() {
          return current().isTransaction;
        },
        close: () => current().close(),
      },
    });
    this.database = new Kysely<Tables>({
      dialect,
      log: (event) => {
        if (event.level === "error" && isCorruption(event.error)) this.onCorruption?.(event.error);
      },
    });
  }

  /** Creates the database if necessary, and migrates it. */
  static async open(path: string): Promise<SqliteFile> {
    const file = new SqliteFile(path);
    try {
      await migrate(file.database);
      return file;
    } catch (error) {
      file.current.close();
      throw error;
    }
  }

  /** The connection keeps reading and writing a file that has been deleted or moved. */
  get connection(): SqliteConnection {
    return this.current;
  }

  /** Connects to the file that is now at the path. No transaction may be open. */
  reopen(): void {
    this.retired.push(this.current);
    this.current = this.connect();
    this.statements.clear();
  }

  private prepare(text: string): SqliteStatement {
    const statement = this.statements.get(text) ?? adaptStatement(this.current.prepare(text));
    if (CACHEABLE_STATEMENT.test(text)) this.statements.set(text, statement);
    return statement;
  }

  private connect(): SqliteConnection {
    // With a write-ahead log, a commit survives a killed process without waiting for the disk. The read opens the log.
    return connectSqlite(
      this.path,
      `PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = ${AUTOCHECKPOINT_PAGES}; PRAGMA user_version`,
    );
  }
}

/**
 * Does what `synchronous = FULL` adds to a commit, but off the event loop. SQLite holds no POSIX lock on the log, so
 * closing this descriptor releases none.
 */
export async function syncLog(path: string): Promise<void> {
  await using log = await open(`${path}-wal`, "r+");
  await log.datasync();
}

/** A write-ahead log that is longer than this is moved into the database. */
export const MAX_WAL_BYTES = 4 * 1024 * 1024;

/**
 * Source text, so that a bundle needs no second entry point. The first write to an empty log waits for the disk
 * too, so the worker makes one that changes nothing.
 */
const WORKER_SOURCE = `
  const { DatabaseSync } = require("node:sqlite");
  const connection = new DatabaseSync(require("node:worker_threads").workerData);
  try {
    connection.exec("PRAGMA wal_checkpoint(TRUNCATE); PRAGMA user_version = 0");
  } finally {
    connection.close();
  }`;

/**
 * Empties the log of the database at `path` if it exceeds `MAX_WAL_BYTES`. `node:sqlite` is synchronous, so a
 * worker thread waits for the disk in place of the event loop. No query may run meanwhile.
 */
export async function checkpointLongLog(path: string): Promise<void> {
  if (statSync(`${path}-wal`).size <= MAX_WAL_BYTES) return;
  // Without `mode=rw`, the worker would create an empty database in place of one that has just been deleted.
  const workerData = `${pathToFileURL(path).href}?mode=rw`;
  const worker = new Worker(WORKER_SOURCE, { eval: true, execArgv: [], workerData });
  // After a failure the log still holds every commit, and the next write reports the cause.
  await once(worker, "exit").catch(() => undefined);
}
