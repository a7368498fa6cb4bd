// Runs in a game worker.
import { type BotResponder, type BotResponse, type TurnFailure, UserDrivers } from "@peaches/bots/user-bot";
import {
  escapeControls,
  type GameRunner,
  PeachesGame,
  Random,
  type RandomState,
  type SeatId,
  type SeatPlan,
  type SeatView,
} from "@peaches/rules";
import type { BotSupervisor } from "../sandbox/bot-supervisor";
import { findSeats } from "../simulation/entrants";
import { UserError } from "../user-error";
import type { OutputForwarder } from "./effects";
import { type JournalEntry, type JournalledAnswer, JournalWriter } from "./journal";

/** For each bot and game. A restart costs about a second, and a game has thousands of turns. */
const MAX_STOPS = 3;

/** A game to play, or to resume after a worker crashed in it. */
export interface GameJob {
  readonly seed: number;
  /** The recorded answers, which are replayed to restore the game's state. */
  readonly pastEntries: readonly JournalEntry[];
  /**
   * For each bot, the number of leading `pastEntries` that it skips. It is asked the rest again, to rebuild
   * its memory.
   */
  readonly skipCounts: readonly number[];
}

/** The seats of a bot that the supervisor has loaded. */
export interface BotAssignment {
  readonly roleOrSeat: string;
  readonly file: string;
}

interface DriverConfig {
  readonly assignments: readonly BotAssignment[];
  readonly seats: readonly SeatPlan[];
  readonly isTournament?: boolean;
}

interface JournalledBot extends BotResponder {
  readonly index: number;
  stopCount: number;
}

/**
 * Drives a game in the process that hosts its users' bots, and journals their answers so that another process
 * can resume it.
 */
export class JournalledDrivers extends UserDrivers {
  lostTurns = 0;
  readonly journal = new JournalWriter();
  private readonly botsBySeat = new Map<SeatId | undefined, JournalledBot>();
  private entryCount = 0;
  private runner: GameRunner | undefined;

  constructor(
    private readonly job: GameJob,
    private readonly config: DriverConfig,
    private readonly supervisor: BotSupervisor,
    private readonly forwarder: OutputForwarder,
  ) {
    super(job.seed);
    forwarder.isMuted = job.pastEntries.length > 0;
    config.assignments.forEach(({ roleOrSeat, file }, index) => {
      const answer: BotResponder["answer"] = (view, random) => this.askBot(journalledBot, view, random);
      const journalledBot: JournalledBot = { index, name: file, stopCount: 0, answer };
      for (const { id, role } of findSeats(roleOrSeat, config.seats)) {
        // A bot assigned to a seat overrides one assigned to its role.
        if (role !== roleOrSeat || !this.botsBySeat.has(id)) this.botsBySeat.set(id, journalledBot);
      }
    });
  }

  override takeTurn(runner: GameRunner, seat: SeatId): Promise<void> | undefined {
    if (!this.runner) this.attachRunner(runner);
    const bot = this.findUserBot(runner.game.getView(seat));
    return super.takeTurn(runner, seat) ?? (bot && this.supervisor.runAsyncWork(bot.index));
  }

  protected override findUserBot({ seat }: SeatView): JournalledBot | undefined {
    return this.botsBySeat.get(seat);
  }

  protected override onLostTurn({ problem, refusal }: TurnFailure, seat: SeatId, round: number): void {
    if (this.config.isTournament && !refusal)
      throw new UserError(escapeControls(`${problem} (seed ${this.job.seed}, round ${round + 1})`));
    this.lostTurns++;
    this.forwarder.logLostTurn(
      `Seed ${this.job.seed}, round ${round + 1}: ${seat} lost its turn`,
      escapeControls(problem),
    );
  }

  /** A bot's timeout runs until its answer is flushed. */
  private attachRunner(runner: GameRunner): void {
    this.runner = runner;
    runner.onMove(() => runner.game.ending && this.journal.flush());
  }

  private askBot(bot: JournalledBot, view: SeatView, random: RandomState): BotResponse {
    if (bot.stopCount >= MAX_STOPS) {
      this.journal.flush();
      return {
        problem: `${bot.name}: It was stopped ${MAX_STOPS} times, so it sits out the rest of the game.`,
      };
    }
    const { pastEntries, skipCounts } = this.job;
    const entryIndex = this.entryCount++;
    this.journal.writeRequest(bot.index);
    const isSkipped = entryIndex < (skipCounts[bot.index] ?? 0);
    const freshAnswer = isSkipped ? undefined : this.getResponse(bot, view, random);
    const answer = (pastEntries[entryIndex]?.answer ?? freshAnswer) as JournalledAnswer;
    this.journal.writeAnswer(answer);
    // The bot's timeout runs until its answer is flushed, and a mod may be slow in the following turns.
    const game = this.runner?.game;
    if (game instanceof PeachesGame && game.world.registry.hasMods) this.journal.flush();
    if (answer.isStop) bot.stopCount++;
    this.forwarder.isMuted = this.entryCount < pastEntries.length;
    return answer;
  }

  private getResponse({ index }: JournalledBot, view: SeatView, state: RandomState): BotResponse {
    const random = new Random(state);
    const { decision, problem } = this.supervisor.decide(index, view, random, this.job.seed);
    return decision ? { decision, random: random.save() } : { problem };
  }
}
