import type { Clock } from "../clock";
import type { Monitor } from "../monitor";
import type { LoadMeter } from "./load-meter";
import { IdleScheduler } from "./idle-scheduler";
import { StartQueue } from "./start-queue";

/** A smoothed load never reaches 100%, so with `--max-load 100` this counts as overloaded. */
const SATURATED_LOAD = 0.95;

/**
 * Keeps games with people at full pace under load: bot games slow down, then new games wait, then new people
 * are refused.
 */
export class LoadControl {
  readonly idleScheduler: IdleScheduler;
  readonly startQueue: StartQueue;
  private readonly maxLoad: number;

  constructor(
    clock: Clock,
    readonly meter: LoadMeter,
    maxLoadPercent: number,
    monitor: Pick<Monitor, "recordLimitReached" | "addGauge">,
  ) {
    this.maxLoad = maxLoadPercent / 100;
    this.idleScheduler = new IdleScheduler(clock, meter, this.maxLoad);
    this.startQueue = new StartQueue(clock, meter, this.maxLoad, monitor);
    monitor.addGauge("load_ratio", "The share of time spent on work that cannot wait", () => meter.load);
    monitor.addGauge(
      "sandbox_load_ratio",
      "The share of all cores that sandboxes of people's games occupy",
      () => meter.sandboxLoad,
    );
    monitor.addGauge(
      "bot_games_waiting",
      "Games of bots with a round due",
      () => this.idleScheduler.dueTaskCount,
    );
  }

  /** Reported by `/healthz`. Unlike `isFull`, it can be true when nobody is refused. */
  get isOverloaded(): boolean {
    return Math.max(this.meter.load, this.meter.sandboxLoad) >= Math.min(this.maxLoad, SATURATED_LOAD);
  }

  get isFull(): boolean {
    return this.maxLoad < 1 && this.meter.load >= this.maxLoad;
  }
}
