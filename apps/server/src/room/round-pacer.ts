import type { Hold, Phase, ServerMessages } from "@peaches/protocol";
import { type Clock, Timer } from "../clock";
import type { DailyAttempt } from "../daily/daily-attempt";
import type { Match } from "../match/match";
import { RoundTimer } from "../match/round-timer";
import type { Person } from "../people/person";
import type { Roster } from "../people/roster";
import type { Seating } from "../people/seating";
import type { Mailbox } from "./mailbox";
import type { RoomConfig } from "./room-config";

const COUNTDOWN_SECONDS = 3;
/** A script lasts few rounds, so they take this many times as long when nobody plays. */
const SCRIPT_SLOWDOWN = 4;

export interface PacerDependencies {
  readonly clock: Clock;
  /** The clock for games without players. It runs late under load. */
  readonly idleScheduler: Clock;
  send<Type extends keyof ServerMessages>(person: Person, type: Type, message: ServerMessages[Type]): void;
  /** `lateMs` is the time from when the round was due until it was published. */
  recordRoundClosed(lateMs: number): void;
}

/** The part of a `RoomController` that pacing uses. */
interface PacedRoom {
  readonly config: RoomConfig;
  readonly phase: Phase;
  readonly match: Match | undefined;
  readonly daily: DailyAttempt | undefined;
  readonly people: Roster;
  readonly seating: Seating;
  readonly mailbox: Mailbox;
  readonly dependencies: PacerDependencies;
  reconcileState(): void;
  reconcileProgress(): void;
}

/** Decides when a room's rounds close, and closes them: countdown, pause, speed, pace and idle players. */
export class RoundPacer {
  hold: Hold = "none";
  /** The seconds left while `hold` is "countdown". */
  countdown = 0;
  speed = 1;
  /** True from when a round is posted to the mailbox until it has closed. */
  private isRoundDue = false;
  private readonly roundTimer: RoundTimer;
  private readonly countdownTimer: Timer;

  constructor(private readonly room: PacedRoom) {
    const { clock, idleScheduler } = room.dependencies;
    this.countdownTimer = new Timer(clock);
    this.roundTimer = new RoundTimer(clock, idleScheduler, (dueAt) => {
      this.isRoundDue = true;
      room.mailbox.post("round", () => this.closeRound(dueAt));
    });
  }

  /** Setting "countdown" starts the countdown, and any other value cancels it. */
  setHold(hold: Hold): void {
    this.hold = hold;
    this.countDownFrom(hold === "countdown" ? COUNTDOWN_SECONDS : 0);
  }

  /** Ends the hold, and plays the turns that were queued during it. */
  async resume(): Promise<void> {
    this.setHold("none");
    await this.playQueuedTurns();
    this.room.reconcileState();
  }

  /** Plays one turn, or the rest of the round. If the round closes, plays the turns queued for the next. */
  async step(by: "turn" | "round"): Promise<void> {
    const { match } = this.room;
    if (!match) return;
    const { runner } = match;
    const wasScripted = runner.isScripted;
    await (by === "round" ? runner.playRound() : runner.advance());
    if (runner.closingOrder || runner.error || match.game.ending) return;
    // Pauses so that spectators see the scripts' result before the bots continue.
    if (wasScripted && !runner.isScripted && match.inputs.size === 0) this.setHold("paused");
    await this.playQueuedTurns();
  }

  /** Starts, updates or stops the round timer to match the room's state. */
  scheduleRound(): void {
    const { match, config, phase, people, seating } = this.room;
    const { connected } = people;
    if (!match || phase !== "playing" || this.hold !== "none" || connected.length === 0)
      return this.cancelRound();
    if (this.isRoundDue) return;
    const isWaitingForPeople = config.pace === "turns" && match.turnTracker.isWaiting(seating.held);
    const hasPlayers = match.inputs.size > 0 || connected.some(({ isCovered }) => isCovered);
    const slowdown = match.runner.isScripted && !hasPlayers ? SCRIPT_SLOWDOWN : 1;
    const roundMs = (config.roundMs * slowdown) / this.speed;
    this.roundTimer.schedule({ roundMs, isWaitingForPeople, hasPlayers });
  }

  /** Cancels the next round and the countdown. `hold` keeps its value. */
  stop(): void {
    this.cancelRound();
    this.countdownTimer.cancel();
  }

  private cancelRound(): void {
    this.roundTimer.stop();
    this.isRoundDue = false;
  }

  private countDownFrom(seconds: number): void {
    this.countdown = seconds;
    if (seconds === 0) return this.countdownTimer.cancel();
    this.countdownTimer.set(1000, () => {
      if (seconds === 1) return void this.room.mailbox.runNow(() => this.resume());
      this.countDownFrom(seconds - 1);
      this.room.reconcileState();
    });
  }

  private async closeRound(dueAt: number): Promise<void> {
    const { room } = this;
    if (!this.isRoundDue) return;
    let hasChangedRoom = true;
    try {
      const { pace } = room.config;
      const wasScripted = room.match?.runner.isScripted === true;
      const hasStoppedWaiting = pace === "turns" && this.recordAbsences();
      await this.step("round");
      const hasCoveredHelper = pace === "live" && this.coverIdleHelpers();
      hasChangedRoom = wasScripted || hasStoppedWaiting || hasCoveredHelper;
    } finally {
      // Reconciling schedules the next round, so a bot that throws loses its turn and the game continues.
      this.isRoundDue = false;
      if (hasChangedRoom) room.reconcileState();
      else room.reconcileProgress();
    }
    room.dependencies.recordRoundClosed(room.dependencies.clock.now() - dueAt);
  }

  /**
   * Call when a round of the `turns` pace closes. Returns whether the room has stopped waiting for absent
   * players, which it does not while only spectators are connected.
   */
  private recordAbsences(): boolean {
    const { match, people, seating } = this.room;
    const owners = [...seating.held.values()];
    match?.turnTracker.recordIdleSeats(seating.held);
    const isOverdue = owners.some(({ isExpected, isPresent }) => isExpected && !isPresent);
    if (!isOverdue || !owners.some(({ isConnected }) => isConnected)) return false;
    people.stopAwaitingAbsent();
    return true;
  }

  /** Returns whether a bot took over a seat. A daily score must be entirely the player's, so there none does. */
  private coverIdleHelpers(): boolean {
    const { match, config, daily } = this.room;
    if (daily || !match) return false;
    let hasCovered = false;
    for (const [seat, { person }] of match.inputs) {
      if (!person.isHumanDriver || !match.idleDetector.recordRound(seat, config.roundMs)) continue;
      person.isCovered = true;
      hasCovered = true;
    }
    return hasCovered;
  }

  private async playQueuedTurns(): Promise<void> {
    const { match, dependencies } = this.room;
    for (const input of match?.inputs.values() ?? []) {
      for (const refusal of await input.playQueuedTurns())
        dependencies.send(input.person, "refused", refusal);
    }
  }
}
