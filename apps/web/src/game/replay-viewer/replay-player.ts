import { Store } from "@peaches/client/store";
import { isLoggedEvent, type RoomSnapshot } from "@peaches/protocol";
import type { KeyMoment, Playback } from "@peaches/replay";
import type { SeatId } from "@peaches/rules";
import { Feed } from "../../feed";
import { clamp } from "../../renderer/geometry";
import { MAX_HISTORY_TURNS } from "./turn-history";

/** A skip lands this many rounds before its key moment. */
const LEAD_IN_ROUNDS = 3;
/**
 * For this long after a skip, skipping back ignores that skip's position. Otherwise a playing replay could
 * never skip past it.
 */
const RECENT_SKIP_MS = 2000;

export interface Bookmark {
  readonly position: number;
  /** The seat whose viewpoint is shown. */
  readonly seat?: SeatId;
  /** Without it, playback starts paused if `position` is above 0. */
  readonly autoplay?: boolean;
}

/** Plays a replay into a `Feed`, as a room connection does. */
export class ReplayPlayer {
  readonly feed: Feed;
  readonly position: Store<number>;
  private seat: SeatId | undefined;
  private isPaused = true;
  private speed = 1;
  /** The position of the last skip. Any other seek clears it. */
  private lastSkipPosition: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly playback: Playback,
    private readonly initialBookmark: Bookmark,
  ) {
    this.seat = initialBookmark.seat;
    this.position = new Store(initialBookmark.position);
    this.feed = new Feed(this.createSnapshot(initialBookmark.position));
  }

  get bookmark(): Bookmark {
    return { position: this.position.get(), seat: this.seat };
  }

  /** Call after the viewer has subscribed to `feed`. Playback from position 0 starts immediately. */
  start(): void {
    this.seek(this.position.get());
    this.setPaused(this.position.get() > 0 && !this.initialBookmark.autoplay);
  }

  setPaused(isPaused: boolean): void {
    if (!isPaused && this.position.get() === this.playback.length) this.seek(0);
    this.isPaused = isPaused;
    this.publishSnapshot();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.publishSnapshot();
  }

  step(unit: "turn" | "round"): void {
    this.isPaused = true;
    this.playTo(unit === "turn" ? this.position.get() + 1 : this.getRoundEndPosition());
  }

  setViewpoint(seat: SeatId | undefined): void {
    this.seat = seat;
    this.seek(this.position.get());
  }

  /** Seeks to the adjacent skip position: the start, a key moment's lead-in, or the end. */
  skipToKeyMoment(direction: "previous" | "next"): void {
    const { keyMoments, length } = this.playback;
    const skipPositions = keyMoments.map((moment) => this.getLeadInPosition(moment));
    const currentPosition = this.position.get();
    const from = this.getRecentSkipPosition() ?? currentPosition;
    const target =
      direction === "next"
        ? (skipPositions.find((at) => at > currentPosition) ?? length)
        : (skipPositions.findLast((at) => at < from) ?? 0);
    this.seek(target);
    this.lastSkipPosition = target;
  }

  getLeadInPosition({ round }: KeyMoment): number {
    return this.playback.getRoundPosition(round - LEAD_IN_ROUNDS);
  }

  seek(requestedPosition: number): void {
    const { playback, feed } = this;
    this.lastSkipPosition = undefined;
    const position = clamp(requestedPosition, 0, playback.length);
    // Publishing the preceding rounds fills each bot's turn history.
    const round = playback.getRoundAt(position);
    for (let earlierRound = Math.max(1, round - MAX_HISTORY_TURNS + 1); earlierRound <= round; earlierRound++)
      feed.setSnapshot(this.createSnapshot(playback.getRoundPosition(earlierRound)));
    this.position.set(position);
    this.publishSnapshot();
    feed.reset();
    feed.setHistory(playback.getEventsBetween(0, position, this.seat).filter(isLoggedEvent));
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private getRecentSkipPosition(): number | undefined {
    if (this.isPaused || this.lastSkipPosition === undefined) return undefined;
    const { round, choices } = this.feed.snapshot.get();
    const elapsedMs =
      ((round - this.playback.getRoundAt(this.lastSkipPosition)) * choices.roundMs) / this.speed;
    return elapsedMs < RECENT_SKIP_MS ? this.lastSkipPosition : undefined;
  }

  private getRoundEndPosition(): number {
    const round = this.playback.getRoundAt(this.position.get()) + 1;
    return round >= this.playback.rounds ? this.playback.length : this.playback.getRoundPosition(round);
  }

  private playTo(requestedPosition: number): void {
    const from = this.position.get();
    const to = Math.min(requestedPosition, this.playback.length);
    this.position.set(to);
    this.publishSnapshot();
    this.feed.appendEvents(this.playback.getEventsBetween(from, to, this.seat).filter(isLoggedEvent));
  }

  /** Publishes the snapshot at `position` and, unless paused, schedules the next round. */
  private publishSnapshot(): void {
    this.stop();
    const position = this.position.get();
    if (position === this.playback.length) this.isPaused = true;
    const snapshot = this.createSnapshot(position);
    if (!this.isPaused)
      this.timer = setTimeout(
        () => this.playTo(this.getRoundEndPosition()),
        snapshot.choices.roundMs / this.speed,
      );
    this.feed.setSnapshot(snapshot);
  }

  private createSnapshot(position: number): RoomSnapshot {
    const snapshot = this.playback.getSnapshotAt(position, this.seat);
    return { ...snapshot, speed: this.speed, hold: this.isPaused ? "paused" : "none" };
  }
}
