import { BotController, type BotFailure, type DecisionResult, type RemoteBot } from "@peaches/client";
import type { SeatView } from "@peaches/rules";
import type { Program } from "../../user-files/program";
import type { RoomConnection } from "../../room/room-connection";
import { generateSecret } from "../../storage/identity";
import { OutputLog } from "../runs/output-log";
import { WorkshopBot } from "../sandbox/workshop-bot";

/** Drives this person's seat in a room with their bot, which runs in this browser. */
export class Autopilot implements RemoteBot {
  readonly outputLog = new OutputLog();
  private readonly bot: WorkshopBot;
  private readonly pilot: BotController;
  /** The number of the game to which the bot's memory belongs. */
  private gameNumber: number | undefined;

  constructor(
    private readonly connection: RoomConnection,
    readonly program: Program,
    readonly role: string,
  ) {
    this.bot = new WorkshopBot(program, generateSecret(), this.outputLog);
    this.pilot = new BotController(connection, role, this);
  }

  /** Loads the program and returns whether it exports a bot. If not, the error is in `outputLog`. */
  async validate(): Promise<boolean> {
    const error = await this.bot.load();
    this.bot.close();
    if (error) this.outputLog.recordError(error);
    return !error;
  }

  /** Starts driving. Returns a function that returns control to the person. */
  engage(): () => void {
    const { connection } = this;
    const sendAutopilotState = (on: boolean): void => connection.send("autopilot", { on });
    // The room resets the flag on each reconnection.
    const unsubscribe = connection.status.subscribe(() => sendAutopilotState(true));
    sendAutopilotState(true);
    const disengage = this.pilot.start();
    return () => {
      disengage();
      unsubscribe();
      sendAutopilotState(false);
      this.bot.close();
    };
  }

  decide(view: SeatView, isNewTurn: boolean, game: number): Promise<DecisionResult> {
    if (game !== this.gameNumber) this.bot.close();
    this.gameNumber = game;
    this.outputLog.round = view.round;
    return this.bot.decide(view, isNewTurn);
  }

  reportLostTurn(error: BotFailure): void {
    this.outputLog.recordLostTurn(error);
  }
}
