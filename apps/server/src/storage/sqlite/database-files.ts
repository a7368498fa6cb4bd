import { type BigIntStats, existsSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { DirectoryInUseError, getErrorCode } from "../errors";
import { connectSqlite, selectColumn, type SqliteConnection } from "./sqlite";
import { DATABASE_FILE } from "../database";
import { createEmptyDatabase, type SalvageCounts } from "./salvage";

/** Tracks the inode at a path, because an open file keeps working after it is deleted. */
class TrackedFile {
  private readonly initialStats: BigIntStats | undefined;

  constructor(private readonly path: string) {
    this.initialStats = this.readStats();
  }

  /** False if the file was deleted, moved or replaced, or is inaccessible. */
  get isInPlace(): boolean {
    const stats = this.readStats();
    return stats?.ino === this.initialStats?.ino && stats?.dev === this.initialStats?.dev;
  }

  private readStats(): BigIntStats | undefined {
    try {
      return statSync(this.path, { bigint: true });
    } catch {
      return undefined;
    }
  }
}

const LOCK_FILE = "peaches.lock";

/**
 * Locks other servers out of a directory. Node cannot lock a file, but SQLite can, and the operating system
 * releases the lock however the process ends.
 */
export class DirectoryLock {
  private readonly connection: SqliteConnection;
  private readonly file: TrackedFile;

  /** Throws a `DirectoryInUseError` if another server holds the lock. */
  constructor(directory: string) {
    const path = join(directory, LOCK_FILE);
    try {
      this.connection = connectSqlite(
        path,
        "PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE",
      );
    } catch (error) {
      if (getErrorCode(error) !== "SQLITE_BUSY") throw error;
      throw new DirectoryInUseError(
        `The data directory ${directory} is in use by another server. Choose another with --data.`,
      );
    }
    this.file = new TrackedFile(path);
  }

  /** A lock on a deleted file excludes nobody. */
  get isHeld(): boolean {
    return this.file.isInPlace;
  }

  release(): void {
    this.connection.close();
  }
}

/** The file name suffixes of a database, its write-ahead log and the log's index. */
const FILE_SUFFIXES = ["", "-wal", "-shm"];

/** Populates the empty database at `file`. */
export type PopulateDatabase = (file: string) => SalvageCounts;

/** Such as `peaches.damaged-2030-01-31T12-00-00-000Z.sqlite`. */
export function getTimestampedPath(directory: string, label: string): string {
  return join(directory, `peaches.${label}-${new Date().toISOString().replace(/[:.]/g, "-")}.sqlite`);
}

/** Deletes `file` on failure, such as a full disk. */
export async function writeDatabase(file: string, populate: PopulateDatabase): Promise<SalvageCounts> {
  try {
    await createEmptyDatabase(file);
    return populate(file);
  } catch (error) {
    rmSync(file, { force: true });
    throw error;
  }
}

/** The files of a directory's database. */
export class DatabaseFiles {
  readonly path: string;
  private trackedFiles: TrackedFile[] = [];
  private lastSize = 0;

  constructor(directory: string) {
    this.path = join(directory, DATABASE_FILE);
  }

  /** Call once a connection has opened the files. */
  track(): void {
    this.trackedFiles = FILE_SUFFIXES.map((suffix) => new TrackedFile(this.path + suffix));
    this.lastSize = statSync(this.path).size;
  }

  get areInPlace(): boolean {
    return this.trackedFiles.every((file) => file.isInPlace);
  }

  /** Whether a different file is now at the database's path. */
  get areReplaced(): boolean {
    return !this.trackedFiles[0]?.isInPlace && existsSync(this.path);
  }

  /** A connection would not detect truncation while the missing pages are in its cache. */
  wereTruncated(connection: SqliteConnection): boolean {
    const { size } = statSync(this.path);
    if (size < this.lastSize) {
      // `VACUUM` shrinks a database too.
      const [expectedSize] = selectColumn(
        connection.prepare("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"),
      );
      if (size < Number(expectedSize)) return true;
    }
    this.lastSize = size;
    return false;
  }

  /**
   * Replaces the files only once the new database is complete. The old ones are moved to `backupPath` if
   * given, or deleted.
   */
  async replace(populate: PopulateDatabase, backupPath?: string): Promise<SalvageCounts> {
    const temporaryPath = `${this.path}.new`;
    const counts = await writeDatabase(temporaryPath, populate);
    for (const suffix of FILE_SUFFIXES) {
      const old = this.path + suffix;
      if (backupPath && existsSync(old)) renameSync(old, backupPath + suffix);
      else rmSync(old, { force: true });
    }
    renameSync(temporaryPath, this.path);
    return counts;
  }
}
