import type { WitnessedEvent } from "../events";
import type { SeatId } from "../identity";
import type { Intent } from "../intent";
import type { Attempt } from "../refusal";
import { type Patch, Patcher } from "../state/patch";
import { type Decision, type Game, normalizeDecision } from "./game";

/**
 * Plays a seat that no person drives, by calling `runner.act` until the turn is spent. It may be
 * asynchronous.
 */
export interface Driver {
  takeTurn(runner: GameRunner, seat: SeatId): Promise<void> | undefined;
}

/** An accepted intent or, if `act` is undefined, the end of a round, with the resulting events. */
export interface Move {
  readonly act?: {
    readonly seat: SeatId;
    readonly intent: Intent;
    /**
     * A bot's decision. Undefined for a person's intent. It is guaranteed to be plain data only in a `Step`.
     */
    readonly decision: Decision | undefined;
  };
  readonly events: readonly WitnessedEvent[];
}

/** A move with its state patch. */
export interface Step extends Move {
  readonly patch: Patch;
}

export interface TurnOrder {
  readonly seats: readonly SeatId[];
  /** The number of `seats` that have had their turn. It is above 0 only during a round. */
  readonly moved: number;
}

/** The drivers of a game's seats, in order of precedence. A seat that matches none is driven by a person. */
interface SeatDrivers {
  /** The driver of one particular seat, such as a user's bot. */
  user?: { readonly seat: SeatId; readonly driver: Driver };
  /** Drives the seats that it `has`. */
  scripts?: Driver & { has(seat: SeatId): boolean };
  bots?: Driver;
}

/** Creates the runner of `game`. `drivers` is read at each turn, so the caller may change it during play. */
export function createRunner<Played extends Game>(
  game: Played,
  drivers: SeatDrivers = {},
  closingOrder?: TurnOrder,
): GameRunner<Played> {
  const getDriver = (seat: SeatId): Driver | undefined => {
    const { user, scripts, bots } = drivers;
    if (user?.seat === seat) return user.driver;
    return scripts?.has(seat) ? scripts : bots;
  };
  return new GameRunner(game, getDriver, closingOrder);
}

/**
 * The game loop. People's intents are applied on arrival; then each driver takes its turn, and the round
 * closes.
 */
export class GameRunner<Played extends Game = Game> {
  private readonly listeners: ((move: Move) => void)[] = [];

  constructor(
    readonly game: Played,
    /** Returns undefined for a seat that a person drives. */
    private readonly getDriver: (seat: SeatId) => Driver | undefined,
    /** Fixed once the first driver of a round has moved, until the round closes. */
    public closingOrder?: TurnOrder,
  ) {}

  get turnOrder(): TurnOrder {
    return (
      this.closingOrder ?? {
        seats: this.game.getTurnOrder().filter((seat) => this.getDriver(seat)),
        moved: 0,
      }
    );
  }

  /** Adds a listener that needs only events. No patches are computed for it. */
  onMove(listener: (move: Move) => void): void {
    this.listeners.push(listener);
  }

  /**
   * Adds a listener for steps, and returns the initial patch, which holds the full state. Call it at most
   * once.
   */
  onStep(listener: (step: Step) => void): Patch {
    const patcher = new Patcher(this.game.state);
    this.onMove(({ act, events }) =>
      listener({ act: act && toPlainAct(act), events, patch: patcher.createPatch() }),
    );
    return patcher.createPatch();
  }

  act(seat: SeatId, intent: Intent, decision?: Decision): Attempt {
    const { refusal, changes, decision: described = decision } = this.game.act(seat, intent);
    if (changes) this.emitMove({ act: { seat, intent, decision: described }, events: changes.events });
    return refusal;
  }

  /** Plays the next driver's turn or, when all have moved, closes the round. */
  advance(): Promise<void> | undefined {
    const { seats, moved } = this.turnOrder;
    const seat = seats[moved];
    if (seat === undefined) return void this.closeRound();
    this.closingOrder = { seats, moved: moved + 1 };
    return this.game.hasTurn(seat) ? this.getDriver(seat)?.takeTurn(this, seat) : undefined;
  }

  /** Plays the rest of the round. Returns a promise only if a driver is asynchronous. */
  playRound(): Promise<void> | undefined {
    do {
      const pendingTurn = this.advance();
      if (pendingTurn) return pendingTurn.then(() => this.playRound());
    } while (this.closingOrder);
    return undefined;
  }

  closeRound(): void {
    this.closingOrder = undefined;
    this.emitMove({ act: undefined, events: this.game.closeRound().events });
  }

  private emitMove(move: Move): void {
    for (const listener of this.listeners) listener(move);
  }
}

function toPlainAct({ seat, intent, decision }: NonNullable<Move["act"]>): Move["act"] {
  return { seat, intent, decision: decision && normalizeDecision(decision) };
}
