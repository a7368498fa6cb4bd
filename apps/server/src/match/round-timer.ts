import { TURN_TIMEOUT_MS } from "@peaches/protocol";
import { type Clock, Timer } from "../clock";

interface RoundTiming {
  readonly roundMs: number;
  /** Whether the `turns` pace is waiting for a person to take their turn. */
  readonly isWaitingForPeople: boolean;
  /** Whether any client drives a seat. If not, only the room's bots play. */
  readonly hasPlayers: boolean;
}

/** Schedules the close of each round. */
export class RoundTimer {
  private readonly foregroundTimer: Timer;
  private readonly backgroundTimer: Timer;
  /** The nominal start time of the current round, or undefined while stopped. */
  private openedAt: number | undefined;
  private deadline: number | undefined;

  constructor(
    private readonly clock: Clock,
    /** The clock for games without players. It runs late under load. */
    idleScheduler: Clock,
    private readonly onDue: (dueAt: number) => void,
  ) {
    this.foregroundTimer = new Timer(clock);
    this.backgroundTimer = new Timer(idleScheduler);
  }

  /** Starts the timer or updates its deadline. Call again whenever the timing may have changed. */
  schedule({ roundMs, isWaitingForPeople, hasPlayers }: RoundTiming): void {
    this.openedAt ??= this.clock.now();
    const deadline = this.openedAt + (isWaitingForPeople ? TURN_TIMEOUT_MS : roundMs);
    const timer = hasPlayers ? this.foregroundTimer : this.backgroundTimer;
    if (deadline === this.deadline && timer.isSet) return;
    this.cancelTimers();
    this.deadline = deadline;
    // At the `turns` pace, the last turn of a round may move the deadline into the past.
    const dueAt = Math.max(deadline, this.clock.now());
    timer.set(deadline - this.clock.now(), () => {
      // Counting from the deadline prevents drift. After a long delay, missed rounds are not made up.
      const now = this.clock.now();
      this.openedAt = now - deadline < roundMs / 2 ? deadline : now;
      this.onDue(dueAt);
    });
  }

  stop(): void {
    this.cancelTimers();
    this.openedAt = undefined;
    this.deadline = undefined;
  }

  private cancelTimers(): void {
    this.foregroundTimer.cancel();
    this.backgroundTimer.cancel();
  }
}
