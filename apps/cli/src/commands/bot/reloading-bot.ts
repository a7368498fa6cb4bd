import { randomUUID } from "node:crypto";
import { stat } from "node:fs/promises";
import { setTimeout as delay } from "node:timers/promises";
import { type BotApi, SandboxedBot } from "@peaches/bot-host";
import type { BotFailure, DecisionResult, RemoteBot } from "@peaches/client";
import type { SeatView } from "@peaches/rules";
import { printStatus } from "../../output";
import { BOT_LIMITS } from "../../sandbox/limits";
import { ProcessStoppedError, SandboxProcess } from "../../sandbox/sandbox-process";
import { type CompiledCode, compileUserCode } from "../../user-code/compile";
import { UserError } from "../../user-error";

/** Polling by path, unlike file system events, survives a save by rename and works on any file system. */
const POLL_INTERVAL_MS = 250;
const MAX_REPORTED_ERRORS = 100;
const TIMEOUTS = {
  start: { cpuSeconds: Infinity },
  load: { cpuSeconds: BOT_LIMITS.loadSeconds },
  decide: { cpuSeconds: BOT_LIMITS.answerSeconds },
};

/** Runs the latest version of a user's file that loaded successfully. */
export class ReloadingBot implements RemoteBot {
  private readonly reportedErrors = new Set<string>();
  private pendingAnswer: Promise<DecisionResult> | undefined;
  private isClosed = false;

  private constructor(
    private readonly file: string,
    private bot: SandboxedBot<CompiledCode>,
  ) {}

  /** Throws a UserError if the initial version does not load. */
  static async start(file: string): Promise<ReloadingBot> {
    const code = await compileUserCode(file);
    const reloading = new ReloadingBot(file, await startBot(code));
    void reloading.watchFiles(code);
    return reloading;
  }

  decide(view: SeatView, isNewTurn: boolean, gameId: number): Promise<DecisionResult> {
    return (this.pendingAnswer = this.bot.decide(view, isNewTurn, gameId));
  }

  /** Logs each distinct error once for each version of the bot. */
  reportLostTurn({ message, breaksRules }: BotFailure, { round, seat }: SeatView): void {
    if (this.reportedErrors.has(message)) return;
    if (this.reportedErrors.size >= MAX_REPORTED_ERRORS) this.reportedErrors.clear();
    this.reportedErrors.add(message);
    // An error thrown by the code already names its file and line.
    printStatus(
      `Round ${round + 1}: ${seat} lost its turn. ${breaksRules ? `${this.file}: ` : ""}${message}`,
    );
  }

  close(): void {
    this.isClosed = true;
    this.bot.close();
  }

  private async watchFiles(first: CompiledCode): Promise<void> {
    let lastAttempt: CompiledCode | UserError = first;
    let { inputs } = first;
    // Empty at first, to detect a save made while the first version was loading.
    let lastStamp = "";
    while (!this.isClosed) {
      await delay(POLL_INTERVAL_MS);
      const stamp = await getFileStamp(inputs);
      // A compile error may be fixed in a newly imported file, which is not in `inputs` yet.
      if (stamp === lastStamp && !(lastAttempt instanceof UserError)) continue;
      lastStamp = stamp;
      const latest = await compileUserCode(this.file).catch(asUserError);
      if (getFingerprint(latest) === getFingerprint(lastAttempt)) continue;
      lastAttempt = latest;
      if (!(latest instanceof UserError)) inputs = latest.inputs;
      await this.replaceBot(latest);
    }
  }

  private async replaceBot(code: CompiledCode | UserError): Promise<void> {
    const next = code instanceof UserError ? code : await startBot(code).catch(asUserError);
    if (next instanceof UserError) return printStatus(`Keeping the last bot that worked. ${next.message}`);
    const previous = this.bot;
    this.bot = next;
    await this.pendingAnswer;
    previous.close();
    this.reportedErrors.clear();
    printStatus(`Reloaded ${this.file}.`);
  }
}

/** Runs `code` in its own child process. Throws a UserError unless it evaluates and exports a valid bot. */
async function startBot(code: CompiledCode): Promise<SandboxedBot<CompiledCode>> {
  const bot = new SandboxedBot(
    {
      startWorker: () =>
        new SandboxProcess<BotApi<CompiledCode>, string>({
          worker: "bot-worker",
          timeouts: TIMEOUTS,
          onOutput: console.error,
        }),
      toFailure: (error) => ({
        message:
          error instanceof ProcessStoppedError ? error.formatMessage(code.file) : asUserError(error).message,
      }),
    },
    code,
    randomUUID(),
  );
  const failure = await bot.load();
  if (failure) throw new UserError(failure.message);
  return bot;
}

/** Changes whenever one of `files` is saved, replaced or deleted. */
async function getFileStamp(files: readonly string[]): Promise<string> {
  const stats = await Promise.all(files.map((file) => stat(file).catch(() => undefined)));
  return stats.map((each) => `${each?.ino} ${each?.size} ${each?.ctimeMs}`).join();
}

function getFingerprint(attempt: CompiledCode | UserError): string {
  return attempt instanceof UserError ? attempt.message : JSON.stringify(attempt.modules);
}

function asUserError(error: unknown): UserError {
  if (error instanceof UserError) return error;
  throw error;
}
