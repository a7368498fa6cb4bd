import { toPrintableLines } from "../output";
import type { OutputSink, StreamName } from "../sandbox/bot-supervisor";
import { sendOutput } from "../sandbox/serve-parent";
import { BOT_LOG_LIMITS, type BotLogger, createCauseFilter } from "../simulation/bot-logger";
import { saveReplay } from "../simulation/save-replay";

/** A side effect of a game in a worker. The parent applies it after the earlier games have been printed. */
export type GameEffect =
  | { readonly type: "write"; readonly stream: StreamName; readonly text: string }
  | { readonly type: "log"; readonly line: string }
  | { readonly type: "lostTurn"; readonly context: string; readonly cause: string }
  | {
      readonly type: "replay";
      readonly directory: string;
      readonly name: string;
      readonly bytes: Uint8Array;
    };

export async function applyEffect(effect: GameEffect, logger: BotLogger): Promise<void> {
  if (effect.type === "write") process[effect.stream].write(toPrintableLines(effect.text));
  else if (effect.type === "log") logger.log(effect.line);
  else if (effect.type === "lostTurn") logger.logLostTurn(effect.context, effect.cause);
  else await saveReplay(effect.directory, effect.name, effect.bytes);
}

/** Sends a game's effects from the worker to the parent, except those that exceed `BOT_LOG_LIMITS`. */
export class OutputForwarder implements OutputSink {
  /** True while the worker repeats output that the parent has already received. */
  isMuted = false;
  private lineCount = 0;
  private readonly causes = createCauseFilter();

  write(stream: StreamName, text: string): void {
    if (!this.isMuted) sendEffect({ type: "write", stream, text });
  }

  log(line: string): void {
    if (!this.isMuted && this.lineCount++ <= BOT_LOG_LIMITS.logLines) sendEffect({ type: "log", line });
  }

  logLostTurn(context: string, cause: string): void {
    if (this.causes.admit(cause)) sendEffect({ type: "lostTurn", context, cause });
  }

  readonly saveReplay = async (directory: string, name: string, bytes: Uint8Array): Promise<void> =>
    sendEffect({ type: "replay", directory, name, bytes });
}

const sendEffect: (effect: GameEffect) => void = sendOutput;
