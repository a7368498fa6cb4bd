import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Logger } from "pino";
import type { Clock } from "../../clock";
import type { Database } from "../database";
import type { Lease, LeaseCredentials, LeaseHolder, LeaseStore } from "../leases";
import { Heartbeat, selectLiveProcesses } from "./heartbeat";
import type { RetryingWriter } from "../retrying-writer";

interface SharedLeasesOptions {
  readonly database: Database;
  /** Used only for renewals, and closed with the lease store. */
  readonly heartbeatDatabase: Database;
  readonly publicAddress: string | undefined;
  readonly writer: RetryingWriter;
  readonly clock: Clock;
  readonly log: Logger;
}

/** Returns those `leases` that are still valid, and locks them until the transaction ends. */
export async function lockLeases(
  transaction: Database,
  leases: readonly LeaseCredentials[],
): Promise<LeaseCredentials[]> {
  const codes = leases.map(({ code }) => code);
  const rows = await transaction
    .selectFrom("leases")
    .select("token")
    .where("code", "in", codes)
    .forShare()
    .execute();
  return leases.filter((lease) => rows.some(({ token }) => token === lease.token));
}

/**
 * Leases in PostgreSQL. A lease can be taken over once its holder has expired, and permits saves until then.
 */
export class SharedLeases implements LeaseStore {
  readonly ownId = randomUUID();
  private readonly held = new Set<Lease>();
  private readonly heartbeat: Heartbeat;
  private readonly database: Database;
  private readonly writer: RetryingWriter;

  private constructor({
    database,
    heartbeatDatabase,
    publicAddress,
    writer,
    clock,
    log,
  }: SharedLeasesOptions) {
    this.database = database;
    this.writer = writer;
    const self = { id: this.ownId, address: publicAddress ?? null };
    this.heartbeat = new Heartbeat(self, heartbeatDatabase, clock, log, () => this.expireAll());
  }

  static async open(options: SharedLeasesOptions): Promise<SharedLeases> {
    const leases = new SharedLeases(options);
    await leases.heartbeat.start();
    return leases;
  }

  get isFailing(): boolean {
    return this.heartbeat.isFailing || !this.heartbeat.isCurrent;
  }

  get addresses(): string[] {
    return this.heartbeat.liveProcesses.flatMap(({ address }) => address ?? []);
  }

  listPeers(): Promise<LeaseHolder[]> {
    return selectLiveProcesses(this.database).where("id", "!=", this.ownId).execute();
  }

  async findHolder(code: string): Promise<string | undefined> {
    const holder = this.database.selectFrom("leases").select("holder").where("code", "=", code);
    return (await selectLiveProcesses(this.database).where("id", "=", holder).executeTakeFirst())?.id;
  }

  async claim(code: string): Promise<Lease | undefined> {
    if (this.isFailing)
      throw new Error(`Cannot claim room ${code}: this process's leases are not being renewed.`);
    const token = randomUUID();
    const lease = this.createLease(code, token);
    this.held.add(lease);
    try {
      if (await this.insert(code, token)) return lease;
      this.held.delete(lease);
      return undefined;
    } catch (error) {
      // The claim may have been committed even though its response was lost.
      lease.release();
      throw error;
    }
  }

  /** A process gets a day to recover and make its final saves. */
  async sweep(): Promise<void> {
    const { database } = this;
    await database
      .deleteFrom("processes")
      .where("expires_at", "<", sql<Date>`now() - interval '1 day'`)
      .execute();
    await database
      .deleteFrom("leases")
      .where("holder", "not in", database.selectFrom("processes").select("id"))
      .execute();
  }

  close(): Promise<void> {
    return this.heartbeat.stop();
  }

  private async insert(code: string, token: string): Promise<boolean> {
    const claim = { holder: this.ownId, token };
    const insertion = this.database.insertInto("leases").values({ code, ...claim });
    const { numInsertedOrUpdatedRows } = await insertion
      .onConflict((conflict) => conflict.column("code").doNothing())
      .executeTakeFirst();
    if (numInsertedOrUpdatedRows) return true;
    if (!this.heartbeat.mayTakeOver) return false;
    const { numUpdatedRows } = await this.database
      .updateTable("leases")
      .set(claim)
      .where("code", "=", code)
      .where("holder", "not in", selectLiveProcesses(this.database).clearSelect().select("id"))
      .executeTakeFirst();
    return numUpdatedRows > 0n;
  }

  private createLease(code: string, token: string): Lease {
    const { held, heartbeat, writer, database } = this;
    return {
      code,
      token,
      get isHeld() {
        return held.has(this) && heartbeat.isCurrent;
      },
      release() {
        held.delete(this);
        const deletion = database.deleteFrom("leases").where((where) => where.and({ code, token }));
        void writer.runMaintenance(token, async () => void (await deletion.execute()));
      },
    };
  }

  private expireAll(): void {
    const expired = [...this.held];
    this.held.clear();
    for (const lease of expired) lease.onExpire?.();
  }
}
