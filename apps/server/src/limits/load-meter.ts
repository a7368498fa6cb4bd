import type { Clock } from "../clock";

/** A request is `deferrable` if its game has only bots. */
export type Priority = "urgent" | "deferrable";

/**
 * Sums the time for which sandbox threads occupy processor cores, in core-milliseconds. It is wall time, like the event
 * loop's busy time, so it grows when other processes take the cores. At most `coreCount` threads count at once.
 */
export class SandboxUsage {
  private readonly activeCounts: Record<Priority, number> = { urgent: 0, deferrable: 0 };
  private readonly coreMs: Record<Priority, number> = { urgent: 0, deferrable: 0 };
  private updatedAt: number;

  constructor(
    private readonly clock: Clock,
    readonly coreCount: number,
  ) {
    this.updatedAt = clock.now();
  }

  /** Call the returned function once, when the request has ended. */
  beginRequest(priority: Priority): () => void {
    this.accumulateTime();
    this.activeCounts[priority]++;
    return () => {
      this.accumulateTime();
      this.activeCounts[priority]--;
    };
  }

  /** The core-milliseconds since the previous call with this priority. */
  takeCoreMs(priority: Priority): number {
    this.accumulateTime();
    const coreMs = this.coreMs[priority];
    this.coreMs[priority] = 0;
    return coreMs;
  }

  private accumulateTime(): void {
    const now = this.clock.now();
    for (const priority of ["urgent", "deferrable"] as const)
      this.coreMs[priority] += (now - this.updatedAt) * Math.min(this.activeCounts[priority], this.coreCount);
    this.updatedAt = now;
  }
}

export const SAMPLE_INTERVAL_MS = 250;
/** The time constant of the moving averages. */
export const SMOOTHING_MS = 2000;
/** Caps the weight of a busy sample, so that a single stall is not mistaken for sustained load. */
const MAX_BUSY_SAMPLE_MS = 2 * SAMPLE_INTERVAL_MS;
/** With fewer games, their load cannot be distinguished from other work, such as a burst of joins. */
export const MIN_GAME_COUNT = 6;

/**
 * The load that the rooms request. In `played` and `committed`, a game at twice the default pace counts
 * twice.
 */
export interface LoadDemand {
  /** The number of running games, with or without people. */
  readonly games: number;
  /** The games with people. */
  readonly played: number;
  /** `played`, plus the games in their start countdown. */
  readonly committed: number;
}

/** The event loop's total busy time. Unlike CPU time, it reflects a shared or throttled core. */
export function getEventLoopBusyMs(): number {
  return performance.eventLoopUtilization().active;
}

/**
 * Measures the fraction of time that the process spends on non-deferrable work. Samples on demand, with no
 * timer.
 */
export class LoadMeter {
  private lastSample: { readonly at: number; readonly busyMs: number; readonly demand: LoadDemand };
  private excludedMs = 0;
  private averageLoad = 0;
  private averageSandboxLoad = 0;
  /** Smoothed like the load, so it gives the number of games that the load already reflects. */
  private averagePlayed = 0;

  constructor(
    private readonly clock: Clock,
    private readonly busyMs: () => number,
    private readonly demand: () => LoadDemand,
    readonly sandboxUsage: SandboxUsage,
  ) {
    this.lastSample = { at: clock.now(), busyMs: busyMs(), demand: demand() };
  }

  /** From 0 to 1. It is 0 below `MIN_GAME_COUNT` games, where refusing people would not reduce it. */
  get load(): number {
    this.sampleIfDue();
    return this.lastSample.demand.games < MIN_GAME_COUNT ? 0 : this.smoothedLoad;
  }

  /** The share of all cores that sandboxes of people's games occupy, from 0 to 1, however few games there are. */
  get sandboxLoad(): number {
    this.sampleIfDue();
    return this.averageSandboxLoad;
  }

  /** A conservative estimate of the load once recently started games are reflected in it. */
  get expectedLoad(): number {
    const { load } = this;
    const { games, committed } = this.demand();
    if (Math.min(games, committed) < MIN_GAME_COUNT || this.smoothedLoad === 0) return load;
    // With no game measured yet this is Infinity, so the first games are measured before more start.
    return this.smoothedLoad * Math.max(1, committed / this.averagePlayed);
  }

  /** Excludes `ms` of deferrable work from the load. */
  excludeWork(ms: number): void {
    this.excludedMs += ms;
  }

  sampleIfDue(): void {
    const { lastSample } = this;
    const at = this.clock.now();
    const elapsedMs = at - lastSample.at;
    if (elapsedMs < SAMPLE_INTERVAL_MS) return;
    this.lastSample = { at, busyMs: this.busyMs() - this.excludedMs, demand: this.demand() };
    const { coreCount } = this.sandboxUsage;
    const eventLoopLoad = (this.lastSample.busyMs - lastSample.busyMs) / elapsedMs;
    const sandboxLoad = this.sandboxUsage.takeCoreMs("urgent") / coreCount / elapsedMs;
    // The event loop is limited to one core, and all threads together to all cores. The tighter limit counts.
    const totalLoad = Math.min(1, eventLoopLoad / coreCount + sandboxLoad);
    const load = sandboxLoad > 0 ? Math.max(eventLoopLoad, totalLoad) : eventLoopLoad;
    const played = Math.min(lastSample.demand.played, this.lastSample.demand.played);
    const countedMs = load > this.averageLoad ? Math.min(elapsedMs, MAX_BUSY_SAMPLE_MS) : elapsedMs;
    const weight = 1 - Math.exp(-countedMs / SMOOTHING_MS);
    this.averageLoad += weight * (load - this.averageLoad);
    this.averageSandboxLoad += weight * (sandboxLoad - this.averageSandboxLoad);
    this.averagePlayed += weight * (played - this.averagePlayed);
  }

  /** A sample taken during deferrable work is too high, and the next is too low by the same amount. */
  private get smoothedLoad(): number {
    return Math.max(0, this.averageLoad);
  }
}
