import { getFallRisk, type SeatedView } from "@peaches/bots/hints";
import {
  BEAR_TOLL,
  type Direction,
  directionTo,
  estimateDenProbability,
  getKnownHarm,
  isRough,
  MAUL_DAMAGE,
  type Position,
  step,
  type Turn,
} from "@peaches/rules";
import { findRoute } from "@peaches/bots";
import type { ViewSnapshot } from "@peaches/protocol";
import { canStep, type Prediction } from "./prediction";

/** Whether `at` is rough ground with a pit probability strictly between 0 and 1. */
function mayHidePit(view: SeatedView, at: Position): boolean {
  const risk = getFallRisk(view, at);
  return isRough(view, at) && risk > 0 && risk < 1;
}

/** Whether a held key or a walk must stop before entering `at`. A new key press still enters it. */
function isDangerous(view: SeatedView, at: Position): boolean {
  const { health, peaches, payBears, notes } = view.you;
  const tile = view.tileAt(at);
  if (getFallRisk(view, at) > 0) return !notes.planks;
  if (getKnownHarm(tile) > 0) return true;
  const canPay = payBears && peaches >= BEAR_TOLL && view.role !== "helper";
  if (canPay) return false;
  if (tile?.kind === "den") return !tile.notes.befriended;
  // Snoring is common, so a possible den stops only a player whose health is at most `MAUL_DAMAGE`.
  const suspicion = estimateDenProbability(view, at);
  return suspicion === 1 || (suspicion > 0 && health <= MAUL_DAMAGE);
}

/** Bounds the queue, so that movement ends soon after a burst of taps. */
const MAX_QUEUED_TURNS = 2;

/** A turn, or a function that chooses one from the predicted view when it is dequeued. */
export type QueuedTurn = Turn | ((view: SeatedView) => Turn);

export interface WalkOptions {
  /** Whether the walk crosses unexplored rough ground without stopping. */
  readonly acceptsPitRisk?: boolean;
  /** False for a walk that no key press or click started, whose first step gets the danger check too. */
  readonly isDeliberate?: boolean;
}

/** Unsent input, in priority order: queued turns, held directions, then the walk to `destination`. */
export class InputQueue {
  destination: Position | undefined;
  /** The dangerous cell that a held key or a walk stopped before. */
  blockedAt: Position | undefined;
  /** The first step of a walk skips the danger check, as a tap does. */
  private isFirstStep = false;
  /**
   * Set while the player is on unexplored rough ground by choice. It suppresses further stops on such ground.
   */
  private hasAcceptedPitRisk = false;
  private walkAcceptsPitRisk = false;
  private queuedTurns: QueuedTurn[] = [];
  private heldDirections: Direction[] = [];

  get hasQueuedTurns(): boolean {
    return this.queuedTurns.length > 0;
  }

  get isHolding(): boolean {
    return this.heldDirections.length > 0;
  }

  enqueueTurn(turn: QueuedTurn): void {
    this.destination = undefined;
    this.queuedTurns = [...this.queuedTurns.slice(0, MAX_QUEUED_TURNS - 1), turn];
  }

  holdDirection(direction: Direction): void {
    this.releaseDirection(direction);
    this.heldDirections.push(direction);
  }

  releaseDirection(direction: Direction): void {
    this.heldDirections = this.heldDirections.filter((other) => other !== direction);
  }

  walkTo(destination: Position, { acceptsPitRisk = false, isDeliberate = true }: WalkOptions = {}): void {
    this.queuedTurns = [];
    this.destination = destination;
    this.isFirstStep = isDeliberate;
    this.walkAcceptsPitRisk = acceptsPitRisk;
  }

  /** Clears queued turns and `destination`, but not held directions. */
  cancelQueuedInput(): void {
    this.queuedTurns = [];
    this.destination = undefined;
  }

  clear(): void {
    this.cancelQueuedInput();
    this.heldDirections = [];
    this.blockedAt = undefined;
  }

  /** Returns the next turn. In a rest round a move stays queued, and `wait` is returned instead. */
  dequeueTurn(sight: ViewSnapshot, prediction: Prediction): Turn | undefined {
    const { view } = sight;
    const predictedView = view?.you && { ...view, you: { ...view.you, at: prediction.at } };
    const worldView = sight.droppy ? undefined : predictedView;
    const [queuedTurn] = this.queuedTurns;
    const turn =
      typeof queuedTurn === "function"
        ? predictedView && queuedTurn(predictedView)
        : (queuedTurn ?? this.getNextStep(worldView, prediction));
    if (turn?.type === "move" && prediction.isResting) return { type: "wait" };
    this.queuedTurns.shift();
    if (turn) this.blockedAt = undefined;
    if (turn?.type !== "move") return turn;
    this.isFirstStep = false;
    this.hasAcceptedPitRisk =
      worldView !== undefined && mayHidePit(worldView, step(prediction.at, turn.direction));
    return turn;
  }

  private getNextStep(worldView: SeatedView | undefined, prediction: Prediction): Turn | undefined {
    const isOpen = (candidate: Direction): boolean =>
      canStep(prediction, candidate) && !this.stopsBefore(worldView, step(prediction.at, candidate));
    const direction = this.heldDirections.findLast(isOpen) ?? this.getWalkDirection(worldView, prediction.at);
    return direction && { type: "move", direction };
  }

  /** The route is recomputed at each step, because each step may reveal a clue. */
  private getWalkDirection(worldView: SeatedView | undefined, from: Position): Direction | undefined {
    const to = this.destination;
    if (!to) return undefined;
    const next: Position | undefined = worldView
      ? findRoute(worldView, to)?.[0]
      : [0, from[1] + Math.sign(to[1] - from[1])];
    const canContinue = next && (this.isFirstStep || !this.stopsBefore(worldView, next));
    const direction = canContinue ? directionTo(from, next) : undefined;
    if (!direction) this.destination = undefined;
    return direction;
  }

  private stopsBefore(worldView: SeatedView | undefined, at: Position): boolean {
    const acceptsPitRisk =
      this.hasAcceptedPitRisk || (this.walkAcceptsPitRisk && this.destination !== undefined);
    if (!worldView || !isDangerous(worldView, at) || (acceptsPitRisk && mayHidePit(worldView, at)))
      return false;
    this.blockedAt = at;
    return true;
  }
}
