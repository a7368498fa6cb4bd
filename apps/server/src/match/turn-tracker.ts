import type { ReadonlyGame, SeatId } from "@peaches/rules";
import type { Person } from "../people/person";

type Owners = ReadonlyMap<SeatId, Person>;

/** Tracks which seats a round of the `turns` pace waits for. */
export class TurnTracker {
  /** The seats whose turn timed out, and which have not attempted a turn since. */
  readonly idleSeats = new Set<SeatId>();
  /** The last round in which an awaited turn was taken. */
  private lastActiveRound: number | undefined;

  constructor(private readonly game: ReadonlyGame) {}

  recordAwaitedTurn(): void {
    this.lastActiveRound = this.game.round;
  }

  /** Call when a round closes. */
  recordIdleSeats(owners: Owners): void {
    for (const [seat, person] of owners) {
      if (person.isConnected && this.game.blocksRound(seat)) this.idleSeats.add(seat);
    }
  }

  /**
   * Always waits for a person within the reconnect grace period. Waits for an idle or longer-absent person
   * only if no other player is active, so that the game does not continue unattended.
   */
  isWaiting(owners: Owners): boolean {
    const hasActivePlayer = this.lastActiveRound === this.game.round;
    const connected = [...owners].filter(([, person]) => person.isConnected);
    const active = connected.filter(([seat]) => !this.idleSeats.has(seat));
    const expected = [...owners].filter(
      ([, { isExpected, isPresent }]) => isExpected && (isPresent || !hasActivePlayer),
    );
    return [...(active.length > 0 ? active : connected), ...expected].some(([seat]) =>
      this.game.blocksRound(seat),
    );
  }
}
