import {
  type Driver,
  type Game,
  type GameRunner,
  type Intent,
  isFreeIntent,
  type Refusal,
  type SeatId,
} from "@peaches/rules";

const WAIT: Intent = { type: "wait" };
const GOAL = "Following its script";

export type RefusalListener = (seat: SeatId, refusal: Refusal) => void;

export interface SavedScripts {
  readonly scripts: readonly (readonly [SeatId, readonly Intent[]])[];
  /** The number of rounds to run. If absent, runs until the scripts are exhausted. */
  readonly rounds?: number;
}

/** Drives a scenario's scripted seats. A seat with an exhausted script waits. */
export class ScriptDriver implements Driver {
  /** Stacks: the next command is last. */
  private readonly remaining: Map<SeatId, Intent[]>;
  private readonly rounds: number | undefined;

  constructor(
    { scripts, rounds }: SavedScripts,
    private readonly onRefusal?: RefusalListener,
  ) {
    this.remaining = new Map(scripts.map(([seat, script]) => [seat, script.toReversed()]));
    this.rounds = rounds;
  }

  has(seat: SeatId): boolean {
    return this.remaining.has(seat);
  }

  remove(seat: SeatId): void {
    this.remaining.delete(seat);
  }

  /** True until `rounds` if that is set, else while an active player has commands left. */
  shouldContinue(game: Game): boolean {
    if (this.rounds !== undefined) return game.round < this.rounds;
    return [...this.remaining].some(([seat, script]) => script.length > 0 && game.hasTurn(seat));
  }

  /**
   * Plays free commands up to and including the next turn. If one puts the player out, the script pauses. A
   * refused turn is still used.
   */
  takeTurn(runner: GameRunner, seat: SeatId): undefined {
    while (runner.game.hasTurn(seat)) {
      const intent = this.remaining.get(seat)?.pop() ?? WAIT;
      const refusal = runner.act(seat, intent, { intent, reason: GOAL });
      if (!refusal) continue;
      this.onRefusal?.(seat, refusal);
      const reason = `Its command was refused: ${refusal.message}`;
      if (!isFreeIntent(intent)) runner.act(seat, WAIT, { intent: WAIT, goal: GOAL, reason });
    }
  }

  save(): SavedScripts {
    const scripts = [...this.remaining].map(([seat, script]) => [seat, script.toReversed()] as const);
    return { scripts, rounds: this.rounds };
  }
}
