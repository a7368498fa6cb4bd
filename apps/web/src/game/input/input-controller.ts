import { Store } from "@peaches/client/store";
import type { ClientMessage, RoomSnapshot } from "@peaches/protocol";
import { type Direction, type Intent, isChosenTurn, type Position } from "@peaches/rules";
import { canStep, type PendingTurn, predictPosition } from "./prediction";
import { InputQueue, type QueuedTurn, type WalkOptions } from "./input-queue";

/** Movement input is ignored for this long after leaving a Droppy board. */
export const GRACE_MS = 700;
/** The shorter grace period after the player answered a call, and so expects the change. */
export const ANSWERED_GRACE_MS = 250;
/** During a dash, a key must be down for this long to count as held rather than tapped. */
const MAX_TAP_MS = 180;
/** The server applies one turn and buffers one. A third would overwrite the buffered turn. */
const MAX_PENDING_TURNS = 2;

interface InputControllerState {
  readonly pending: readonly PendingTurn[];
  readonly destination?: Position;
  readonly blockedAt?: Position;
}

/**
 * Converts key presses and clicks into one turn per round, or two steps per round during a dash. The first
 * turn is sent synchronously.
 */
export class InputController {
  readonly state = new Store<InputControllerState>({ pending: [] });
  private readonly inputQueue = new InputQueue();
  private pending: readonly PendingTurn[] = [];
  private seq: number;
  private nextTurnAt = 0;
  private graceEndsAt = 0;
  private hasAnsweredCall = false;
  /** Whether the last turn was a dash step, which the next turn may follow within the same round. */
  private isDashing = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private snapshot: RoomSnapshot,
    private readonly send: (message: ClientMessage<"act">) => void,
  ) {
    this.seq = snapshot.viewSnapshot.lastSeq;
  }

  /** Whether any queued turn is still unsent. */
  get hasQueuedTurns(): boolean {
    return this.inputQueue.hasQueuedTurns;
  }

  press(direction: Direction): void {
    this.inputQueue.holdDirection(direction);
    this.act({ type: "move", direction });
  }

  release(direction: Direction): void {
    this.inputQueue.releaseDirection(direction);
  }

  act(input: Intent | QueuedTurn): void {
    if (typeof input !== "function" && !isChosenTurn(input)) {
      this.hasAnsweredCall ||= input.type === "answer";
      return this.send(input);
    }
    if (this.acceptsInput) this.inputQueue.enqueueTurn(input);
    this.scheduleNextTurn();
  }

  /** On a Droppy board, `destination` is `[0, column]`. */
  walkTo(destination: Position, options?: WalkOptions): void {
    if (this.acceptsInput) this.inputQueue.walkTo(destination, options);
    this.scheduleNextTurn();
  }

  stop(): void {
    this.inputQueue.clear();
    this.scheduleNextTurn();
  }

  /** Discards pending turns that the server will never acknowledge, and stops. */
  reset(): void {
    this.pending = [];
    this.stop();
  }

  handleRefusal(seq: number): void {
    this.pending = this.pending.filter((turn) => turn.seq > seq);
    this.inputQueue.cancelQueuedInput();
    this.scheduleNextTurn();
  }

  handleSnapshot(snapshot: RoomSnapshot): void {
    const wasOnBoard = this.isOnBoard;
    this.snapshot = snapshot;
    this.pending = this.pending.filter(({ seq }) => seq > snapshot.viewSnapshot.lastSeq);
    if (this.isOnBoard === wasOnBoard) return this.scheduleNextTurn();
    const graceMs = this.hasAnsweredCall ? ANSWERED_GRACE_MS : GRACE_MS;
    if (wasOnBoard) this.nextTurnAt = this.graceEndsAt = performance.now() + graceMs;
    this.hasAnsweredCall = false;
    this.reset();
  }

  private get isOnBoard(): boolean {
    return this.snapshot.viewSnapshot.droppy !== undefined;
  }

  private get isRunning(): boolean {
    const { phase, hold, viewSnapshot } = this.snapshot;
    return (
      phase === "playing" && (hold === "none" || hold === "firstMove") && viewSnapshot.droppy?.turnsLeft !== 0
    );
  }

  private get acceptsInput(): boolean {
    return this.isRunning && performance.now() >= this.graceEndsAt;
  }

  private get canSend(): boolean {
    const { choices, viewSnapshot } = this.snapshot;
    // When a dash ends, two turns could both arrive early, and the second would overwrite the first.
    const maxPending = this.isDashing && !viewSnapshot.hasTurn ? 1 : MAX_PENDING_TURNS;
    const hasCapacity =
      choices.pace === "turns"
        ? viewSnapshot.hasTurn && this.pending.length === 0
        : this.pending.length < maxPending;
    return this.isRunning && hasCapacity;
  }

  /** Sends the next turn if it is due, and otherwise sets a timer for `nextTurnAt`. */
  private scheduleNextTurn(dueAt?: number): void {
    clearTimeout(this.timer);
    const now = performance.now();
    if (this.canSend && now >= this.nextTurnAt) this.sendNextTurn(now, dueAt);
    if (now < this.nextTurnAt)
      this.timer = setTimeout(() => this.scheduleNextTurn(this.nextTurnAt), this.nextTurnAt - now);
    const { destination, blockedAt } = this.inputQueue;
    const previous = this.state.get();
    // Each new state renders the screen.
    if (
      previous.pending !== this.pending ||
      previous.destination !== destination ||
      previous.blockedAt !== blockedAt
    )
      this.state.set({ pending: this.pending, destination, blockedAt });
  }

  private sendNextTurn(now: number, dueAt = now): void {
    const { viewSnapshot, choices } = this.snapshot;
    const prediction = predictPosition(viewSnapshot, this.pending);
    const mayBeTap = this.inputQueue.hasQueuedTurns && this.inputQueue.isHolding;
    const turn = this.inputQueue.dequeueTurn(viewSnapshot, prediction);
    // In the world, an out-of-bounds move is sent so that the refusal explains it. On a board it is dropped.
    if (!turn || (this.isOnBoard && turn.type === "move" && !canStep(prediction, turn.direction))) return;
    const seq = ++this.seq;
    this.pending = [...this.pending, { seq, turn }];
    this.send({ ...turn, seq, droppy: this.isOnBoard });
    this.isDashing = turn.type === "move" && !this.isOnBoard && (viewSnapshot.view?.you?.notes.dash ?? 0) > 0;
    const dashIntervalMs = Math.max(
      choices.roundMs / 2,
      mayBeTap ? Math.min(MAX_TAP_MS, choices.roundMs) : 0,
    );
    const intervalMs = this.isDashing ? dashIntervalMs : choices.roundMs;
    // Measuring from `dueAt` prevents timer drift from slowing a walk.
    this.nextTurnAt = (now - dueAt < intervalMs / 2 ? dueAt : now) + intervalMs;
  }
}
