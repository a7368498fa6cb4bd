import { resolve } from "node:path";
import { pluralize } from "@peaches/rules";
import type { Logger } from "pino";
import type { StorageBackend, StorageUsage } from "./backend";
import { DailyStore } from "./daily-store";
import { DataDirectory } from "./sqlite/data-directory";
import type { Database } from "./database";
import { createDirectoryError, UnsavedChangesError } from "./errors";
import { createLocalLeases, type LeaseStore } from "./leases";
import { ClassroomStore } from "./projects/classroom-store";
import { FileStore } from "./projects/file-store";
import { LinkStore } from "./projects/link-store";
import { PlayStore } from "./projects/play-store";
import { ProjectDeleter } from "./projects/project-deleter";
import { ProjectHealth } from "./projects/project-health";
import { ProjectReader } from "./projects/project-reader";
import { ProjectStore } from "./projects/project-store";
import { SubmissionStore } from "./projects/submission-store";
import { WallStore } from "./projects/wall-store";
import { ReplayStore } from "./replay-store";
import { RoomStore } from "./room-store";
import { IN_MEMORY, SqliteFile } from "./sqlite/sqlite";
import { readSqliteUsage } from "./sqlite/usage";
import { readKeepDays, Sweeper } from "./sweeper";
import { RetryingWriter } from "./retrying-writer";

export interface StorageOptions {
  /** The PostgreSQL URL. */
  readonly database?: string;
  /** This process's address, published to the other processes that share PostgreSQL. */
  readonly publicAddress?: string;
  /** For SQLite. With neither this nor a `database`, everything is kept in memory until the server stops. */
  readonly dataDirectory?: string;
  /** How long replays are kept. It is stored, and stays in force at a later start that omits it. */
  readonly keepDays?: number;
}

/** All of a server's persistent data. */
export interface Storage extends Pick<DataDirectory, "generation" | "problem"> {
  readonly replays: ReplayStore;
  readonly rooms: RoomStore;
  readonly daily: DailyStore;
  readonly links: LinkStore;
  readonly projectReader: ProjectReader;
  readonly projects: ProjectStore;
  readonly files: FileStore;
  readonly classrooms: ClassroomStore;
  readonly projectDeleter: ProjectDeleter;
  readonly submissions: SubmissionStore;
  readonly plays: PlayStore;
  readonly walls: WallStore;
  readonly projectHealth: ProjectHealth;
  readonly leases: LeaseStore;
  /** Every write of a room or a replay goes through it, so it knows whether storage is failing. */
  readonly writer: RetryingWriter;
  readUsage(): Promise<StorageUsage>;
  /** Resolves once every earlier commit would survive a power cut. PostgreSQL ensures that at each commit. */
  syncToDisk(): Promise<void>;
  /** Nothing is deleted, and `keepDays` is not stored, before this. Call it once the server's start can no longer fail. */
  startSweeping(): Promise<void>;
  /** Closes everything, then throws an `UnsavedChangesError` if any change was not saved. */
  close(): Promise<void>;
}

export async function openStorage(options: StorageOptions, log: Logger): Promise<Storage> {
  const writer = new RetryingWriter(log);
  const { database, directory, rooms, leases, storedKeepDays, readUsage } = await openBackend(
    options,
    writer,
    log,
  );
  const replays = new ReplayStore(database, writer, options.keepDays ?? storedKeepDays, log);
  const daily = new DailyStore(database, writer);
  // A stopped process's leases would otherwise block the first requests for its rooms.
  await writer.runMaintenance("sweep", () => leases.sweep());
  const projectDeleter = new ProjectDeleter(database);
  const stores = { replays, rooms, daily, projectDeleter, leases, writer };
  const sweeper = new Sweeper(database, stores, options.keepDays, log);
  return {
    replays,
    rooms,
    daily,
    links: new LinkStore(database),
    projectReader: new ProjectReader(database),
    projects: new ProjectStore(database),
    files: new FileStore(database),
    classrooms: new ClassroomStore(database),
    projectDeleter,
    submissions: new SubmissionStore(database),
    plays: new PlayStore(database),
    walls: new WallStore(database),
    projectHealth: new ProjectHealth(),
    leases,
    writer,
    get generation() {
      return directory?.generation ?? 0;
    },
    get problem() {
      return writer.isFailing || leases.isFailing ? "failing" : directory?.problem;
    },
    readUsage,
    syncToDisk: async () => directory?.syncToDisk(),
    startSweeping: () => sweeper.start(),
    async close() {
      sweeper.stop();
      await directory?.check();
      const unsaved = await writer.close();
      await leases.close();
      await (directory ? directory.close() : database.destroy());
      if (!unsaved) return;
      throw new UnsavedChangesError(
        `Stopped with changes unsaved: ${pluralize(unsaved.count, "room or replay", "rooms or replays")} could not be written (${unsaved.cause}). Put that right before the next start. Rooms will resume from their last save.`,
      );
    },
  };
}

async function openBackend(
  options: StorageOptions,
  writer: RetryingWriter,
  log: Logger,
): Promise<StorageBackend> {
  if (options.database) {
    const { openPostgres } = await import("./postgres/postgres");
    return openPostgres(options.database, options.publicAddress, writer, log);
  }
  if (options.dataDirectory === undefined)
    return createLocalBackend((await SqliteFile.open(IN_MEMORY)).database);
  const path = resolve(options.dataDirectory);
  let directory: DataDirectory | undefined;
  try {
    directory = await DataDirectory.open(path, log);
    return { ...(await createLocalBackend(directory.database, path)), directory };
  } catch (error) {
    await directory?.close();
    throw createDirectoryError(path, error);
  }
}

async function createLocalBackend(database: Database, directoryPath?: string): Promise<StorageBackend> {
  const rooms = await RoomStore.open(database);
  return {
    database,
    rooms,
    leases: createLocalLeases(),
    storedKeepDays: await readKeepDays(database),
    readUsage: () => readSqliteUsage(database, directoryPath),
  };
}
