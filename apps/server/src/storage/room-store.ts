import { sql } from "kysely";
import type { Database } from "./database";
import { CURRENT_SWEEP_ID } from "./expiry";
import { type LeaseCredentials, LostLeaseError } from "./leases";
import { Batcher } from "./batcher";
import { retryOnCorruption } from "./errors";

/** An encoded room. `persistence/room-format.ts` defines the encoding. */
export interface StoredRoom {
  readonly format: number;
  readonly snapshot: Buffer;
  /** The append-only part of a game, with one entry per save. */
  readonly journal: readonly Buffer[];
}

type RoomUpdate = Pick<StoredRoom, "journal"> & Partial<StoredRoom>;

/** A change to one room. */
interface RoomSave extends RoomUpdate {
  readonly lease: LeaseCredentials;
  /** Whether it replaces everything stored under its code. */
  readonly replaces: boolean;
  /** The number of journal entries that precede its own. */
  readonly entries: number;
}

/**
 * Returns the saves that were written; the others expected a different journal length. Saves without a
 * snapshot, which are nearly all, share two statements and do not touch the large `rooms` rows.
 */
async function writeSaves(transaction: Database, saves: readonly RoomSave[]): Promise<RoomSave[]> {
  const lengths = await readJournalLengths(transaction, saves);
  const applicable = saves.filter(
    ({ lease, replaces, entries }) => replaces || lengths.get(lease.code) === entries,
  );
  for (const save of applicable) await writeSnapshot(transaction, save);
  const rows = applicable.flatMap(({ lease: { code }, entries, journal }) =>
    journal.map((entry, index) => ({ code, position: entries + index, entry })),
  );
  if (rows.length > 0) await transaction.insertInto("room_journal").values(rows).execute();
  return applicable;
}

/** By code, for the rooms that exist. */
async function readJournalLengths(
  transaction: Database,
  saves: readonly RoomSave[],
): Promise<Map<string, number>> {
  if (saves.length === 0) return new Map();
  const codes = saves.map(({ lease }) => lease.code);
  const last = sql<number | null>`(select max(position) from room_journal where code = rooms.code)`.as(
    "last",
  );
  const rows = await transaction
    .selectFrom("rooms")
    .select(["code", last])
    .where("code", "in", codes)
    .execute();
  return new Map(rows.map(({ code, last }) => [code, (last ?? -1) + 1]));
}

async function writeSnapshot(transaction: Database, save: RoomSave): Promise<void> {
  const { lease, format, snapshot, entries, journal } = save;
  if (format === undefined || !snapshot) return;
  const { code } = lease;
  const room = {
    format,
    snapshot,
    entries: entries + journal.length,
    saved_at: Date.now(),
    sweep_id: CURRENT_SWEEP_ID,
  };
  await transaction
    .insertInto("rooms")
    .values({ code, ...room })
    .onConflict((conflict) =>
      conflict.column("code").doUpdateSet(({ ref }) => ({ ...room, snapshot: ref("excluded.snapshot") })),
    )
    .execute();
  if (save.replaces) await transaction.deleteFrom("room_journal").where("code", "=", code).execute();
}

/**
 * Far fewer than the number of codes, so that an unused code is easy to find. Beyond it, the oldest rooms are
 * deleted early.
 */
const MAX_SAVED_ROOMS = 100_000;
/** Below both databases' limit on parameters per statement. */
const DELETE_BATCH_SIZE = 10_000;

/** Returns those `leases` that are valid and stay valid until the transaction ends. */
type LockLeases = (
  transaction: Database,
  leases: readonly LeaseCredentials[],
) => Promise<readonly LeaseCredentials[]>;

type SaveOutcome = "saved" | "noSuchJournal" | "leaseLost";

/**
 * Stores saved rooms by code until they expire. A snapshot and its journal change atomically, and only while
 * the lease is valid. Concurrent saves share a transaction.
 */
export class RoomStore {
  private readonly batcher = new Batcher((saves: readonly RoomSave[]) => this.commit(saves));

  private constructor(
    private readonly database: Database,
    private readonly lockLeases: LockLeases,
    /** Cached in memory, so that a new room gets a unique code even while the database is failing. */
    private readonly codes?: Set<string>,
  ) {}

  /** For a database that no other process writes to. */
  static async open(database: Database): Promise<RoomStore> {
    const rows = await database.selectFrom("rooms").select("code").execute();
    return new RoomStore(database, lockDatabase, new Set(rows.map(({ code }) => code)));
  }

  static createShared(database: Database, lockLeases: LockLeases): RoomStore {
    return new RoomStore(database, lockLeases);
  }

  async has(code: string): Promise<boolean> {
    if (this.codes) return this.codes.has(code);
    const room = this.database.selectFrom("rooms").select("code").where("code", "=", code);
    return (await room.executeTakeFirst()) !== undefined;
  }

  load(code: string): Promise<StoredRoom | undefined> {
    return retryOnCorruption(() => this.read(code));
  }

  private read(code: string): Promise<StoredRoom | undefined> {
    return this.database.transaction().execute(async (transaction) => {
      const room = await transaction
        .selectFrom("rooms")
        .select(["format", "snapshot"])
        .where("code", "=", code)
        .executeTakeFirst();
      if (!room) return undefined;
      const rows = await transaction
        .selectFrom("room_journal")
        .select(["position", "entry"])
        .where("code", "=", code)
        .orderBy("position")
        .execute();
      // Entries after a gap cannot be used.
      const contiguousRows = rows.filter(({ position }, index) => position === index);
      const journal = contiguousRows.map(({ entry }) => Buffer.from(entry));
      return { format: room.format, snapshot: Buffer.from(room.snapshot), journal };
    });
  }

  /** Saves a complete room, replacing anything stored under its code. */
  async replace(lease: LeaseCredentials, room: StoredRoom): Promise<void> {
    await this.save({ lease, ...room, replaces: true, entries: 0 });
    this.codes?.add(lease.code);
  }

  /**
   * Appends to a journal of `entryCount` entries, and replaces the snapshot if one is given. Returns false,
   * changing nothing, if there is no such journal.
   */
  append(lease: LeaseCredentials, entryCount: number, addition: RoomUpdate): Promise<boolean> {
    return this.save({ lease, ...addition, replaces: false, entries: entryCount });
  }

  /** The room must not be open in any process, which would save it again. */
  async delete(code: string): Promise<void> {
    await this.database.transaction().execute(async (transaction) => {
      for (const table of ["rooms", "room_journal"] as const)
        await transaction.deleteFrom(table).where("code", "=", code).execute();
    });
    this.codes?.delete(code);
  }

  private async save(save: RoomSave): Promise<boolean> {
    const outcome = await this.batcher.add(save);
    if (outcome === "leaseLost")
      throw new LostLeaseError(`Another process has taken room ${save.lease.code}.`);
    return outcome === "saved";
  }

  private commit(saves: readonly RoomSave[]): Promise<SaveOutcome[]> {
    return this.database.transaction().execute(async (transaction) => {
      const held = await this.lockLeases(
        transaction,
        saves.map(({ lease }) => lease),
      );
      const allowed = saves.filter(({ lease }) => held.includes(lease));
      const saved = await writeSaves(transaction, allowed);
      return saves.map((save) => {
        if (!allowed.includes(save)) return "leaseLost";
        return saved.includes(save) ? "saved" : "noSuchJournal";
      });
    });
  }

  /**
   * Deletes the rooms with a `sweep_id` up to `lastSweepId`, and the oldest beyond `MAX_SAVED_ROOMS`. Returns
   * their count.
   */
  async sweep(lastSweepId: number): Promise<number> {
    const deleted = await this.database.transaction().execute(async (transaction) => {
      const excess = transaction
        .selectFrom("rooms")
        .select(["sweep_id", "saved_at"])
        .orderBy("sweep_id", "desc")
        .orderBy("saved_at", "desc")
        .limit(1)
        .offset(MAX_SAVED_ROOMS);
      const newestExcess = await excess.executeTakeFirst();
      const last =
        newestExcess && newestExcess.sweep_id > lastSweepId
          ? newestExcess
          : { sweep_id: lastSweepId, saved_at: Number.MAX_SAFE_INTEGER };
      // Another process may renew a room meanwhile, so only the journals of those that did go are deleted.
      const rows = await transaction
        .deleteFrom("rooms")
        .where(({ eb, refTuple, tuple }) =>
          eb(refTuple("sweep_id", "saved_at"), "<=", tuple(last.sweep_id, last.saved_at)),
        )
        .returning("code")
        .execute();
      const codes = rows.map(({ code }) => code);
      for (let first = 0; first < codes.length; first += DELETE_BATCH_SIZE) {
        const batch = codes.slice(first, first + DELETE_BATCH_SIZE);
        await transaction.deleteFrom("room_journal").where("code", "in", batch).execute();
      }
      return codes;
    });
    for (const code of deleted) this.codes?.delete(code);
    return deleted.length;
  }
}

/**
 * SQLite waits for another program's lock only if a transaction starts with a write, so this runs a no-op
 * write.
 */
async function lockDatabase(
  transaction: Database,
  leases: readonly LeaseCredentials[],
): Promise<readonly LeaseCredentials[]> {
  await sql`delete from leases where false`.execute(transaction);
  return leases;
}
