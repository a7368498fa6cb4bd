import type { PersonId } from "@peaches/protocol";
import { DEFAULT_STANCE, type Mode, type SeatId, type SeatPlan, type Stance } from "@peaches/rules";
import { type Clock, Timer } from "../clock";

/** A person who has joined a room. */
export class Person {
  /** Undefined while they are not connected. */
  sessionId: string | undefined;
  browserHash: string | undefined;
  watching: SeatId | undefined;
  ready = false;
  removed = false;
  /** They left permanently, so a lock excludes them, and on returning they are last in the host order. */
  hasLeft = false;
  /** Their connection dropped, and the `turns` pace still waits for them. */
  isExpected = false;
  /** They have driven a seat in the current game, so its results will name them. */
  isInGame = false;
  /** Their own bot drives their seat. It runs in the client, so this ends with the connection. */
  hasAutopilot = false;
  /** Their Helper was idle, so the room's bot drives it until their next action. */
  isCovered = false;
  /**
   * The seat that they chose in each mode, which they regain when it is available again. Undefined for a
   * spectator.
   */
  seatChoices: Partial<Record<Mode, SeatPlan>> | undefined;
  /** How many times they have been rotated out of each role. */
  rolesPlayed: Readonly<Record<string, number>> = {};
  /** Their own stance, which is restored after a bot has covered the seat. */
  stance: Stance;
  totals = { games: 0, wins: 0, total: 0 };
  readonly graceTimer: Timer;

  constructor(
    readonly id: PersonId,
    public name: string,
    /** True for a user's bot, which joins like a person and is shown as a bot. */
    readonly isBot: boolean,
    clock: Clock,
  ) {
    this.stance = { ...DEFAULT_STANCE, buyAdvice: isBot };
    this.graceTimer = new Timer(clock);
  }

  get isConnected(): boolean {
    return this.sessionId !== undefined;
  }

  /** Connected, or within the reconnect grace period. */
  get isPresent(): boolean {
    return this.isConnected || this.graceTimer.isSet;
  }

  /** Whether they drive their seat manually. */
  get isHumanDriver(): boolean {
    return this.isPresent && !this.isBot && !this.hasAutopilot && !this.isCovered;
  }

  /** An absent person stays listed while they have a seat choice, or have played and not left permanently. */
  get isListed(): boolean {
    const hasPlayed = this.isInGame || this.totals.games > 0;
    return this.isPresent || this.seatChoices !== undefined || (hasPlayed && !this.hasLeft);
  }
}
