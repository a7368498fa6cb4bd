import { packView, validateDecision } from "@peaches/bots/user-bot";
import type { BotFailure, DecisionResult } from "@peaches/client";
import type { RpcClient } from "@peaches/rpc";
import type { SeatView } from "@peaches/rules";
import type { BotApi } from "./bot-host";

type BotClient<Code> = Pick<RpcClient<BotApi<Code>>, "call" | "close" | "isOpen">;

/** A platform's isolation for a bot: a child process in the cli, or a worker in an iframe in the workshop. */
export interface BotSandbox<Code> {
  startWorker(): BotClient<Code>;
  /** Converts the error of a rejected call to a message for the bot's author. */
  toFailure(error: unknown): BotFailure;
}

/** A user's bot in a sandboxed worker, for a game that runs elsewhere. Calls must not overlap. */
export class SandboxedBot<Code> {
  private client: BotClient<Code> | undefined;

  constructor(
    private readonly sandbox: BotSandbox<Code>,
    private readonly code: Code,
    private readonly seed: string,
  ) {}

  /** Loads the bot in a new worker. If that fails, it terminates the worker and returns the failure. */
  load(): Promise<BotFailure | undefined> {
    return this.startWorker().then(
      () => undefined,
      (error: unknown) => this.sandbox.toFailure(error),
    );
  }

  /**
   * After a timeout, a crash or `close`, the bot is first reloaded, with empty memories. A crash between calls
   * fails the next call, so that the bot's author learns of it.
   */
  async decide(view: SeatView, isNewTurn: boolean, gameId = 0): Promise<DecisionResult> {
    try {
      const client = this.client ?? (await this.startWorker());
      const reply = await client.call("decide", packView(view), isNewTurn, gameId);
      if (reply.problem) return { failure: { message: reply.problem } };
      // The worker has validated the decision, but the user's code can tamper with the worker.
      const { decision, problem } = validateDecision(reply.decision);
      return decision ? { decision } : { failure: { message: problem } };
    } catch (error) {
      this.discardClosedClient();
      return { failure: this.sandbox.toFailure(error) };
    }
  }

  close(): void {
    this.client?.close();
    this.client = undefined;
  }

  private discardClosedClient(): void {
    if (!this.client?.isOpen) this.client = undefined;
  }

  private async startWorker(): Promise<BotClient<Code>> {
    this.close();
    const client = (this.client = this.sandbox.startWorker());
    try {
      await client.call("start");
      await client.call("load", this.code, this.seed);
      return client;
    } catch (error) {
      client.close();
      this.discardClosedClient();
      throw error;
    }
  }
}
