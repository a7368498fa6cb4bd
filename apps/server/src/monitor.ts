import type { Results } from "@peaches/protocol";
import type { Logger } from "pino";
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import { RateLimiter } from "./rate-limiter";
import type { Capacity } from "./capacity";

export type LimitName =
  | keyof Capacity
  | "chat"
  | "freeChanges"
  | "modTrials"
  | "modRoomsPerAddress"
  | "newProjects"
  | "bulkRequests"
  | "freeDisk"
  | "flood"
  | "badFrame"
  | "unread"
  | "neverJoined";

/** Each limit is logged at most once per interval. */
const WARNING_INTERVAL_MS = 60_000;

/** Records server events in the log and in Prometheus metrics. It never receives client-supplied text. */
export class Monitor {
  readonly registry = new Registry();
  private readonly roomsOpened = this.createCounter("rooms_opened", "Rooms created or restored");
  private readonly gamesEnded = this.createCounter("games_ended", "Games played to their end", [
    "mode",
    "outcome",
  ]);
  private readonly framesReceived = this.createCounter("frames_received", "WebSocket messages from clients");
  private readonly limitsReached = this.createCounter("limits_reached", "Refusals at a limit", ["limit"]);
  private readonly lateness = new Histogram({
    name: "peaches_round_lateness_seconds",
    help: "How long after its time each round had closed and been sent",
    buckets: [0.005, 0.025, 0.1, 0.25, 1],
    registers: [this.registry],
  });
  private readonly warningLimiters = new Map<LimitName, RateLimiter>();

  constructor(private readonly log: Logger) {}

  recordRoomOpened(room: string): void {
    this.roomsOpened.inc();
    this.log.info({ room }, "A room opened");
  }

  recordRoomClosed(room: string): void {
    this.log.info({ room }, "A room closed");
  }

  recordGameEnded(room: string, { mode, outcome, rounds }: Results): void {
    this.gamesEnded.inc({ mode, outcome });
    this.log.info({ room, mode, outcome, rounds }, "A game ended");
  }

  recordRoundClosed(lateMs: number): void {
    this.lateness.observe(lateMs / 1000);
  }

  recordFrameReceived(): void {
    this.framesReceived.inc();
  }

  recordLimitReached(limit: LimitName): void {
    this.limitsReached.inc({ limit });
    const limiter = this.warningLimiters.get(limit) ?? new RateLimiter(1, WARNING_INTERVAL_MS);
    this.warningLimiters.set(limit, limiter);
    if (limiter.tryConsume()) this.log.warn({ limit }, "A limit was reached");
  }

  /** Registers a gauge that calls `read` on each scrape. */
  addGauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name: `peaches_${name}`,
      help,
      registers: [this.registry],
      collect() {
        this.set(read());
      },
    });
  }

  private createCounter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ name: `peaches_${name}_total`, help, labelNames, registers: [this.registry] });
  }
}
