import { existsSync, mkdtempSync, statSync } from "node:fs";
import { access, constants, mkdir, open } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Logger } from "pino";
import { checkpointLongLog, SqliteFile, syncLog, withConnection } from "./sqlite";
import { Batcher } from "../batcher";
import { type Database, DATABASE_FILE } from "../database";
import {
  DatabaseFiles,
  DirectoryLock,
  getTimestampedPath,
  type PopulateDatabase,
  writeDatabase,
} from "./database-files";
import { DirectoryInUseError, isCorruption, UnsavedChangesError } from "../errors";
import { PRIVATE_DIRECTORY_MODE, PRIVATE_FILE_MODE, restrictToOwner } from "./permissions";
import { isDamaged, salvageDatabase } from "./salvage";

const CHECK_INTERVAL_MS = 500;
/** A repair blocks play, so a failed one is followed by a backoff of this multiple of its duration. */
const BACKOFF_FACTOR = 20;

/** One server's SQLite database directory. The database is rebuilt if corrupt, and rewritten if deleted. */
export class DataDirectory {
  /** Incremented each time the database is rebuilt, after which it may lack earlier writes. */
  generation = 0;
  private sqlite!: SqliteFile;
  private lock: DirectoryLock;
  private readonly files: DatabaseFiles;
  private hasDetectedDamage = false;
  private damagedOriginal: string | undefined;
  /** Why the last repair failed. */
  private repairError: string | undefined;
  private backoffUntil = 0;
  private checkTimer: NodeJS.Timeout | undefined;
  private readonly logSyncs = new Batcher<void, void>(async (requests) => {
    await syncLog(this.files.path);
    return [...requests];
  });

  private constructor(
    private readonly path: string,
    private readonly log: Logger,
  ) {
    this.lock = new DirectoryLock(path);
    this.files = new DatabaseFiles(path);
  }

  /** Creates the directory and its database if necessary, and locks out other servers until `close`. */
  static async open(path: string, log: Logger): Promise<DataDirectory> {
    await makeWritable(path);
    const directory = new DataDirectory(path, log);
    try {
      await directory.openDatabase();
      return directory;
    } catch (error) {
      directory.lock.release();
      throw error;
    }
  }

  get database(): Database {
    return this.sqlite.database;
  }

  /** "repaired" lasts until the operator removes the damaged original or restarts the server. */
  get problem(): "failing" | "repaired" | undefined {
    if (this.repairError !== undefined) return "failing";
    return this.damagedOriginal !== undefined && existsSync(this.damagedOriginal) ? "repaired" : undefined;
  }

  /** Resolves once every earlier commit is on the disk. Concurrent calls share one sync. */
  syncToDisk(): Promise<void> {
    return this.logSyncs.add();
  }

  /** Repairs the database if necessary and checkpoints its log, between two transactions. */
  check(): Promise<void> {
    return this.database.connection().execute(async () => {
      const start = performance.now();
      try {
        await this.repair();
        await checkpointLongLog(this.files.path);
        this.repairError = undefined;
      } catch (error) {
        this.backoffUntil = performance.now() + BACKOFF_FACTOR * (performance.now() - start);
        this.recordRepairError(error);
      }
    });
  }

  /** Throws an `UnsavedChangesError` if the next start would not find this database. */
  async close(): Promise<void> {
    clearInterval(this.checkTimer);
    this.sqlite.onCorruption = undefined;
    try {
      await this.check();
      if (this.files.areInPlace) return;
      const outcome = await this.writeRescueCopy();
      throw new UnsavedChangesError(
        `Stopped with changes unsaved, since the database has gone from ${this.path}. ${outcome}`,
      );
    } finally {
      await this.database.destroy();
      this.lock.release();
    }
  }

  private async openDatabase(): Promise<void> {
    const { path } = this.files;
    if (statSync(path, { throwIfNoEntry: false })?.size === 0)
      this.log.warn(`${path} is empty. If it held rooms or replays, stop the server and restore a backup`);
    // SQLite would open a read-only file without complaint, and fail only when the first game ends.
    await (await open(path, "a", PRIVATE_FILE_MODE)).close();
    await restrictToOwner(this.path, this.log);
    if (isDamaged(path))
      await this.rebuild((draft) => withConnection(path, (source) => salvageDatabase(source, draft)));
    this.sqlite = await SqliteFile.open(path);
    this.files.track();
    this.sqlite.onCorruption = () => {
      this.hasDetectedDamage = true;
      this.checkUnlessBackingOff();
    };
    this.checkTimer = setInterval(() => this.checkUnlessBackingOff(), CHECK_INTERVAL_MS).unref();
  }

  private checkUnlessBackingOff(): void {
    if (performance.now() >= this.backoffUntil) void this.check();
  }

  private async repair(): Promise<void> {
    const { files } = this;
    if (!this.lock.isHeld) await this.reacquireLock();
    if (files.areReplaced) throw new Error(`another ${DATABASE_FILE} is in its place`);
    if (!files.areInPlace) {
      const counts = await files.replace(this.copyOpenDatabase);
      this.log.error(
        counts,
        `The database was deleted or moved from ${this.path}, and has been written back. Stop the server before you move or delete its data`,
      );
    } else if (this.detectDamage()) {
      await this.rebuild(this.copyOpenDatabase);
    } else {
      return;
    }
    this.sqlite.reopen();
    files.track();
    this.hasDetectedDamage = false;
    this.generation++;
  }

  private detectDamage(): boolean {
    try {
      return this.hasDetectedDamage || this.files.wereTruncated(this.sqlite.connection);
    } catch (error) {
      if (isCorruption(error)) return true;
      throw error;
    }
  }

  private async reacquireLock(): Promise<void> {
    await makeWritable(this.path);
    const staleLock = this.lock;
    this.lock = new DirectoryLock(this.path);
    staleLock.release();
    await restrictToOwner(this.path, this.log);
  }

  private readonly copyOpenDatabase: PopulateDatabase = (file) =>
    salvageDatabase(this.sqlite.connection, file);

  private async rebuild(populate: PopulateDatabase): Promise<void> {
    const original = getTimestampedPath(this.path, "damaged");
    const counts = await this.files.replace(populate, original);
    this.damagedOriginal = original;
    this.log.error(
      counts,
      `The database was damaged, and has been rebuilt from what could be read. Check the disk, and restore a backup if you need what is lost. Then delete the original, ${original}`,
    );
  }

  private recordRepairError(error: unknown): void {
    const repairError =
      error instanceof DirectoryInUseError
        ? "another server has taken the directory"
        : (error as Error).message;
    if (repairError !== this.repairError)
      this.log.error(
        `The database in ${this.path} has gone or is damaged, and cannot be written back: ${repairError}. Play goes on. Put that right before you stop this server, and it will save everything`,
      );
    this.repairError = repairError;
  }

  /** Returns a message that gives the copy's path, or the reason that there is none. */
  private async writeRescueCopy(): Promise<string> {
    const copyInto = async (directory: string): Promise<string> => {
      const file = getTimestampedPath(directory, "rescued");
      await writeDatabase(file, this.copyOpenDatabase);
      return `Its rooms and replays are in ${file}. To use them, put that file in an empty data directory as ${DATABASE_FILE}.`;
    };
    return copyInto(this.path)
      .catch(() => copyInto(mkdtempSync(join(tmpdir(), "peaches-"))))
      .catch((error: Error) => `No copy of it could be written: ${error.message}.`);
  }
}

async function makeWritable(directory: string): Promise<void> {
  await mkdir(directory, { recursive: true, mode: PRIVATE_DIRECTORY_MODE });
  await access(directory, constants.W_OK);
}
