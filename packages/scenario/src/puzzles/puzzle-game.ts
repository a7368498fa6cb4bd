import { BotDrivers, type SavedBotDrivers } from "@peaches/bots";
import {
  type Attempt,
  createRunner,
  type Driver,
  GAME_OVER,
  type GameRunner,
  Helper,
  type Intent,
  type Move,
  PeachesGame,
  type PlayerPlan,
  type SavedPeachesGame,
  type SeatId,
  type TurnOrder,
  type View,
} from "@peaches/rules";
import { isStandbyIntent, type PeachesScenario, type SavedScripts, ScriptDriver } from "..";

export type PuzzleStatus = "playing" | "solved" | "failed";

interface PlayedCommand {
  readonly intent: Intent;
  readonly onStandby: boolean;
}

interface PuzzleState {
  readonly game: PeachesGame;
  readonly scripts: SavedScripts;
  readonly bots?: SavedBotDrivers;
  readonly order?: TurnOrder;
  readonly commands: readonly PlayedCommand[];
}

/** Reserves the solver's slot in the turn order. The round pauses there until `play` is called. */
const PLACEHOLDER_DRIVER: Driver = { takeTurn: () => undefined };

/**
 * The player that the puzzle is solved for: the first without a script, else the first. A Helper that must
 * wait to be dispatched ranks last.
 */
export function findSolverPlayer({ world, scripts }: PeachesScenario): PlayerPlan | undefined {
  const unscripted = world.players.filter(({ id }) => !scripts.has(id));
  const canBegin = ({ role }: PlayerPlan): boolean =>
    role !== Helper.role.id || world.settings.dispatchRounds !== null;
  return unscripted.find(canBegin) ?? unscripted[0] ?? world.players[0];
}

/**
 * A scenario played one command at a time. It pauses where a script would take the seat's turn, so the same
 * commands give the same result under `peaches run`.
 */
export class PuzzleGame {
  readonly game: PeachesGame;
  readonly bots: BotDrivers;
  private readonly scripts: ScriptDriver;
  private readonly runner: GameRunner;
  private readonly commands: PlayedCommand[];

  private constructor(
    readonly scenario: PeachesScenario,
    readonly seat: SeatId,
    state: PuzzleState,
  ) {
    this.game = state.game;
    this.bots = new BotDrivers(scenario.seed, state.bots);
    this.scripts = new ScriptDriver(state.scripts);
    this.commands = [...state.commands];
    const user = { seat, driver: PLACEHOLDER_DRIVER };
    this.runner = createRunner(this.game, { user, scripts: this.scripts, bots: this.bots }, state.order);
  }

  /** Plays `intents`, and pauses before the seat's next turn. */
  static create(scenario: PeachesScenario, intents: readonly Intent[] = []): PuzzleGame {
    const { world, seed } = scenario;
    const solver = findSolverPlayer(scenario);
    if (!solver) throw new RangeError("A puzzle needs a player.");
    // A seat has turns on standby only if it has a board, and needs them only to answer calls.
    const playsDroppy = solver.role === Helper.role.id && world.settings.dispatchRounds !== null;
    const players = world.players.map((player) => (player === solver ? { ...player, playsDroppy } : player));
    const puzzle = new PuzzleGame(scenario, solver.id, {
      game: PeachesGame.create({ ...world, players, seed }),
      scripts: { scripts: [...scenario.scripts].filter(([id]) => id !== solver.id) },
      commands: [],
    });
    puzzle.advanceToSolverTurn();
    for (const intent of intents) puzzle.play(intent);
    return puzzle;
  }

  get view(): View {
    return this.game.getView(this.seat);
  }

  /** The number of rounds played. */
  get turns(): number {
    return this.game.round;
  }

  /** A rival's puzzle is solved by its own goal, and any other by the team's win. */
  get status(): PuzzleStatus {
    const { game, runner, scenario } = this;
    if (runner.closingOrder) return "playing";
    const isRival = this.view.you?.notes.goal !== undefined;
    if (isRival ? this.hasReachedGoal : game.ending?.outcome === "won") return "solved";
    const isOver = game.ending || this.view.you?.status === "out" || game.round === scenario.rounds;
    return isOver ? "failed" : "playing";
  }

  get intents(): Intent[] {
    return this.commands.map(({ intent }) => intent);
  }

  /** Omits standby turns unless a call is answered, because such a script is suspended on standby. */
  get script(): Intent[] {
    const runsOnStandby = this.intents.some(isStandbyIntent);
    return this.commands.filter(({ onStandby }) => runsOnStandby || !onStandby).map(({ intent }) => intent);
  }

  /** The other players' remaining commands. */
  get remainingScripts(): SavedScripts["scripts"] {
    return this.scripts.save().scripts;
  }

  /** The seats that move after the solver in this round. */
  get laterSeats(): readonly SeatId[] {
    const { seats, moved } = this.runner.turnOrder;
    return seats.slice(moved);
  }

  onMove(listener: (move: Move) => void): void {
    this.runner.onMove(listener);
  }

  /** A refused intent does not use a turn. */
  play(intent: Intent): Attempt {
    if (this.status !== "playing") return GAME_OVER;
    const onStandby = this.view.you?.status === "standby";
    const refusal = this.runner.act(this.seat, intent);
    if (refusal) return refusal;
    this.commands.push({ intent, onStandby });
    this.advanceToSolverTurn();
    return undefined;
  }

  /** Returns a factory of independent copies of the current state. */
  createCheckpoint(): () => PuzzleGame {
    const saved: SavedPeachesGame = this.game.save();
    const rest = {
      scripts: this.scripts.save(),
      bots: this.bots.save(),
      order: this.runner.closingOrder,
      commands: [...this.commands],
    };
    return () => new PuzzleGame(this.scenario, this.seat, { ...rest, game: PeachesGame.restore(saved) });
  }

  private get hasReachedGoal(): boolean {
    const { score = 0, notes } = this.view.you ?? {};
    return score >= (notes?.goal ?? Infinity);
  }

  private get isSolverTurn(): boolean {
    const order = this.runner.closingOrder;
    return order?.seats[order.moved - 1] === this.seat && this.game.hasTurn(this.seat);
  }

  private advanceToSolverTurn(): void {
    while (this.status === "playing" && !this.isSolverTurn) void this.runner.advance();
    // Another player's move has completed the goal, so only the round's close remains.
    if (this.isSolverTurn && this.hasReachedGoal) this.play({ type: "wait" });
  }
}
