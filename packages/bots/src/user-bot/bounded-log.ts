export const LOG_LIMITS = { linesPerTurn: 20, lineLength: 2000 } as const;

/** Thrown from `console.log`, so that it also ends an infinite loop that logs. */
export class LogLimitError extends Error {
  constructor() {
    super(`It logged more than ${LOG_LIMITS.linesPerTurn} lines in one turn.`);
  }
}

/** Forwards a bot's log output, up to `LOG_LIMITS` per turn. */
export class BoundedLog {
  private lineCount = 0;
  private prefix = "";

  constructor(private readonly print: (line: string) => void) {}

  /** A bot can catch a `LogLimitError`, so check this after it has responded. */
  get isOverLimit(): boolean {
    return this.lineCount > LOG_LIMITS.linesPerTurn;
  }

  /** Resets the line count. Until the next call, each line is prefixed with `playerName`, if given. */
  beginTurn(playerName?: string): void {
    this.prefix = playerName === undefined ? "" : `${playerName}: `;
    this.lineCount = 0;
  }

  /** Each call counts as one line, even if `text` contains line breaks. */
  write(text: string): void {
    this.lineCount++;
    if (this.isOverLimit) throw new LogLimitError();
    const shown = text.length > LOG_LIMITS.lineLength ? `${text.slice(0, LOG_LIMITS.lineLength)}…` : text;
    this.print(this.prefix + shown);
  }
}
