import { type SelectQueryBuilder, sql } from "kysely";
import type { Logger } from "pino";
import { type Clock, Timer } from "../../clock";
import type { Database } from "../database";
import type { LeaseHolder } from "../leases";
import type { Tables } from "../migrations";

/** How long a process counts as alive after its last renewal, by the database's clock. */
export const LEASE_TTL_MS = 5000;
/** By its own clock, a process treats its leases as expired this much earlier. */
export const LEASE_MARGIN_MS = 1000;
export const RENEWAL_INTERVAL_MS = 500;
/**
 * After a database outage every process may have expired. Live processes get this long to renew before a
 * takeover.
 */
export const TAKEOVER_DELAY_MS = 2000;

export function selectLiveProcesses(
  database: Database,
): SelectQueryBuilder<Tables, "processes", LeaseHolder> {
  return database
    .selectFrom("processes")
    .select(["id", "address"])
    .where("expires_at", ">", sql<Date>`now()`);
}

/**
 * Renews this process's row in `processes`. All its leases depend on that row, so one write renews them all.
 */
export class Heartbeat {
  /** As of the last renewal. */
  liveProcesses: readonly LeaseHolder[] = [];
  isFailing = false;
  private expiresAt = Infinity;
  private takeoverAllowedAt = 0;
  private duplicateCheckStartsAt = Infinity;
  private renewal: Promise<void> | undefined;
  private readonly renewalTimer: Timer;
  private readonly expiryTimer: Timer;

  constructor(
    private readonly self: LeaseHolder,
    /** A dedicated connection, so that a renewal never waits behind saves. */
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly log: Logger,
    private readonly onExpire: () => void,
  ) {
    this.renewalTimer = new Timer(clock);
    this.expiryTimer = new Timer(clock);
  }

  get isCurrent(): boolean {
    return this.clock.now() < this.expiresAt;
  }

  /** Whether the leases of an expired process may be taken over. */
  get mayTakeOver(): boolean {
    return !this.isFailing && this.clock.now() >= this.takeoverAllowedAt;
  }

  async start(): Promise<void> {
    await this.renew();
    // A new process must assume that the database has only just recovered.
    this.takeoverAllowedAt = this.clock.now() + TAKEOVER_DELAY_MS;
    // A killed predecessor has the same address, and counts as alive until it expires.
    this.duplicateCheckStartsAt = this.clock.now() + LEASE_TTL_MS + LEASE_MARGIN_MS;
    this.scheduleRenewal();
  }

  /** If the row cannot be deleted, it expires by itself. */
  async stop(): Promise<void> {
    await this.renewal;
    this.renewalTimer.cancel();
    this.expiryTimer.cancel();
    const deletion = this.database.deleteFrom("processes").where("id", "=", this.self.id).execute();
    await deletion.catch(() => undefined);
    await this.database.destroy();
  }

  private scheduleRenewal(): void {
    this.renewalTimer.set(RENEWAL_INTERVAL_MS, () => {
      this.renewal = this.renew()
        .then(() => this.warnOfDuplicateAddress())
        .catch((error: unknown) => this.recordFailure(error))
        .finally(() => this.scheduleRenewal());
    });
  }

  private async renew(): Promise<void> {
    // Measured before the query, so that the local expiry precedes the database's however slow the response
    // is.
    const expiresAt = this.clock.now() + LEASE_TTL_MS - LEASE_MARGIN_MS;
    const expiry = { expires_at: sql<Date>`now() + ${LEASE_TTL_MS} * interval '1 millisecond'` };
    this.liveProcesses = await this.database.transaction().execute(async (transaction) => {
      await transaction
        .insertInto("processes")
        .values({ ...this.self, ...expiry })
        .onConflict((conflict) => conflict.column("id").doUpdateSet(expiry))
        .execute();
      return selectLiveProcesses(transaction).execute();
    });
    // After a stall, this response may be handled before the expiry timer fires.
    if (!this.isCurrent && this.expiryTimer.isSet) this.expire();
    if (this.isFailing || !this.isCurrent) this.takeoverAllowedAt = this.clock.now() + TAKEOVER_DELAY_MS;
    if (this.isFailing) this.log.info("Leases are being renewed again");
    this.isFailing = false;
    this.expiresAt = expiresAt;
    this.expiryTimer.set(expiresAt - this.clock.now(), () => this.expire());
  }

  private warnOfDuplicateAddress(): void {
    const { id, address } = this.self;
    if (address === null || this.clock.now() < this.duplicateCheckStartsAt) return;
    if (!this.liveProcesses.some((other) => other.address === address && other.id !== id)) return;
    this.duplicateCheckStartsAt = Infinity;
    this.log.warn({ address }, "Another process has the same --public-address, so joins may fail");
  }

  private recordFailure(error: unknown): void {
    if (!this.isFailing) this.log.error({ cause: String(error) }, "Leases cannot be renewed");
    this.isFailing = true;
  }

  private expire(): void {
    this.expiresAt = -Infinity;
    this.expiryTimer.cancel();
    this.log.error("This process's leases have run out, so its rooms are closing");
    this.onExpire();
  }
}
