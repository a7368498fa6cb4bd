// The log of requests to users' bots in one game, and their answers. It is a file because that survives any
// exit of the worker, and a write does not wake the parent.
import { randomUUID } from "node:crypto";
import { closeSync, fstatSync, ftruncateSync, openSync, readSync, unlinkSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BotResponse } from "@peaches/bots/user-bot";
import { escapeControls } from "@peaches/rules";
import { SHARED_FD } from "../sandbox/serve-parent";
import { UserError } from "../user-error";

/** `isStop` marks a failure that ended the worker process. */
export type JournalledAnswer = BotResponse & { readonly isStop?: true };

export interface JournalEntry {
  /** The index of the entrant that was asked. */
  readonly bot: number;
  /** Undefined in the last entry while its bot may be running. */
  readonly answer?: JournalledAnswer;
}

/** The worker's side. An entry is one line: the bot's index, a tab, and the answer as JSON. */
export class JournalWriter {
  private position = 0;
  private pendingText = "";

  /** The previous answer is flushed with this request, so that an entry costs one write. */
  writeRequest(botIndex: number): void {
    this.pendingText += `${botIndex}\t`;
    this.flush();
  }

  writeAnswer(answer: JournalledAnswer): void {
    this.pendingText = `${JSON.stringify(answer)}\n`;
  }

  flush(): void {
    if (this.pendingText) this.position += writeSync(SHARED_FD, this.pendingText, this.position);
    this.pendingText = "";
  }
}

/** The parent's side. The file is unlinked at once, so it is freed when the command exits. */
export class JournalReader {
  readonly fd: number;

  constructor() {
    const path = join(tmpdir(), `peaches-${randomUUID()}`);
    try {
      this.fd = openSync(path, "wx+", 0o600);
    } catch (error) {
      throw new UserError(escapeControls(`--bot needs a temporary file: ${(error as Error).message}`));
    }
    unlinkSync(path);
  }

  get size(): number {
    return fstatSync(this.fd).size;
  }

  read(): JournalEntry[] {
    const bytes = Buffer.alloc(this.size);
    readSync(this.fd, bytes, { position: 0 });
    return Array.from(bytes.toString().matchAll(/(\d+)\t(?:([^\n]+)\n)?/gy), ([, bot, answer]) => ({
      bot: Number(bot),
      answer: answer === undefined ? undefined : JSON.parse(answer),
    }));
  }

  clear(): void {
    ftruncateSync(this.fd);
  }

  close(): void {
    closeSync(this.fd);
  }
}
