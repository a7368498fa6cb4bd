import { type Attempt, refuse } from "@peaches/rules";
import { type Clock, Timer } from "../clock";
import { drainMicrotasks } from "../microtasks";
import type { Monitor } from "../monitor";
import { START_TIMEOUT_MS } from "./fixed-limits";
import { type LoadMeter, SAMPLE_INTERVAL_MS, SMOOTHING_MS } from "./load-meter";

/**
 * The fraction of the range from `maxLoad` to 100% that each priority may use. A room admitted just under the
 * limit can still start, and a room that has played can start its next game. Higher values are served first.
 */
const HEADROOM = { botsOnly: 0, firstGame: 0.2, nextGame: 0.6 } as const;

/** Bounds the pause after a start during which the process stalled. */
const MAX_PAUSE_MS = 500;

export type StartPriority = keyof typeof HEADROOM;

interface StartRequest {
  readonly priority: StartPriority;
  readonly requestedAt: number;
  resolve(refusal: Attempt): void;
}

/** Starts games one at a time, and no faster than their load can be measured. */
export class StartQueue {
  private requests: StartRequest[] = [];
  private readonly pauseTimer: Timer;
  private isProcessing = false;

  constructor(
    private readonly clock: Clock,
    private readonly meter: LoadMeter,
    private readonly maxLoad: number,
    private readonly monitor: Pick<Monitor, "recordLimitReached">,
  ) {
    this.pauseTimer = new Timer(clock);
  }

  /**
   * Resolves when the game may start, or with a refusal. The caller must start it without waiting for I/O, so
   * that the cost of the start is measured.
   */
  async request(priority: StartPriority): Promise<Attempt> {
    if (this.maxLoad >= 1) return undefined;
    return new Promise((resolve) => {
      this.requests.push({ priority, resolve, requestedAt: this.clock.now() });
      this.requests.sort((a, b) => HEADROOM[b.priority] - HEADROOM[a.priority]);
      if (!this.pauseTimer.isSet && !this.isProcessing) void this.processRequests();
    });
  }

  private async processRequests(): Promise<void> {
    this.isProcessing = true;
    for (const request of this.requests.filter((request) => this.hasTimedOut(request))) this.reject(request);
    while (!this.pauseTimer.isSet && this.requests[0]) await this.startOrWait(this.requests[0]);
    this.isProcessing = false;
  }

  private async startOrWait(request: StartRequest): Promise<void> {
    if (this.meter.expectedLoad >= this.getLoadLimit(request)) return this.pauseFor(SAMPLE_INTERVAL_MS);
    const { load } = this.meter;
    const start = this.clock.now();
    this.respond(request, undefined);
    await drainMicrotasks();
    const durationMs = this.clock.now() - start;
    this.meter.excludeWork(durationMs);
    // Generating a world blocks every room. The higher the load, the longer they need to catch up.
    if (durationMs > 0) this.pauseFor(Math.min(durationMs / (1 - load), MAX_PAUSE_MS));
  }

  private pauseFor(ms: number): void {
    this.pauseTimer.set(ms, () => void this.processRequests());
  }

  /**
   * Waits at least `SMOOTHING_MS`, because the load may still reflect a burst of joins or the room's previous
   * game.
   */
  private hasTimedOut(request: StartRequest): boolean {
    const waitedMs = this.clock.now() - request.requestedAt;
    const isFull = this.meter.load >= this.getLoadLimit(request);
    return waitedMs >= (isFull ? SMOOTHING_MS : START_TIMEOUT_MS);
  }

  private getLoadLimit({ priority }: StartRequest): number {
    return this.maxLoad + (1 - this.maxLoad) * HEADROOM[priority];
  }

  private reject(request: StartRequest): void {
    this.monitor.recordLimitReached("maxLoad");
    this.respond(request, refuse("busy", "This server is too busy for another game. Try again in a minute."));
  }

  private respond(request: StartRequest, refusal: Attempt): void {
    this.requests = this.requests.filter((other) => other !== request);
    request.resolve(refusal);
  }
}
