import { BotDrivers, type Decision } from "@peaches/bots";
import type { SeatHandle } from "@peaches/client";
import { decodeReplay, Playback, recordBotGame } from "@peaches/replay";
import {
  type AnyGame,
  type Attempt,
  BUILT_IN_REGISTRY,
  createGame,
  createRunner,
  createSeatPlans,
  type Ending,
  type GameRunner,
  GAMES,
  getRoleMode,
  type SeatId,
  type SeatView,
} from "@peaches/rules";

const USER_BOT_NAME = "Your bot";
export const RACER_COUNT = 2;
export const DEFAULT_RULES = { preset: "adventure", difficulty: "normal" } as const;

/**
 * A game with the default rules, played and recorded in this page. The user's bot drives the first seat of
 * `role`.
 */
export class PracticeGame implements SeatHandle {
  readonly seat: SeatId;
  private readonly game: AnyGame;
  private readonly runner: GameRunner<AnyGame>;
  private readonly finishReplay: ReturnType<typeof recordBotGame>;

  constructor(role: string, seed: string, takeUserTurn: () => Promise<void>) {
    const mode = getRoleMode(role);
    const defaultSeats = createSeatPlans(GAMES[mode].createLineUp(BUILT_IN_REGISTRY, RACER_COUNT));
    const userSeat = defaultSeats.find((seat) => seat.role === role);
    if (!userSeat) throw new RangeError(`The default line-up has no seat with role "${role}".`);
    const seats = defaultSeats.map((seat) => (seat === userSeat ? { ...seat, name: USER_BOT_NAME } : seat));
    const choices = { mode, ...DEFAULT_RULES, seed };
    this.seat = userSeat.id;
    this.game = createGame({ ...choices, seats });
    const user = { seat: userSeat.id, driver: { takeTurn: takeUserTurn } };
    this.runner = createRunner(this.game, { user, bots: new BotDrivers(seed) });
    this.finishReplay = recordBotGame(this.runner, choices);
  }

  get round(): number {
    return this.game.round;
  }

  get ending(): Ending | undefined {
    return this.game.ending;
  }

  getView(): SeatView | undefined {
    return this.game.hasTurn(this.seat) ? this.game.getView(this.seat) : undefined;
  }

  act(decision: Required<Decision>): Attempt {
    return this.runner.act(this.seat, decision.intent, decision);
  }

  async playRound(): Promise<void> {
    await this.runner.playRound();
  }

  async createPlayback(ending: Ending): Promise<Playback> {
    return new Playback(await decodeReplay(await this.finishReplay(ending)));
  }
}
