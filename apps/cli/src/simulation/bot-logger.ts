import { MessageFilter, type OutputStream } from "../output";

/** A bot that fails in every turn of every game would otherwise print millions of lines. */
export const BOT_LOG_LIMITS = { logLines: 2000, causes: 20 } as const;

export const MOD_BOT_LOST_TURN = "A class's bot lost a turn";

/** It admits one cause above the limit, which BotLogger prints as a truncation notice. */
export function createCauseFilter(): MessageFilter {
  return new MessageFilter(BOT_LOG_LIMITS.causes + 1);
}

/** Prints what bots log, and each distinct cause of a lost turn, up to `BOT_LOG_LIMITS`. */
export class BotLogger {
  private lineCount = 0;
  private readonly causes = createCauseFilter();

  constructor(private readonly stream: OutputStream) {}

  log(line: string): void {
    this.lineCount++;
    if (this.lineCount <= BOT_LOG_LIMITS.logLines) this.print(line);
    if (this.lineCount === BOT_LOG_LIMITS.logLines + 1)
      this.print(`The log is cut off after ${BOT_LOG_LIMITS.logLines} lines.`);
  }

  logLostTurn(context: string, cause: string): void {
    if (!this.causes.admit(cause)) return;
    this.print(this.causes.isFull ? "Further causes are not shown." : `${context}. ${cause}`);
  }

  private print(line: string): void {
    const clearLine = this.stream.isTTY ? "\r\x1b[K" : "";
    this.stream.write(`${clearLine}${line}\n`);
  }
}
