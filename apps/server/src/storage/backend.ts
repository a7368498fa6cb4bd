import type { DataDirectory } from "./sqlite/data-directory";
import type { Database } from "./database";
import type { LeaseStore } from "./leases";
import type { RoomStore } from "./room-store";

export interface StorageUsage {
  /** The size of the database. */
  readonly usedBytes: number;
  /** How much it can grow before its disk is full, or Infinity if that is unknown. */
  readonly freeBytes: number;
}

/** The parts of storage that differ between SQLite and PostgreSQL. */
export interface StorageBackend {
  readonly database: Database;
  readonly rooms: RoomStore;
  readonly leases: LeaseStore;
  readonly storedKeepDays: number;
  readonly directory?: DataDirectory;
  readUsage(): Promise<StorageUsage>;
}
