import { LOST_TURN } from "@peaches/bots/user-bot";
import { type BotFailure, playBotTurn } from "@peaches/client";
import { Store } from "@peaches/client/store";
import type { Program } from "../../user-files/program";
import { ReplayPlayer } from "../../game/replay-viewer/replay-player";
import { OutputLog } from "./output-log";
import { type GameRun, type RunState, summarizeRun } from "./run";
import { DECIDE_TIMEOUT_ERROR } from "../sandbox/worker-client";
import { WorkshopBot } from "../sandbox/workshop-bot";
import { PracticeGame } from "./practice-game";

/** Beyond either limit the bot is disabled, because a game of slow turns would take many minutes. */
const TIME_LIMITS = { consecutiveTimeouts: 3, totalDecisionMs: 60_000 } as const;
const BOT_DISABLED_ERROR: BotFailure = {
  message: "It was too slow to go on with, so its seat waited for the rest of the game.",
};
/** The interval at which the run yields to the event loop, for rendering and input. */
const YIELD_INTERVAL_MS = 80;

/** Runs the user's bot in a game with the built-in classes. */
export class BotRun implements GameRun {
  readonly state = new Store<RunState>({ phase: "playing", round: 0 });
  readonly firstRound = 0;
  readonly outputLog = new OutputLog();
  private readonly game: PracticeGame;
  private readonly bot: WorkshopBot;
  private isStopped = false;
  private consecutiveTimeouts = 0;
  private totalDecisionMs = 0;

  constructor(
    readonly program: Program,
    role: string,
    seed: string,
  ) {
    this.game = new PracticeGame(role, seed, () => this.takeUserTurn());
    this.bot = new WorkshopBot(program, `${seed}/${this.game.seat}`, this.outputLog);
  }

  async start(): Promise<void> {
    try {
      const botError = await this.bot.load();
      if (botError) this.fail(botError);
      else await this.play();
    } catch (error) {
      this.fail({ message: `The game could not be played to its end. ${(error as Error).message}` });
    } finally {
      this.bot.close();
    }
  }

  stop(): void {
    this.isStopped = true;
    this.bot.close();
  }

  private fail(botError: BotFailure): void {
    this.outputLog.recordError(botError);
    this.state.set({ phase: "failed", summary: "Your bot could not play." });
  }

  private async play(): Promise<void> {
    const { game } = this;
    let lastYieldAt = performance.now();
    while (!game.ending) {
      if (this.isStopped) return;
      this.outputLog.round = game.round;
      await game.playRound();
      if (performance.now() - lastYieldAt < YIELD_INTERVAL_MS) continue;
      this.state.set({ phase: "playing", round: game.round });
      await new Promise((resolve) => setTimeout(resolve));
      lastYieldAt = performance.now();
    }
    const replayPlayer = new ReplayPlayer(await game.createPlayback(game.ending), {
      position: 0,
      seat: game.seat,
    });
    this.state.set({
      phase: "replay",
      summary: summarizeRun(replayPlayer.playback, game.seat, "Your bot"),
      replayPlayer,
    });
  }

  private async takeUserTurn(): Promise<void> {
    const isDisabled =
      this.consecutiveTimeouts >= TIME_LIMITS.consecutiveTimeouts ||
      this.totalDecisionMs > TIME_LIMITS.totalDecisionMs;
    const botError = isDisabled ? BOT_DISABLED_ERROR : await this.runBotTurn();
    if (!botError) return;
    this.outputLog.recordLostTurn(botError);
    this.game.act(LOST_TURN);
  }

  private async runBotTurn(): Promise<BotFailure | undefined> {
    const startedAt = performance.now();
    const botError = await playBotTurn(this.bot, this.game);
    this.totalDecisionMs += (performance.now() - startedAt) * this.bot.cpuShare;
    this.consecutiveTimeouts = botError === DECIDE_TIMEOUT_ERROR ? this.consecutiveTimeouts + 1 : 0;
    return botError;
  }
}
