import type { Changes, EventPayload, PlayerEvent, WitnessedEvent } from "../events";
import type { Cell } from "../position";
import type { PlayerId } from "../identity";

/** Shared by the turns that change no location, which are the majority. */
const NO_CELLS: ReadonlySet<Cell> = new Set();

/** Buffers the events and changed cells of one intent, or of the end of one round. */
export class EventBuffer {
  private events: WitnessedEvent[] = [];
  private cells: Set<Cell> | undefined;

  constructor(private readonly clock: { readonly round: number }) {}

  get hasChangedCells(): boolean {
    return this.cells !== undefined;
  }

  get changedCells(): ReadonlySet<Cell> {
    return this.cells ?? NO_CELLS;
  }

  /** `payload` becomes the event, so the caller must not keep it. */
  emit(payload: EventPayload, witnesses: WitnessedEvent["witnesses"], knownToTeam: boolean): void {
    const event = payload as EventPayload & { round: number };
    event.round = this.clock.round;
    this.events.push({ event, witnesses, knownToTeam });
  }

  emitToEveryone(payload: EventPayload): void {
    this.emit({ ...payload }, "everyone", true);
  }

  markChanged(cell: Cell): void {
    (this.cells ??= new Set()).add(cell);
  }

  get eventCount(): number {
    return this.events.length;
  }

  /** Whether the player has an event of this type, from `startIndex` on. */
  hasEvent(startIndex: number, type: PlayerEvent["type"], player: PlayerId): boolean {
    return this.events.some(
      ({ event }, index) => index >= startIndex && event.type === type && event.player === player,
    );
  }

  /** Inserts the events that `emitEvents` emits at `index`. */
  insertEvents(index: number, emitEvents: () => void): void {
    const later = this.events.splice(index);
    emitEvents();
    this.events.push(...later);
  }

  /** Returns the buffered events, and clears the buffer. */
  flush(): Changes {
    const { events } = this;
    this.events = [];
    this.cells = undefined;
    return { events };
  }
}
