import { Signal, Store } from "@peaches/client/store";
import { createNarratedEvent, type NarratedEvent } from "@peaches/protocol";
import {
  createPuzzleView,
  getLegalIntents,
  isDeadEnd,
  playForcedWaits,
  PuzzleGame,
  type PuzzleStatus,
} from "@peaches/scenario/puzzles";
import type { GameEvent, Intent, SeatId, View } from "@peaches/rules";
import type { PeachesScenario } from "@peaches/scenario";

/** The state of a puzzle between two commands, as plain data. */
export interface PuzzleState {
  readonly view: View;
  readonly status: PuzzleStatus;
  readonly turns: number;
  readonly intents: readonly Intent[];
  readonly isAtStart: boolean;
  readonly canUndo: boolean;
  readonly choices: readonly Intent[];
  /** The remaining commands of each scripted seat. */
  readonly plans: ReadonlyMap<SeatId, readonly Intent[]>;
  /** The events that the last command caused. */
  readonly events: readonly NarratedEvent[];
}

/** The attempts that `retry` discarded, newest last. An array satisfies this interface. */
export interface AttemptStack {
  readonly length: number;
  push(moves: readonly Intent[]): unknown;
  pop(): readonly Intent[] | undefined;
}

/** One user's session of one puzzle. Undo replays the game from its start, which is fast at this size. */
export class PuzzleSession {
  readonly state: Store<PuzzleState>;
  readonly eventSignal = new Signal<readonly NarratedEvent[]>();
  private puzzle: PuzzleGame;
  private events: NarratedEvent[] = [];
  /** The forced waits before the first choice. A Helper's puzzle starts at the first call. */
  private readonly openingIntents: readonly Intent[];

  /** Resumes from `savedIntents` if they are still valid. */
  constructor(
    private readonly scenario: PeachesScenario,
    savedIntents: readonly Intent[] = [],
    private readonly discardedAttempts: AttemptStack = [] as (readonly Intent[])[],
  ) {
    this.puzzle = this.createGame([]);
    playForcedWaits(this.puzzle);
    this.openingIntents = this.puzzle.intents;
    this.state = new Store(this.getState());
    if (this.canResume(savedIntents)) this.rewindTo(savedIntents);
  }

  /** Returns the refusal message if `intent` is refused. */
  play(intent: Intent): string | undefined {
    this.events = [];
    const refusal = this.puzzle.play(intent);
    if (refusal) return refusal.message;
    this.state.set(this.getState());
    this.eventSignal.emit(this.events);
    return undefined;
  }

  /** Reverts the last move or, at the start, the last `retry`. */
  undo(): void {
    if (this.state.get().isAtStart) return this.rewindTo(this.discardedAttempts.pop() ?? this.openingIntents);
    const remainingIntents = this.puzzle.intents.slice(0, -1);
    // The final wait of a solved puzzle may have been automatic, and would be repeated.
    const isStillOver = PuzzleGame.create(this.scenario, remainingIntents).status !== "playing";
    this.rewindTo(isStillOver ? remainingIntents.slice(0, -1) : remainingIntents);
  }

  retry(): void {
    if (!this.state.get().isAtStart) this.discardedAttempts.push(this.puzzle.intents);
    this.rewindTo(this.openingIntents);
  }

  private canResume(savedIntents: readonly Intent[]): boolean {
    if (savedIntents.length <= this.openingIntents.length) return false;
    // `PuzzleGame` skips refused intents, so a shorter list means that one was invalid.
    const { intents, status } = PuzzleGame.create(this.scenario, savedIntents);
    return intents.length === savedIntents.length && status !== "solved";
  }

  private rewindTo(intents: readonly Intent[]): void {
    this.puzzle = this.createGame(
      intents.length < this.openingIntents.length ? this.openingIntents : intents,
    );
    this.events = [];
    this.state.set(this.getState());
  }

  private createGame(intents: readonly Intent[]): PuzzleGame {
    const puzzle = PuzzleGame.create(this.scenario, intents);
    const addText = (event: GameEvent): NarratedEvent =>
      createNarratedEvent(
        event,
        this.scenario.world.settings,
        (id) => puzzle.game.findSeat(id),
        ({ name }) => name,
      );
    puzzle.onMove(({ events }) => this.events.push(...events.map(({ event }) => addText(event))));
    return puzzle;
  }

  private getState(): PuzzleState {
    const { puzzle, events } = this;
    const { turns, intents, remainingScripts } = puzzle;
    const status = isDeadEnd(puzzle) ? "failed" : puzzle.status;
    return {
      view: createPuzzleView(puzzle),
      status,
      turns,
      intents,
      isAtStart: intents.length === this.openingIntents.length,
      canUndo: intents.length > this.openingIntents.length || this.discardedAttempts.length > 0,
      choices: getLegalIntents(puzzle),
      plans: new Map(remainingScripts),
      events,
    };
  }
}
