import { randomBytes } from "node:crypto";
import type { Logger } from "pino";
import type { Database } from "./database";
import { isCorruption, retryOnCorruption } from "./errors";
import { CURRENT_SWEEP_ID } from "./expiry";
import type { RetryingWriter } from "./retrying-writer";

const ID_BYTES = 16;
const ID_PATTERN = new RegExp(`^[0-9a-f]{${2 * ID_BYTES}}$`);
/** The memory limit for replays that wait for failing storage. Beyond it, the oldest are dropped. */
const MAX_UNWRITTEN_BYTES = 64 * 1024 * 1024;

/** Stores the replays of finished games under unguessable ids until they expire. */
export class ReplayStore {
  private readonly unwritten = new Map<string, Buffer>();

  constructor(
    private readonly database: Database,
    private readonly writer: RetryingWriter,
    /** Each sweep updates it, since another process of a cluster may have changed it. */
    public keepDays: number,
    private readonly log: Logger,
  ) {}

  /**
   * Returns the id immediately. The replay is served from memory until it has been written. With a `projectId`, it is
   * deleted with that project.
   */
  store(file: Promise<Uint8Array>, projectId?: string): string {
    const id = randomBytes(ID_BYTES).toString("hex");
    const buffered = file.then(
      (bytes) => this.buffer(id, Buffer.from(bytes)),
      (error: unknown) => this.log.error({ err: error }, "A replay could not be packed"),
    );
    void this.writer.write(id, () => buffered.then(() => this.write(id, projectId)));
    return id;
  }

  /** Waits until the write of replay `id` has succeeded or failed. */
  waitForWrite(id: string): Promise<void> {
    return this.writer.waitForKey(id);
  }

  /** Returns an empty buffer for a replay that was lost to corruption. */
  async find(id: string): Promise<Buffer | undefined> {
    // PostgreSQL fails on some text, such as a NUL.
    if (!ID_PATTERN.test(id)) return undefined;
    await this.waitForWrite(id);
    const unwritten = this.unwritten.get(id);
    if (unwritten) return unwritten;
    const query = this.database.selectFrom("replays").select("file").where("id", "=", id);
    try {
      const row = await retryOnCorruption(() => query.executeTakeFirst());
      return row && Buffer.from(row.file);
    } catch (error) {
      if (!isCorruption(error)) throw error;
      this.log.error({ err: error }, "A replay is damaged");
      return Buffer.alloc(0);
    }
  }

  /** Deletes the replays whose `sweep_id` is in the inclusive range, and returns their count. */
  async sweep(firstSweepId: number, lastSweepId: number): Promise<number> {
    const { numDeletedRows } = await this.database
      .deleteFrom("replays")
      .where((row) => row.between("sweep_id", firstSweepId, lastSweepId))
      .executeTakeFirst();
    return Number(numDeletedRows);
  }

  private buffer(id: string, file: Buffer): void {
    this.unwritten.set(id, file);
    let bytes = [...this.unwritten.values()].reduce((sum, { length }) => sum + length, 0);
    for (const [oldest, { length }] of this.unwritten) {
      if (bytes <= MAX_UNWRITTEN_BYTES) return;
      bytes -= length;
      this.unwritten.delete(oldest);
      this.writer.abandon(oldest);
      this.log.warn("A replay was dropped, since too many are waiting to be saved");
    }
  }

  private async write(id: string, projectId: string | undefined): Promise<void> {
    const file = this.unwritten.get(id);
    if (!file) return;
    if (projectId === undefined) await insertReplay(this.database, id, file);
    else
      await this.database
        .transaction()
        .execute((transaction) => insertProjectReplay(transaction, id, file, projectId));
    this.unwritten.delete(id);
  }
}

async function insertReplay(database: Database, id: string, file: Buffer): Promise<void> {
  await database
    .insertInto("replays")
    .values({ id, file, saved_at: Date.now(), sweep_id: CURRENT_SWEEP_ID })
    .onConflict((conflict) => conflict.column("id").doNothing())
    .execute();
}

/** Inserts nothing if the project has been deleted. */
async function insertProjectReplay(
  transaction: Database,
  id: string,
  file: Buffer,
  projectId: string,
): Promise<void> {
  // The no-op update locks the project against a concurrent deletion.
  const { numUpdatedRows } = await transaction
    .updateTable("projects")
    .set(({ ref }) => ({ version: ref("version") }))
    .where("id", "=", projectId)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return;
  await insertReplay(transaction, id, file);
  await transaction
    .insertInto("project_replays")
    .values({ project_id: projectId, replay_id: id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
