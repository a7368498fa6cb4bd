import type { Writable } from "node:stream";
import { Presets, SingleBar } from "cli-progress";
import type { OutputStream } from "./output";

/** The interval between progress lines, and the delay before the first, when stderr is not a terminal. */
const LOG_INTERVAL_MS = 5000;

export function createProgressBar(stream: Writable, format = "{value}/{total} games"): SingleBar {
  // Leaving the terminal's line wrapping alone means that Ctrl+C has nothing to put back.
  const options = { stream, clearOnComplete: true, linewrap: true, format: `{bar} ${format}` };
  return new SingleBar(options, Presets.shades_classic);
}

/** Shows progress as a bar on a terminal, and as a line every `LOG_INTERVAL_MS` on any other stream. */
export class ProgressReporter {
  private readonly bar: SingleBar | undefined;
  private readonly timer: NodeJS.Timeout | undefined;
  private message = "";
  private loggedAt = performance.now();

  constructor(private readonly stream: OutputStream) {
    if (stream.isTTY) this.bar = createProgressBar(stream, "{message}");
    else this.timer = setInterval(() => this.logIfDue(), LOG_INTERVAL_MS / 5).unref();
  }

  /** `fraction` is from 0 to 1. It also draws, so a caller that blocks the event loop is still shown. */
  update(fraction: number, message: string): void {
    const isFirst = this.message === "";
    this.message = message;
    if (isFirst) this.bar?.start(1, fraction, { message });
    else this.bar?.update(fraction, { message });
    if (!this.bar) this.logIfDue();
  }

  stop(): void {
    clearInterval(this.timer);
    this.bar?.stop();
  }

  private logIfDue(): void {
    if (this.message === "" || performance.now() - this.loggedAt < LOG_INTERVAL_MS) return;
    this.loggedAt = performance.now();
    this.stream.write(`${this.message}\n`);
  }
}
