// Stored puzzle progress, by puzzle name.
import type { Intent } from "@peaches/rules";
import { createIntentSchema, LIVE_FIELD_SCHEMAS } from "@peaches/rules/schemas";
import { createPersistentStore, isArrayOf } from "../../storage/create-store";
import type { AttemptStack, PuzzleState } from "./puzzle-session";

type ByPuzzle<Value> = Readonly<Record<string, Value>>;

const MAX_DISCARDED_ATTEMPTS = 20;
const INTENT_SCHEMA = createIntentSchema(LIVE_FIELD_SCHEMAS);
const isMoves = isArrayOf((value): value is Intent => INTENT_SCHEMA.safeParse(value).success);
const isObject = (value: unknown): value is ByPuzzle<unknown> => typeof value === "object" && value !== null;
const isTurnCounts = (value: unknown): value is ByPuzzle<number> =>
  isObject(value) && Object.values(value).every(Number.isInteger);

/** The fewest turns in which this browser has solved each puzzle. */
export const bestTurns = createPersistentStore<ByPuzzle<number>>("puzzles", {}, isTurnCounts, {
  toFile: exportProgress,
});
/**
 * Moves of unsolved puzzles. Each entry is validated on read, so that a corrupt one does not invalidate the
 * others.
 */
const attempts = createPersistentStore<ByPuzzle<unknown>>("puzzleMoves", {}, isObject, {
  toFile: exportProgress,
});
/** Attempts that Retry or another tab displaced, newest last. */
const discardedAttempts = createPersistentStore<ByPuzzle<unknown>>("puzzleRetries", {}, isObject);

/**
 * The progress of one visit to the puzzle `name`. Stores each move, and the attempts that Undo can restore.
 */
export class PuzzleProgress implements AttemptStack {
  /** The stored moves when this visit last read or wrote them. */
  private syncedMoves: readonly Intent[];
  readonly initialMoves: readonly Intent[];

  constructor(private readonly name: string) {
    this.initialMoves = this.syncedMoves = this.readMoves();
  }

  get length(): number {
    return this.getStack(discardedAttempts.get()).length;
  }

  push(moves: readonly Intent[]): void {
    this.updateStack((stack) => [...stack, moves].slice(-MAX_DISCARDED_ATTEMPTS));
  }

  pop(): readonly Intent[] | undefined {
    discardedAttempts.refresh();
    const moves = this.getStack(discardedAttempts.get()).at(-1);
    this.updateStack((stack) => stack.slice(0, -1));
    return moves;
  }

  save({ status, isAtStart, intents, turns }: PuzzleState): void {
    const { name } = this;
    const storedMoves = this.readMoves();
    const isFromOtherTab = JSON.stringify(storedMoves) !== JSON.stringify(this.syncedMoves);
    if (isFromOtherTab && storedMoves.length > 0) this.push(storedMoves);
    const moves = isAtStart || status === "solved" ? undefined : intents;
    this.syncedMoves = moves ?? [];
    attempts.update((all) => ({ ...all, [name]: moves }));
    if (status === "solved") recordBestTurns(name, turns);
  }

  private readMoves(): readonly Intent[] {
    attempts.refresh();
    const moves = attempts.get()[this.name];
    return isMoves(moves) ? moves : [];
  }

  private getStack(all: ByPuzzle<unknown>): readonly (readonly Intent[])[] {
    const stack = all[this.name];
    return isArrayOf(isMoves)(stack) ? stack : [];
  }

  private updateStack(change: (stack: readonly (readonly Intent[])[]) => unknown): void {
    discardedAttempts.update((all) => ({ ...all, [this.name]: change(this.getStack(all)) }));
  }
}

function recordBestTurns(name: string, turns: number): void {
  bestTurns.update((best) => (turns < (best[name] ?? Infinity) ? { ...best, [name]: turns } : best));
}

export function exportProgress(): File {
  const progress = { bestTurns: bestTurns.get(), moves: attempts.get() };
  return new File([JSON.stringify(progress)], "peaches-stars.json", { type: "application/json" });
}

/** Merges the text of an `exportProgress` file, keeping each better score and each current attempt. Throws for any other text. */
export function importProgress(text: string): void {
  const progress: unknown = JSON.parse(text);
  const { bestTurns: turnCounts, moves } = isObject(progress) ? progress : { bestTurns: null, moves: null };
  if (!isTurnCounts(turnCounts) || !isObject(moves))
    throw new TypeError("Expected an object with the fields bestTurns and moves.");
  for (const [name, turns] of Object.entries(turnCounts)) recordBestTurns(name, turns);
  attempts.update((all) => ({
    ...all,
    ...Object.fromEntries(Object.entries(moves).filter(([name]) => all[name] === undefined)),
  }));
}
