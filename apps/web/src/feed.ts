import { Signal, Store } from "@peaches/client/store";
import type { NarratedEvent, RoomSnapshot } from "@peaches/protocol";

export type LogEntry = NarratedEvent & {
  /** The entry's index in the log. */
  readonly id: number;
};

/**
 * The state that the game screens render. A live room and a replay each fill one, so the screens work with
 * both.
 */
export class Feed {
  readonly snapshot: Store<RoomSnapshot>;
  /** Every event that this viewpoint has observed in the game. */
  readonly log = new Store<readonly LogEntry[]>([]);
  /** Emits new events, for animation and sound. */
  readonly events = new Signal<readonly NarratedEvent[]>();
  /** Incremented by `reset`. Nothing is animated across a change of it. */
  readonly resetCount = new Store(0);

  constructor(initialSnapshot: RoomSnapshot) {
    this.snapshot = new Store(initialSnapshot);
  }

  setSnapshot(snapshot: RoomSnapshot): void {
    if (getViewpointKey(snapshot) !== getViewpointKey(this.snapshot.get())) this.reset();
    this.snapshot.set(snapshot);
  }

  /** Marks a discontinuity: a new game, a new viewpoint or a seek. */
  reset(): void {
    this.log.set([]);
    this.resetCount.set(this.resetCount.get() + 1);
  }

  setHistory(history: readonly NarratedEvent[]): void {
    this.log.set(assignIds(history, 0));
  }

  appendEvents(events: readonly NarratedEvent[]): void {
    if (events.length === 0) return;
    const log = this.log.get();
    this.log.set(log.concat(assignIds(events, log.length)));
    this.events.emit(events);
  }
}

function assignIds(events: readonly NarratedEvent[], firstId: number): LogEntry[] {
  return events.map((event, index) => ({ ...event, id: firstId + index }));
}

function getViewpointKey({ game, viewSnapshot }: RoomSnapshot): string {
  return [game, viewSnapshot.scope, viewSnapshot.seat].join();
}
