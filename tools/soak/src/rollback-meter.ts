/** The progress lost to one kill. */
export interface Rollback {
  /** The time from when the first lost round was seen until the kill. */
  readonly ms: number;
  /** The number of lost rounds. Few rounds in a long time mean that the server was stalled. */
  readonly rounds: number;
}

/** Compares the rounds that a room's clients saw before each kill with the round that they resume at. */
export class RollbackMeter {
  readonly rollbacks: Rollback[] = [];
  /** The number of kills so far. */
  generation = 0;
  /** When each round was first seen, since the last resume. */
  private seenAt: number[] = [];
  /** The time of the earliest kill after which nobody has rejoined. */
  private killedAt: number | undefined;

  recordRound(round: number, at: number): void {
    this.seenAt[round] ??= at;
  }

  /** Call it once the server is dead, with the time of the signal. */
  recordKill(at: number): void {
    this.killedAt ??= at;
    this.generation++;
  }

  /** Records the first round seen by a client that requested its join in `generation`. */
  recordArrival(round: number, generation: number): void {
    const { killedAt } = this;
    if (killedAt === undefined || generation !== this.generation) return;
    const lost = this.seenAt.slice(round + 1);
    const [firstLost = killedAt] = lost.flat();
    this.rollbacks.push({ ms: Math.max(0, killedAt - firstLost), rounds: lost.length });
    this.killedAt = undefined;
    // The room may have advanced since its save, so even earlier rounds could be attributed to the next kill.
    this.seenAt = [];
  }
}
