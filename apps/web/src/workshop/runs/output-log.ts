import { Store } from "@peaches/client/store";
import type { FileTexts, Program } from "../../user-files/program";
import { mapLineNumber } from "./line-mapping";
import type { CodeError } from "../sandbox/messages";

const MAX_PROBLEMS = 20;
const MAX_LINES = 10_000;
/** Throttle interval. A run produces output much faster than it is useful to render. */
const PUBLISH_MS = 100;
const NUMBER_PATTERN = /-?\d+(\.\d+)?/g;

/** The first occurrence of an error, with its repetition count. */
export interface Problem extends CodeError {
  /** Undefined outside a game. */
  readonly round?: number;
  readonly count?: number;
  /** The latest message, if it differs from the first. */
  readonly latestMessage?: string;
}

export interface LogLine {
  readonly id: number;
  readonly round: number | undefined;
  readonly text: string;
}

export interface OutputSnapshot {
  /** The first `MAX_PROBLEMS`, and always the latest. */
  readonly problems: readonly Problem[];
  readonly latest?: Problem;
  readonly lines: readonly LogLine[];
  readonly lostTurnCount: number;
}

/** Collects the output of the user's code: deduplicated errors, and the last `MAX_LINES` log lines. */
export class OutputLog {
  readonly snapshot = new Store<OutputSnapshot>({ problems: [], lines: [], lostTurnCount: 0 });
  /** The current round, numbered as the user's code sees it. */
  round: number | undefined;
  private readonly problems = new Map<string, Problem>();
  private latest: Problem | undefined;
  private lines: LogLine[] = [];
  private nextLineId = 0;
  private lostTurnCount = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  log(text: string): void {
    this.lines.push({ id: this.nextLineId++, round: this.round, text });
    this.schedulePublish();
  }

  /**
   * Errors on the same line are one problem, as are errors with no line that differ only in their numbers.
   */
  recordError({ message, file, line }: CodeError): void {
    const key = `${file}/${line ?? message.replace(NUMBER_PATTERN, "")}`;
    const first = this.problems.get(key) ?? { message, file, line, round: this.round };
    const latestMessage = message === first.message ? undefined : message;
    this.latest = { ...first, count: (first.count ?? 0) + 1, latestMessage };
    if (this.problems.has(key) || this.problems.size < MAX_PROBLEMS) this.problems.set(key, this.latest);
    this.schedulePublish();
  }

  recordLostTurn(error: CodeError): void {
    this.lostTurnCount++;
    this.recordError(error);
  }

  private schedulePublish(): void {
    this.timer ??= setTimeout(() => {
      const { latest, lostTurnCount } = this;
      this.timer = undefined;
      this.lines = this.lines.slice(-MAX_LINES);
      const problems = [...new Set([...this.problems.values(), ...(latest ? [latest] : [])])];
      this.snapshot.set({ problems, latest, lines: [...this.lines], lostTurnCount });
    }, PUBLISH_MS);
  }
}

/** Maps the line numbers of `problems` from the program's texts to `currentTexts`. */
export function mapProblemLines(
  problems: readonly Problem[],
  { texts: originalTexts }: Program,
  currentTexts: FileTexts,
): Problem[] {
  return problems.map((problem) => {
    const { file = "", line } = problem;
    return line
      ? { ...problem, line: mapLineNumber(originalTexts[file] ?? "", currentTexts[file] ?? "", line) }
      : problem;
  });
}
