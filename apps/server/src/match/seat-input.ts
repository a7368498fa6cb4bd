import type { ValidatedMessage } from "@peaches/protocol";
import { type Attempt, isFreeIntent, type Refusal, refuse, type SeatId } from "@peaches/rules";
import type { MatchRunner } from "@peaches/sandbox";
import type { Person } from "../people/person";

type ActMessage = ValidatedMessage<"act">;

interface DeferredRefusal extends Refusal {
  readonly seq?: number;
}

/** A person's input to one seat, for the lifetime of one connection. */
export class SeatInput {
  lastSeq = 0;
  /** Turns received before they could be played, each with the first round in which it may be. */
  private queuedTurns: { readonly message: ActMessage; readonly round: number }[] = [];

  constructor(
    readonly person: Person,
    private readonly seat: SeatId,
    private readonly runner: MatchRunner,
    /** Called after each turn, with whether the `turns` pace was waiting for it. */
    private readonly onTurn: (wasAwaited: boolean) => void,
    /** Called after each accepted intent that was sent with Assist on. */
    private readonly onAssistedIntent: () => void,
  ) {}

  /**
   * Plays the turn, or queues it if it cannot be played yet, replacing the last queued turn. A dashing player
   * can queue two.
   */
  async submit(message: ActMessage, { isHeld }: { isHeld: boolean }): Promise<Attempt> {
    const { game } = this.runner;
    const hasTurn = game.hasTurn(this.seat);
    if (isFreeIntent(message) || (hasTurn && !isHeld)) return this.apply(message);
    const round = game.round + (hasTurn ? 0 : 1);
    const kept = this.queuedTurns.slice(0, this.isDashing ? 1 : 0);
    this.queuedTurns = [
      ...kept,
      { message: { ...message, droppy: message.droppy ?? this.isPlayingDroppy }, round },
    ];
    return undefined;
  }

  cancel(): void {
    this.queuedTurns = [];
  }

  /**
   * Plays the turn queued for this round. A second stays queued unless the seat still has its turn after the
   * first.
   */
  async playQueuedTurns(): Promise<DeferredRefusal[]> {
    const { game } = this.runner;
    const refusals: DeferredRefusal[] = [];
    do {
      const [queued] = this.queuedTurns;
      if (!queued || queued.round > game.round) break;
      this.queuedTurns.shift();
      const { seq } = queued.message;
      const refusal = await this.apply(queued.message);
      if (refusal) refusals.push({ ...refusal, ...(seq !== undefined && { seq }) });
    } while (game.hasTurn(this.seat));
    return refusals;
  }

  private get isDashing(): boolean {
    return (this.runner.game.state.getSeatState(this.seat).you?.notes.dash ?? 0) > 0 && !this.isPlayingDroppy;
  }

  private get isPlayingDroppy(): boolean {
    return this.runner.game.state.getSeatState(this.seat).droppy !== undefined;
  }

  private async apply({ seq, droppy, assisted, reason, path, ...intent }: ActMessage): Promise<Attempt> {
    const { person, seat, runner } = this;
    if (droppy !== undefined && droppy !== this.isPlayingDroppy)
      return refuse("tooLate", droppy ? "Droppy is over for now." : "You are playing Droppy now.");
    const hasDecision = person.isBot || reason !== undefined;
    const wasAwaited = runner.game.blocksRound(seat);
    const refusal = await runner.act(seat, intent, hasDecision ? { intent, reason, path } : undefined);
    if (refusal) return refusal;
    this.lastSeq = seq ?? this.lastSeq;
    if (assisted) this.onAssistedIntent();
    if (!isFreeIntent(intent)) this.onTurn(wasAwaited);
    if (intent.type === "stance") {
      const { payBears = person.stance.payBears, buyAdvice = person.stance.buyAdvice } = intent;
      person.stance = { payBears, buyAdvice };
    }
    return undefined;
  }
}
