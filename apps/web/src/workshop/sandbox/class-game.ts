import { BotDrivers } from "@peaches/bots";
import { recordBotGame } from "@peaches/replay";
import {
  type AnyGame,
  type ClassRegistry,
  createGame,
  createRunner,
  createSeatPlans,
  type Driver,
  type Ending,
  type GameRunner,
  GAMES,
  getRoleMode,
  PeachesGame,
  pluralize,
  type PresetName,
  type SeatId,
  type Seed,
} from "@peaches/rules";
import {
  type DroppyResult,
  type DroppyScenario,
  type PeachesScenario,
  runDroppyScenario,
  ScriptDriver,
} from "@peaches/scenario";
import type { InspectionRecorder } from "../inspector/inspection-recorder";
import { DEFAULT_RULES, RACER_COUNT } from "../runs/practice-game";
import type { GameRecording } from "./messages";

export function formatDroppyScenario(scenario: DroppyScenario, registry: ClassRegistry): string[] {
  const { result, transcript } = runDroppyScenario(scenario, registry);
  return [
    ...formatDroppyState("At first", runDroppyScenario({ ...scenario, rounds: 0 }).result),
    `The player does: ${scenario.script.join(", ") || "nothing"}.`,
    ...transcript.map(({ round, text }) => `Turn ${round}: ${text}`),
    ...formatDroppyState("In the end", result),
  ];
}

function formatDroppyState(label: string, { board, column, points, turnsLeft }: DroppyResult): string[] {
  const width = Math.max(1, ...board.flat().map((item) => item?.length ?? 0));
  return [
    `${label}: column ${column}, ${pluralize(points, "point")}, ${pluralize(turnsLeft, "turn")} left.`,
    ...board.map((row) => `  ${row.map((item) => (item ?? "·").padEnd(width)).join("  ")}`),
  ];
}

/** A replay requires an ending, but a scenario stops when its scripts do. */
const TRUNCATED_ENDING: Ending = { outcome: "lost", cause: "roundLimit" };

interface ClassGameOptions {
  readonly seed: Seed;
  readonly preset?: PresetName;
}

type TurnListener = (playerName: string | undefined) => void;

/** A recorded game with the user's classes, driven by their own `play()`, by bots or by scripts. */
export class ClassGame {
  private readonly runner: GameRunner<AnyGame>;
  private readonly finishReplay: ReturnType<typeof recordBotGame>;
  private onTurn: TurnListener | undefined;

  private constructor(
    private readonly game: AnyGame,
    options: ClassGameOptions,
    private readonly recorder: InspectionRecorder,
    private readonly seat?: SeatId,
    private readonly scripts?: ScriptDriver,
  ) {
    const bots = new BotDrivers(options.seed);
    const driver: Driver = {
      takeTurn: (runner, id) => {
        this.onTurn?.(game.state.getSeatState(id).you?.name);
        const turn = (scripts?.has(id) ? scripts : bots).takeTurn(runner, id);
        this.onTurn?.(undefined);
        return turn;
      },
    };
    this.runner = createRunner(game, { bots: driver });
    this.finishReplay = recordBotGame(this.runner, { ...DEFAULT_RULES, ...options });
    recorder.attach(this.runner);
  }

  /** The replay's viewpoint is the first seat of `role`, if given. The Catcher role selects a Droppy race. */
  static createDefault(
    registry: ClassRegistry,
    options: ClassGameOptions,
    role: string | undefined,
    recorder: InspectionRecorder,
  ): ClassGame {
    const mode = getRoleMode(role);
    const seats = createSeatPlans(GAMES[mode].createLineUp(registry, RACER_COUNT));
    const game = createGame({ ...DEFAULT_RULES, mode, ...options, seats, registry });
    return new ClassGame(game, options, recorder, seats.find((seat) => seat.role === role)?.id);
  }

  static fromScenario(
    { world, seed, scripts, rounds }: PeachesScenario,
    registry: ClassRegistry,
    recorder: InspectionRecorder,
  ): ClassGame {
    const isScripted = rounds !== undefined || scripts.size > 0;
    const drivers = isScripted ? new ScriptDriver({ scripts: [...scripts], rounds }) : undefined;
    return new ClassGame(
      PeachesGame.create({ ...world, seed }, registry),
      { seed },
      recorder,
      undefined,
      drivers,
    );
  }

  get round(): number {
    return this.game.round;
  }

  get isOver(): boolean {
    return this.game.ending !== undefined || this.scripts?.shouldContinue(this.game) === false;
  }

  /** `onTurn` is called with each player's name when its turn begins, and with undefined when it ends. */
  playRound(onTurn: TurnListener): void {
    this.onTurn = onTurn;
    void this.runner.playRound();
  }

  async finish(): Promise<GameRecording> {
    const inspection = this.recorder.finish();
    return {
      inspection,
      replay: await this.finishReplay(this.game.ending ?? TRUNCATED_ENDING),
      seat: this.seat,
    };
  }
}
