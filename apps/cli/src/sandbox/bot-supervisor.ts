// Runs in the child process of a SandboxProcess.
import { createHook } from "node:async_hooks";
import { Console } from "node:console";
import { setImmediate as waitForImmediate } from "node:timers/promises";
import { BoundedLog, type DecisionValidation } from "@peaches/bots/user-bot";
import type { Random, SeatView } from "@peaches/rules";
import { toPrintableLines } from "../output";
import type { CompiledCode } from "../user-code/compile";
import { LoadedBot } from "./loaded-bot";
import { flushMessages } from "./serve-parent";

const STREAM_NAMES = ["stdout", "stderr"] as const;
export type StreamName = (typeof STREAM_NAMES)[number];

export interface OutputSink {
  /** A line that a bot logged, truncated and with control characters escaped. */
  log(line: string): void;
  /** Any other write to stdout or stderr, such as a mod's. */
  write(stream: StreamName, text: string): void;
}

/** Runs users' bots in this process, identified by load index, and intercepts its stdout and stderr. */
export class BotSupervisor {
  private readonly bots: LoadedBot[] = [];
  private readonly log: BoundedLog;
  private runningIndex: number | undefined;
  /**
   * The indexes of the bots that have set a timer, created a promise or logged, all of which need the event
   * loop.
   */
  private readonly asyncBotIndexes = new Set<number>();
  private lastAsyncBotIndex = 0;

  constructor(private readonly output: OutputSink) {
    this.log = new BoundedLog((text) => output.log(toPrintableLines(text)));
    for (const stream of STREAM_NAMES) process[stream].write = (text) => this.redirectWrite(stream, text);
    // The default console would swallow a LogLimitError.
    globalThis.console = new Console({ stdout: process.stdout, stderr: process.stderr, ignoreErrors: false });
  }

  /** Throws a UserError unless `code` evaluates and exports a valid bot. */
  async load(code: CompiledCode): Promise<void> {
    if (this.bots.length === 0) this.trackAsyncWork();
    this.runningIndex = this.bots.length;
    try {
      this.bots.push(await LoadedBot.load(code, this.log));
    } finally {
      this.runningIndex = undefined;
    }
  }

  decide(botIndex: number, view: SeatView, random: Random, gameId: number): DecisionValidation {
    this.runningIndex = botIndex;
    const result = (this.bots[botIndex] as LoadedBot).decide(view, random, gameId);
    this.runningIndex = undefined;
    return result;
  }

  /**
   * The game loop never yields by itself, so this runs one event loop iteration for a bot that has timers or
   * promises.
   */
  runAsyncWork(botIndex: number): Promise<void> | undefined {
    if (!this.asyncBotIndexes.has(botIndex)) return undefined;
    this.runningIndex = this.lastAsyncBotIndex = botIndex;
    return flushMessages()
      .then(() => waitForImmediate())
      .then(() => (this.runningIndex = undefined));
  }

  private trackAsyncWork(): void {
    createHook({
      init: (_id, type) => {
        const { runningIndex } = this;
        // The loader creates promises of its own.
        if (runningIndex === undefined || (type === "PROMISE" && runningIndex === this.bots.length)) return;
        this.asyncBotIndexes.add(runningIndex);
      },
    }).enable();
    process.on("uncaughtException", (thrown) => {
      const throwingBot =
        this.bots.find(({ code }) => code.isSourceOf(thrown)) ?? this.bots[this.lastAsyncBotIndex];
      throwingBot?.recordAsyncError(thrown);
    });
  }

  private redirectWrite(stream: StreamName, chunk: string | Uint8Array): true {
    const text = Buffer.from(chunk).toString();
    // Between turns the writer may be a bot's timer, whose output must stay out of the results.
    const isBotOutput =
      this.runningIndex !== undefined || (stream === "stdout" && this.asyncBotIndexes.size > 0);
    if (isBotOutput) this.log.write(text.replace(/\n$/, ""));
    else this.output.write(stream, text);
    return true;
  }
}
