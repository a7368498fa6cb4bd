import { JoinError } from "@peaches/protocol";
import { pluralize } from "@peaches/rules";
import { LRUCache } from "lru-cache";
import { JoinRefusedError } from "../join-refused-error";
import type { LimitName, Monitor } from "../monitor";
import { RateLimiter } from "../rate-limiter";
import type { Capacity } from "../capacity";
import {
  BULK_REQUEST_LIMIT,
  JOIN_TIMEOUT_MS,
  MAX_TRACKED_ADDRESSES,
  NEW_PROJECT_LIMIT,
  REFILL_MS,
} from "./fixed-limits";
import type { LoadControl } from "./load-control";
import { getNetworkKey } from "./network-key";

export interface EvictableRoom {
  /** False while a join is pending or storage is failing. */
  readonly canEvict: boolean;
  /** Saves the room and then unloads it. Idempotent. */
  evict(): void;
}

/** The open rooms with no connected clients, longest empty first. Each room adds and removes itself. */
export class EvictableRooms extends Set<EvictableRoom> {
  get candidates(): EvictableRoom[] {
    return [...this].filter((room) => room.canEvict);
  }
}

/** The remaining quota of one address. */
interface AddressQuota {
  readonly rooms: RateLimiter;
  readonly joins: RateLimiter;
  readonly wrongCodes: RateLimiter;
  readonly projects: RateLimiter;
  readonly bulkRequests: RateLimiter;
  /** The codes of the rooms that it created or reopened, including some that have since closed. */
  readonly codes: Set<string>;
}

interface OpenRooms {
  readonly size: number;
  has(code: string): boolean;
}

/**
 * Limits requests to create and join rooms and projects, per address and in total. Refuses by throwing a
 * `JoinRefusedError`.
 */
export class AdmissionControl {
  private readonly quotas = new LRUCache<string, AddressQuota>({ max: MAX_TRACKED_ADDRESSES });
  /** An unused seat reservation is held until it times out, so this bounds their number. */
  private readonly reservationLimiter: RateLimiter;

  constructor(
    private readonly capacity: Capacity,
    private readonly rooms: OpenRooms,
    private readonly evictableRooms: EvictableRooms,
    private readonly load: Pick<LoadControl, "isFull">,
    private readonly monitor: Pick<Monitor, "recordLimitReached">,
  ) {
    this.reservationLimiter = new RateLimiter(capacity.maxConnections, JOIN_TIMEOUT_MS);
  }

  get trackedAddressCount(): number {
    return this.quotas.size;
  }

  /** Call for every `create` and `joinById`. */
  checkJoinRequest(address: string | undefined): void {
    const { joins } = this.getQuota(address);
    if (!joins.tryConsume())
      throw this.createRateLimitError("joinsPerAddress", "Too many requests to join", joins);
    if (!this.reservationLimiter.tryConsume()) throw this.createBusyError("maxConnections");
  }

  /** Call for new people only. A returning person is exempt, even if their room must be reopened. */
  checkLoad(): void {
    if (this.load.isFull) throw this.createBusyError("maxLoad");
  }

  checkNewRoom(address: string | undefined): void {
    this.checkLoad();
    this.checkRoomCapacity(address);
    const { rooms } = this.getQuota(address);
    if (!rooms.tryConsume()) throw this.createRateLimitError("roomsPerAddress", "Too many new rooms", rooms);
  }

  /**
   * Applies to saved rooms too; otherwise one address could fill the server with rooms that it created
   * earlier.
   */
  checkRoomCapacity(address: string | undefined): void {
    const { excessRoomCount } = this;
    if (excessRoomCount > 0 && excessRoomCount > this.evictableRooms.candidates.length)
      throw this.createBusyError("maxRooms");
    const { codes } = this.getQuota(address);
    for (const code of codes) if (!this.rooms.has(code)) codes.delete(code);
    if (codes.size >= this.capacity.roomsPerAddress) {
      this.monitor.recordLimitReached("roomsPerAddress");
      throw new JoinRefusedError(JoinError.tooMany, "Your network has too many rooms open. Try again later.");
    }
  }

  /**
   * Records a room that is about to open, and starts evicting empty rooms beyond `maxRooms` without awaiting
   * their saves.
   */
  registerRoom(address: string | undefined, code: string): void {
    this.getQuota(address).codes.add(code);
    const { excessRoomCount } = this;
    if (excessRoomCount > 0)
      for (const room of this.evictableRooms.candidates.slice(0, excessRoomCount)) room.evict();
  }

  /**
   * Call for a code whose room does not know the token. Once an address has used its wrong-code quota,
   * correct codes are refused too, so that the response does not distinguish them.
   */
  checkCodeAttempt(address: string | undefined, { isCorrect }: { isCorrect: boolean }): void {
    const { wrongCodes } = this.getQuota(address);
    if (wrongCodes.waitMs > 0)
      throw this.createRateLimitError("wrongCodesPerAddress", "Too many wrong codes", wrongCodes);
    if (!isCorrect) wrongCodes.tryConsume();
  }

  checkNewProjects(address: string | undefined, count: number): void {
    const { projects } = this.getQuota(address);
    if (!projects.tryConsume(count))
      throw this.createRateLimitError("newProjects", "Too many new projects", {
        waitMs: projects.getWaitMs(count),
      });
  }

  /** See `BULK_REQUEST_LIMIT`. */
  checkBulkRequest(address: string | undefined): void {
    const { bulkRequests } = this.getQuota(address);
    if (!bulkRequests.tryConsume())
      throw this.createRateLimitError("bulkRequests", "Too many large requests", bulkRequests);
  }

  /** The number of rooms that must close before another can open. */
  private get excessRoomCount(): number {
    return this.rooms.size + 1 - this.capacity.maxRooms;
  }

  private createBusyError(limit: keyof Capacity): JoinRefusedError {
    this.monitor.recordLimitReached(limit);
    return new JoinRefusedError(JoinError.busy, "This server is full. Try again in a few minutes.");
  }

  private createRateLimitError(
    limit: LimitName,
    subject: string,
    { waitMs }: Pick<RateLimiter, "waitMs">,
  ): JoinRefusedError {
    this.monitor.recordLimitReached(limit);
    const wait = pluralize(Math.max(1, Math.ceil(waitMs / 1000)), "second");
    return new JoinRefusedError(
      JoinError.tooMany,
      `${subject} have come from your network. Try again in ${wait}.`,
    );
  }

  private getQuota(address: string | undefined): AddressQuota {
    const { roomsPerAddress, joinsPerAddress, wrongCodesPerAddress } = this.capacity;
    const network = getNetworkKey(address);
    const quota = this.quotas.get(network) ?? {
      rooms: new RateLimiter(roomsPerAddress, REFILL_MS.rooms),
      joins: new RateLimiter(joinsPerAddress, REFILL_MS.joins),
      wrongCodes: new RateLimiter(wrongCodesPerAddress, REFILL_MS.wrongCodes),
      projects: new RateLimiter(NEW_PROJECT_LIMIT.count, NEW_PROJECT_LIMIT.ms),
      bulkRequests: new RateLimiter(BULK_REQUEST_LIMIT.count, BULK_REQUEST_LIMIT.ms),
      codes: new Set(),
    };
    this.quotas.set(network, quota);
    return quota;
  }
}
