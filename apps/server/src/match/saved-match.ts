import { type ChartSample, isLoggedEvent, type PersonId, type Thought } from "@peaches/protocol";
import {
  type AnyGame,
  type ClassRegistry,
  createRunner,
  isFreeIntent,
  type Move,
  restoreGame,
  type SavedGame,
  type SeatId,
  type WitnessedEvent,
} from "@peaches/rules";
import type { SavedSandbox } from "@peaches/sandbox";
import type { DriverInterval } from "./driver-history";
import type { EventStore } from "./event-store";
import type { ReplayText } from "./replay-text";
import { type ReplayStep, unpackIntent } from "@peaches/replay";
import { Sampler } from "./sampler";

export interface SavedMatch extends SavedSandbox {
  readonly thoughts: readonly (readonly [SeatId, Thought])[];
  readonly drivers: readonly { readonly seat: SeatId; readonly person: PersonId; readonly isIdle: boolean }[];
  readonly stints?: readonly DriverInterval[];
  /** Includes names, because the roster may have pruned these people. */
  readonly players: readonly {
    readonly id: PersonId;
    readonly name: string;
    readonly seats: readonly SeatId[];
  }[];
  readonly sawWholeWorld: readonly PersonId[];
  readonly returnedRivals?: readonly PersonId[];
}

/** The append-only part of a saved game. Its replay is empty if the game is not being recorded. */
export interface Journal extends ReplayText {
  readonly events: Pick<EventStore, "length" | "slice">;
  readonly samples: readonly ChartSample[];
  /** In a loaded room, the replay lines written after the snapshot. */
  readonly linesAfterSnapshot?: readonly string[];
  /** The seats that took a turn in those lines, once they have been replayed. */
  readonly movedSeats?: ReadonlySet<SeatId>;
}

/** Omits steps and fatigue, which are frequent and already in the replay. */
export function getJournalEvents({ events }: Move): WitnessedEvent[] {
  return events.filter(({ event }) => isLoggedEvent(event));
}

/**
 * Restores `saved`, and replays the turns journalled after the snapshot. If the rules have changed and refuse
 * one of them, the game resumes from the snapshot.
 */
export function replayJournal(
  saved: SavedGame,
  journal: Journal,
  registry: ClassRegistry,
): { game: AnyGame; journal: Journal } {
  const game = restoreGame(saved, registry);
  const { linesAfterSnapshot = [] } = journal;
  const events = journal.events.slice();
  const sampler = new Sampler(game, journal.samples);
  const movedSeats = new Set<SeatId>();
  const runner = createRunner(game);
  runner.onMove((move) => {
    events.push(...getJournalEvents(move));
    if (!move.act) sampler.recordRound();
    else if (!isFreeIntent(move.act.intent)) movedSeats.add(move.act.seat);
  });
  for (const line of linesAfterSnapshot) {
    const { act } = JSON.parse(line) as ReplayStep;
    if (!act) runner.closeRound();
    else if (runner.act(act[0], unpackIntent(act[1]))) return { game: restoreGame(saved, registry), journal };
  }
  const lines = [...journal.lines, ...linesAfterSnapshot];
  return { game, journal: { events, samples: sampler.samples, chunks: journal.chunks, lines, movedSeats } };
}
