import { type Position, samePosition, stepsBetween } from "@peaches/rules";
import { getCellCentre, getDistance, lerpPoint, type Point, smoothStep } from "../geometry";

/** A backlog up to this many cells is walked at constant speed, which absorbs network jitter. */
const MAX_STEADY_BACKLOG_CELLS = 1.4;
/** A longer move is animated as a flight. */
const MAX_WALK_CELLS = 3;
export const FLIGHT_MS = 750;

/** Interpolates a player's discrete cell positions into continuous movement. */
export class MotionInterpolator {
  at: Point;
  /** 1 for right, −1 for left. */
  facing = 1;
  /** The last direction of movement, in radians clockwise from the right. */
  heading = 0;
  /** Total cells walked, which sets the phase of the walk animation. */
  distanceWalked = 0;
  /** The cells still to visit. `lastWaypoint` is the one most recently reached. */
  private waypoints: Position[] = [];
  private lastWaypoint: Position;
  private flight: { readonly from: Point; progress: number } | undefined;

  constructor(start: Position) {
    this.lastWaypoint = start;
    this.at = getCellCentre(start);
  }

  get destination(): Position {
    return this.waypoints.at(-1) ?? this.lastWaypoint;
  }

  get isWalking(): boolean {
    return this.waypoints.length > 0 && !this.flight;
  }

  /** From 0 to 1 during a flight, and otherwise undefined. */
  get flightProgress(): number | undefined {
    return this.flight?.progress;
  }

  /** In cells. */
  get remainingDistance(): number {
    const points = this.waypoints.map(getCellCentre);
    return points.reduce(
      (sum, waypoint, index) => sum + getDistance(points[index - 1] ?? this.at, waypoint),
      0,
    );
  }

  setDestination(destination: Position): void {
    if (samePosition(destination, this.destination)) return;
    if (stepsBetween(destination, this.destination) > MAX_WALK_CELLS) {
      this.flight = { from: this.at, progress: 0 };
      this.waypoints = [];
      this.lastWaypoint = destination;
    } else if (this.waypoints.length === 1 && samePosition(destination, this.lastWaypoint)) {
      // A rolled-back step reverses from the current point instead of completing first.
      [this.lastWaypoint, this.waypoints] = [this.destination, [destination]];
    } else {
      this.waypoints.push(destination);
    }
  }

  advance(elapsedMs: number, roundMs: number): void {
    const walkingMs = elapsedMs - this.advanceFlight(elapsedMs);
    if (walkingMs > 0)
      this.advanceWalk(
        (walkingMs / roundMs) * Math.max(1, this.remainingDistance / MAX_STEADY_BACKLOG_CELLS),
      );
  }

  finishFlight(): void {
    this.advanceFlight(FLIGHT_MS);
  }

  /** Returns how much of `elapsedMs` the flight consumed. */
  private advanceFlight(elapsedMs: number): number {
    const { flight } = this;
    if (!flight) return 0;
    const flownMs = Math.min(elapsedMs, (1 - flight.progress) * FLIGHT_MS);
    flight.progress = Math.min(1, flight.progress + elapsedMs / FLIGHT_MS);
    this.at = lerpPoint(flight.from, getCellCentre(this.lastWaypoint), smoothStep(0, 1, flight.progress));
    if (flight.progress === 1) this.flight = undefined;
    return flownMs;
  }

  private advanceWalk(cells: number): void {
    const next = this.waypoints[0];
    if (!next) return;
    const waypoint = getCellCentre(next);
    const gap = getDistance(this.at, waypoint);
    this.facing = Math.sign(waypoint.x - this.at.x) || this.facing;
    if (gap > 0) this.heading = Math.atan2(waypoint.y - this.at.y, waypoint.x - this.at.x);
    this.distanceWalked += Math.min(gap, cells);
    if (cells < gap) {
      this.at = lerpPoint(this.at, waypoint, cells / gap);
      return;
    }
    this.at = waypoint;
    this.lastWaypoint = next;
    this.waypoints.shift();
    this.advanceWalk(cells - gap);
  }
}
