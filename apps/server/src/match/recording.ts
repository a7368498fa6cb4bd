import type { Results } from "@peaches/protocol";
import { Recorder, type RecordingMetadata } from "@peaches/replay";
import type { Patch, ReadonlyGame, Step } from "@peaches/rules";
import {
  appendChunk,
  countBytes,
  countLines,
  encodeReplayFile,
  type ReplayChunk,
  type ReplayText,
} from "./replay-text";

/** Stores finished replays. */
export interface ReplayArchive {
  /** Returns the id under which the file will be served. */
  store(file: Promise<Uint8Array>): string;
  reportError(error: unknown): void;
}

/** The newest lines stay uncompressed for the next incremental save. */
const UNCOMPRESSED_LINE_COUNT = 64;
const CHUNK_LINE_COUNT = 256;
/** Steps wait for the next save, so that no move waits for the recorder. This bounds their memory until then. */
const MAX_PENDING_STEPS = 128;

/** Records a match's replay. A recorder error is reported and discards the replay, but never stops play. */
export class Recording {
  private recorder: Recorder | undefined;
  private chunks: readonly ReplayChunk[] = [];
  private lines: string[] = [];
  private pendingSteps: Step[] = [];

  /**
   * A restored game passes its `savedText`. If that is empty, the game was not being recorded, and recording
   * stays off.
   */
  constructor(
    game: ReadonlyGame,
    opening: Patch,
    occasion: RecordingMetadata,
    private readonly archive: ReplayArchive,
    savedText?: ReplayText,
  ) {
    if (savedText && countLines(savedText) === 0) return;
    this.chunks = savedText?.chunks ?? [];
    this.lines = [...(savedText?.lines ?? [])];
    this.compress();
    const extent = savedText && { lines: countLines(savedText), bytes: countBytes(savedText) };
    try {
      this.recorder = new Recorder(game, opening, occasion, (line) => this.appendLine(line), extent);
    } catch (error) {
      archive.reportError(error);
    }
  }

  /** The replay so far. Empty once it is finished or has failed. */
  get text(): ReplayText {
    return this.write(() => ({ chunks: this.chunks, lines: [...this.lines] })) ?? { chunks: [], lines: [] };
  }

  addStep(step: Step): void {
    if (this.pendingSteps.push(step) >= MAX_PENDING_STEPS) this.write(() => undefined);
  }

  /** Records the pending steps, and then runs `task`. */
  write<Result>(task: (recorder: Recorder) => Result): Result | undefined {
    const { recorder, pendingSteps } = this;
    this.pendingSteps = [];
    if (!recorder) return undefined;
    try {
      for (const step of pendingSteps) recorder.record(step);
      return task(recorder);
    } catch (error) {
      this.stop();
      this.archive.reportError(error);
      return undefined;
    }
  }

  /** Returns the replay's id if the whole game was recorded. */
  finish(results: Results): string | undefined {
    const id = this.write((recorder) => {
      recorder.finish(results);
      return this.archive.store(encodeReplayFile(this.text));
    });
    this.stop();
    return id;
  }

  private appendLine(line: string): void {
    this.lines.push(line);
    this.compress();
  }

  private compress(): void {
    const olderLineCount = this.lines.length - UNCOMPRESSED_LINE_COUNT;
    if (olderLineCount >= CHUNK_LINE_COUNT)
      this.chunks = appendChunk(this.chunks, this.lines.splice(0, olderLineCount));
  }

  private stop(): void {
    this.recorder = undefined;
    this.chunks = [];
    this.lines = [];
  }
}
